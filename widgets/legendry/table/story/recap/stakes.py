"""What each game tells a recap: which changes matter, and what is still open."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from legendry.rules.events import Event
from legendry.rules.registry import part_of
from legendry.rules.state import View

PASSING, NOTABLE, TURNING, VITAL = 1.0, 2.5, 5.0, 12.0
"""What a change is worth. An ordinary line of narration is worth about 4."""


class Thread(NamedTuple):
    """Something that is still open, as a sentence."""

    text: str
    entry: int = 0
    """The entry whose line it quotes, if it quotes one."""
    is_background: bool = False
    """True if it is told before the evening, which may have settled it in all but the rules."""


class Attempt(NamedTuple):
    """What a roll was for, as it was typed."""

    heroes: tuple[str, ...]
    words: str
    target: str | None
    is_aim: bool = False
    """True if the words were asked for as an aim. Otherwise they may be a deed or a speech."""


@dataclass(frozen=True)
class Stakes:
    """The `PART` in `table/story/recap/<game>/part.py`."""

    worth: Callable[[Event, View], float | None]
    """What an event is worth: 0 to leave it out, or None to judge it by its words."""
    attempt: Callable[[Event], Attempt | None]
    """What was tried, if dice landed in the event and they decided a single attempt."""
    threads: Callable[[View, int], Iterable[Thread]]
    """What is open, most pressing first, given the first entry of the evening."""
    present: Callable[[View], Iterable[str]]
    """The ids of the NPCs who may be in the scene."""
    promise: Callable[[Event, View], str] = lambda _event, _view: ""
    """The event as a sentence in the present tense, if it is a promise."""


def made_in(id: str) -> int:
    """The entry that made a thing, as its id gives it, or 0 if it came with the table."""
    return next((int(part) for part in id.split("-") if part.isdecimal()), 0)


def stakes_of(game: str) -> Stakes:
    return part_of(game, "table.story.recap", Stakes)
