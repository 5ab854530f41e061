"""What every game does alike in laying an adventure on a table, and in gathering one from it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from legendry.rules.commands import Turn
from legendry.rules.packs.adventure import PackAdventure, PackMember
from legendry.rules.packs.formats import Drawing, Keys
from legendry.rules.packs.writing import told_apart
from legendry.rules.state import State, Thing
from legendry.rules.world.appearance import Appearance, appearance_of
from legendry.rules.world.cast import CastMember
from legendry.rules.world.clocks import Clock, PreparedClock
from legendry.rules.world.handouts import Handout

T = TypeVar("T", bound=Thing)
C = TypeVar("C", bound=CastMember)


def _words(thing: Thing) -> tuple[str, ...]:
    return tuple(str(getattr(thing, key, "")).strip() for key in ("name", "about", "notes", "text"))


class Laying:
    """What the table has already, word for word, is not added again."""

    def __init__(self, turn: Turn, adventure: PackAdventure) -> None:
        self._turn, self._adventure = turn, adventure
        self._appearances: list[Appearance] = []

    def _there(self, *kinds: type[Thing]) -> dict[tuple[str, ...], str]:
        things = (thing for kind in kinds for thing in self._turn.state.all(kind))
        return {_words(one): one.id for one in things if getattr(one, "filed", "") != "removed"}

    def fresh(self, things: Iterable[T], *kinds: type[Thing]) -> tuple[T, ...]:
        there = self._there(*kinds)
        return tuple(thing for thing in things if _words(thing) not in there)

    def cast(self, kind: type[C], written: Iterable[PackMember]) -> list[C]:
        """One for each that is written. Any that the table has is under the table's id."""
        there, members = self._there(kind), []
        for one in written:
            member = kind(id="", name=one.name, about=one.about, notes=one.secret, hidden=True)
            id = there.get(_words(member)) or self._turn.new_id(kind.__name__.lower())
            members.append(member.but(id=id))
            if one.chosen and not appearance_of(self._turn.state, id):
                self._appearances.append(Appearance(id=f"art-{id}", owner=id, chosen=one.chosen))
        return members

    def the_rest(self) -> dict[str, Any]:
        """The fields that every game's `AdventureLaid` has. Ask once the cast is made."""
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
            "clocks": self.fresh(clocks, Clock, PreparedClock),
            "handouts": self.fresh(handouts, Handout),
            "appearances": tuple(self._appearances),
        }


def named(things: Sequence[T], keys: Callable[[T], Keys]) -> list[Keys]:
    names = told_apart(dict(thing)["name"] for thing in things)
    return [{"name": name, **keys(thing)} for name, thing in zip(names, things, strict=True)]


def member_keys(member: CastMember, drawing: Drawing) -> Keys:
    parts = {part.replace("-", "_"): option for part, option in drawing(member).items()}
    return {"about": member.about, "secret": member.notes, "art": parts}


def clocks_and_handouts(state: State) -> Keys:
    clocks: list[Clock | PreparedClock] = [*state.all(Clock), *state.all(PreparedClock)]
    return {
        "clocks": named(clocks, lambda clock: {"steps": clock.steps}),
        "handouts": named(state.all(Handout), lambda handout: {"text": handout.text}),
    }
