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
    results: Callable[[], Mapping[str, str]]
    """The name of each kind of result that `count` tallies."""
    sheet_helpers: Mapping[str, object]
    closes_chapter: Callable[[Event], bool] = lambda event: False
    """After it, a change to the table belongs to what comes next."""
    is_over: Callable[[View], bool] = lambda view: False
    """Whether the story has ended, and so is read from its start."""


def narrator_of(game: str) -> Narrator:
    return part_of(game, "chronicle", Narrator)
