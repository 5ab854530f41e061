"""What a game gives the chronicle."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from legendry.chronicle.blocks import Block
from legendry.chronicle.tally import Tally
from legendry.rules.events import Event
from legendry.rules.registry import part_of
from legendry.rules.state import View


@dataclass(frozen=True)
class Narrator:
    """`PART` in `chronicle/<game>/part.py`. Its sheet is in `templates/` beside that."""

    opening: Callable[[View], Iterator[Block]]
    """What a reader needs before the first chapter."""
    opens_chapter: Callable[[Event], bool]
    count: Callable[[Tally, Event], None]
    """Adds an event's turns, dice and results to the tally."""
    results: Callable[[], Mapping[str, str]]
    """The name of each kind of result that `count` tallies."""
    sheet_helpers: Mapping[str, object]
    """The names that the game's `sheet.html` can use."""
    closes_chapter: Callable[[Event], bool] = lambda event: False
    """Whether an event ends a chapter. Later changes to the table do not affect its wording."""
    is_over: Callable[[View], bool] = lambda view: False
    """Whether the story has ended, in which case the chronicle opens at its first page."""


def narrator_of(game: str) -> Narrator:
    return part_of(game, "chronicle", Narrator)
