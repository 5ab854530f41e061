"""The steps that all games share in exporting a table's adventure."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from legendry.rules.packs.formats import PackFields, PackLists, PartsOfPicture
from legendry.rules.state import State, Thing
from legendry.rules.world.cast import CastMember
from legendry.rules.world.clocks import Clock, PreparedClock
from legendry.rules.world.handouts import Handout
from legendry.rules.world.pronouns import Person

T = TypeVar("T", bound=Thing)


def named(things: Sequence[T], keys: Callable[[T], PackFields]) -> list[PackFields]:
    """Each thing as a pack's mapping, with its name and its id at the table."""
    return [{"id": thing.id, "name": dict(thing)["name"], **keys(thing)} for thing in things]


def member_keys(member: CastMember, drawing: PartsOfPicture) -> PackFields:
    parts = {part.replace("-", "_"): option for part, option in drawing(member).items()}
    pronouns = member.pronouns if isinstance(member, Person) else ""
    return {"pronouns": pronouns, "about": member.about, "secret": member.notes, "art": parts}


def clocks_and_handouts(state: State) -> PackLists:
    clocks: list[Clock | PreparedClock] = [*state.all(Clock), *state.all(PreparedClock)]
    return {
        "clocks": named(clocks, lambda clock: {"steps": clock.steps}),
        "handouts": named(state.all(Handout), lambda handout: {"text": handout.text}),
    }
