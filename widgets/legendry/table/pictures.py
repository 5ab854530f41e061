"""People's own pictures. Each is kept once, by its hash, beside the log."""

from legendry.rules.adventure.pictures import pictures_named
from legendry.rules.adventure.script import Script, ScriptLaid
from legendry.rules.events import Event
from legendry.rules.refusal import need
from legendry.rules.shelf import fit_a_pack, too_many_pictures
from legendry.rules.state import State
from legendry.rules.workshop.manuscript import Manuscript, pictures_of
from legendry.rules.world.adventures import AdventureLaid
from legendry.rules.world.appearance import Appearance, AppearanceSet
from legendry.table.history import History
from legendry.words import _

QUOTA = 50_000_000
"""The most bytes of pictures that a table may show. Those kept only for Undo do not count."""
JUST_ADDED = 8
"""This many of the newest are never dropped, since another page may be about to show one."""


def pictures_in(state: State) -> set[str]:
    """The names of the pictures in use. A removed handout's stays in the state, but is not used."""
    shown = {one.picture for one in state.all(Appearance) if one.picture and state.has(one.owner)}
    return shown | _drafted(state)


def _drafted(state: State) -> set[str]:
    return set[str]().union(*(pictures_of(one.pack) for one in state.all(Manuscript)))


def _needed_by(state: State) -> set[str]:
    """The pictures in use, and those that an adventure has yet to show."""
    return pictures_in(state).union(*(pictures_named(one.adventure) for one in state.all(Script)))


def _given_by(event: Event) -> set[str]:
    match event:
        case AppearanceSet():
            return {event.appearance.picture}
        case AdventureLaid():
            return {one.picture for one in event.appearances}
        case ScriptLaid():
            return pictures_named(event.script.adventure)
    return set()


def _within_undos_reach(history: History) -> set[str]:
    events = (event for entry in history.entries for event in entry.events)
    return _needed_by(history.start).union(*map(_given_by, events), *map(_drafted, history.states))


def pictures_to_drop(history: History, held: dict[str, int], name: str, size: int) -> set[str]:
    """The pictures to drop before another is added. `held` has their sizes, the oldest first."""
    sizes = held | {name: size}
    if history.state.all(Manuscript):
        drafted = _drafted(history.state) | {name}
        need(fit_a_pack([sizes.get(one, 0) for one in drafted]), too_many_pictures())
    if sum(sizes.values()) <= QUOTA:
        return set()
    shown = _needed_by(history.state) | {name}
    need(
        sum(sizes.get(one, 0) for one in shown) <= QUOTA,
        _("This table's pictures have reached their 50 MB. Remove some first."),
    )
    return {*list(held)[:-JUST_ADDED]} - shown - _within_undos_reach(history)
