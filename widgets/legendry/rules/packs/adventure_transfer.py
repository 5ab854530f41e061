"""The steps that all games share in loading an adventure onto a table and in exporting one."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from legendry.rules.adventure.adventure import Adventure, Member
from legendry.rules.commands import Turn
from legendry.rules.packs.formats import PackFields, PartsOfPicture
from legendry.rules.packs.writing import unique_names
from legendry.rules.state import State, Thing
from legendry.rules.world.appearance import Appearance, appearance_of
from legendry.rules.world.cast import CastMember
from legendry.rules.world.clocks import Clock, PreparedClock
from legendry.rules.world.handouts import Handout
from legendry.rules.world.pronouns import Person

T = TypeVar("T", bound=Thing)
C = TypeVar("C", bound=CastMember)


def _text_of(thing: Thing) -> tuple[str, ...]:
    """A thing's text, by which two things count as the same."""
    return tuple(str(getattr(thing, key, "")).strip() for key in ("name", "about", "notes", "text"))


class AdventureLoader:
    """Makes an adventure's things, skipping any that the table already has word for word."""

    def __init__(self, turn: Turn, adventure: Adventure) -> None:
        self._turn, self._adventure = turn, adventure
        self._appearances: list[Appearance] = []

    def _existing_ids(self, *kinds: type[Thing]) -> dict[tuple[str, ...], str]:
        things = (thing for kind in kinds for thing in self._turn.state.all(kind))
        return {_text_of(one): one.id for one in things if getattr(one, "filed", "") != "removed"}

    def not_at_table(self, things: Iterable[T], *kinds: type[Thing]) -> tuple[T, ...]:
        existing = self._existing_ids(*kinds)
        return tuple(thing for thing in things if _text_of(thing) not in existing)

    def cast(self, kind: type[C], written: Iterable[Member]) -> list[C]:
        """A hidden cast member for each one in the pack. One that the table has keeps its id."""
        existing, members = self._existing_ids(kind), []
        for one in written:
            member = kind(id="", name=one.name, about=one.about, notes=one.secret, hidden=True)
            id = existing.get(_text_of(member)) or self._turn.new_id(kind.__name__.lower())
            members.append(member.but(id=id))
            if one.art and not appearance_of(self._turn.state, id):
                self._appearances.append(Appearance(id=f"art-{id}", owner=id, chosen=one.art))
        return members

    def common_fields(self) -> dict[str, Any]:
        """The fields that every game's `AdventureLaid` has. Call it after every call of `cast`."""
        new_id, adventure = self._turn.new_id, self._adventure
        clocks = (
            PreparedClock(id=new_id("clock"), name=one.name, steps=one.steps)
            for one in adventure.clocks
        )
        handouts = (
            Handout(id=new_id("handout"), name=one.name, text=one.text)
            for one in adventure.handouts
        )
        return {
            "name": adventure.name,
            "clocks": self.not_at_table(clocks, Clock, PreparedClock),
            "handouts": self.not_at_table(handouts, Handout),
            "appearances": tuple(self._appearances),
        }


def named(things: Sequence[T], keys: Callable[[T], PackFields]) -> list[PackFields]:
    """Each thing as a pack's mapping, under a name that no other in the list has."""
    names = unique_names(dict(thing)["name"] for thing in things)
    return [{"name": name, **keys(thing)} for name, thing in zip(names, things, strict=True)]


def member_keys(member: CastMember, drawing: PartsOfPicture) -> PackFields:
    parts = {part.replace("-", "_"): option for part, option in drawing(member).items()}
    pronouns = member.pronouns if isinstance(member, Person) else ""
    return {"pronouns": pronouns, "about": member.about, "secret": member.notes, "art": parts}


def clocks_and_handouts(state: State) -> PackFields:
    clocks: list[Clock | PreparedClock] = [*state.all(Clock), *state.all(PreparedClock)]
    return {
        "clocks": named(clocks, lambda clock: {"steps": clock.steps}),
        "handouts": named(state.all(Handout), lambda handout: {"text": handout.text}),
    }
