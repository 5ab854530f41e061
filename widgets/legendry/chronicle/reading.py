"""The log as it stands, with nothing that was taken back, read a leaf at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from legendry.rules.events import Event
from legendry.rules.state import State
from legendry.table import Table
from legendry.table.entries import Entry, NotAnEntry, read_entry
from legendry.table.history import FOLDED_AT_ONCE, SLACK, UNDO_REACH, History, fold, undone_in
from legendry.table.store import unreadable

LEAF = 150
"""The entries after which a long chapter is broken, as soon as a new action starts."""


@dataclass(frozen=True)
class Bookmark:
    after: int = 0
    chapter: Event | None = None
    """What began the chapter that carries on from here, unless a new one starts."""
    state: State = field(default_factory=State)


@dataclass
class Leaf:
    """A chapter, or as much of one as is worded at a time."""

    start: Bookmark
    entries: list[Entry] = field(default_factory=list)
    state: State = field(default_factory=State)
    """The table as this part of the story left it, whose words it is told in."""

    def events(self) -> Iterator[Event]:
        return (event for entry in self.entries for event in entry.events)

    def threads(self) -> list[tuple[Entry, list[Event]]]:
        """Each action, with all that followed from it however much came between."""
        roots: dict[int, int] = {}
        threads: dict[int, tuple[Entry, list[Event]]] = {}
        for entry in self.entries:
            cause = entry.cause or entry.number
            roots[entry.number] = roots.get(cause, cause)
            for event in entry.events:
                action = event.because or entry.number
                threads.setdefault(roots.get(action, action), (entry, []))[1].append(event)
        return list(threads.values())


def _entries(
    table: Table, history: History, after: int, until: int, holding: str = ""
) -> Iterator[Entry]:
    """`holding` is text without which a stored entry is not worth parsing."""
    stored = min(until, history.settled)
    for first in range(after, stored, FOLDED_AT_ONCE):
        bodies = table.stored(first, min(first + FOLDED_AT_ONCE, stored))
        try:
            yield from (read_entry(table.game, body) for body in bodies if holding in body)
        except NotAnEntry as error:
            raise unreadable() from error
    yield from (entry for entry in history.entries if after < entry.number <= until)


def standing(table: Table, history: History, after: int, until: int) -> Iterator[Entry]:
    """`history` fixes the moment, so that play may go on while a long log is read."""
    reach = until + UNDO_REACH + SLACK
    undone = undone_in(_entries(table, history, after, reach, holding="_back"))
    for entry in _entries(table, history, after, until):
        if entry.number not in undone and entry.events:
            kept = tuple(event for event in entry.events if event.because not in undone)
            yield entry if len(kept) == len(entry.events) else entry.but(events=kept)


def leaves(
    entries: Iterator[Entry],
    start: Bookmark,
    opens_chapter: Callable[[Event], bool],
    closes_chapter: Callable[[Event], bool],
) -> Iterator[Leaf]:
    leaf, chapter, state, closed = Leaf(start), start.chapter, start.state, False
    for entry in entries:
        opening = next(filter(opens_chapter, entry.events), None)
        full = len(leaf.entries) >= (2 * LEAF if entry.cause else LEAF)
        # What comes before the first chapter shares its leaf.
        if leaf.entries and ((opening and chapter) or full):
            yield leaf
            leaf = Leaf(Bookmark(entry.number - 1, None if opening else chapter, state))
            closed = False
        chapter, state = opening or chapter, fold(state, entry, ())
        leaf.entries.append(entry)
        leaf.state = leaf.state if closed else state
        closed = closed or any(map(closes_chapter, entry.events))
    yield leaf
