"""The log a leaf at a time, each with the table as it then stood."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from legendry.rules.events import Event
from legendry.rules.state import State
from legendry.table.entries import Entry
from legendry.table.history import fold

LEAF = 150
"""The entries after which a long chapter is broken, as soon as a new action starts."""


@dataclass(frozen=True)
class Bookmark:
    after: int = 0
    chapter: Event | None = None
    """What began the chapter that carries on from here, unless a new one starts."""
    state: State = field(default_factory=State)
    chapter_line: str = ""
    """The key of the line that heads that chapter."""


@dataclass
class Leaf:
    """A chapter, or as much of one as is worded at a time."""

    start: Bookmark
    entries: list[Entry] = field(default_factory=list)
    state: State = field(default_factory=State)
    """The table as this part of the story left it, whose words it is told in."""

    def events(self) -> Iterator[Event]:
        return (event for entry in self.entries for event in entry.events)


def leaves(
    entries: Iterator[Entry],
    start: Bookmark,
    opens_chapter: Callable[[Event], bool],
    closes_chapter: Callable[[Event], bool],
) -> Iterator[Leaf]:
    leaf, chapter, state, closed = Leaf(start), start.chapter, start.state, False
    heading = start.chapter_line
    for entry in entries:
        opening = next(filter(opens_chapter, entry.events), None)
        full = len(leaf.entries) >= (2 * LEAF if entry.cause else LEAF)
        # What comes before the first chapter shares its leaf.
        if leaf.entries and ((opening and chapter) or full):
            yield leaf
            leaf = Leaf(Bookmark(entry.number - 1, None if opening else chapter, state, heading))
            closed = False
        if opening:
            chapter, heading = opening, f"{entry.number}-{entry.events.index(opening)}"
        state = fold(state, entry, ())
        leaf.entries.append(entry)
        leaf.state = leaf.state if closed else state
        closed = closed or any(map(closes_chapter, entry.events))
    yield leaf
