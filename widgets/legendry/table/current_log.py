"""The log as it stands, with nothing that was taken back, read in either direction."""

from collections.abc import Iterator

from legendry.table.entries import Entry, NotAnEntry, read_entry
from legendry.table.history import FOLDED_AT_ONCE, SLACK, UNDO_REACH, History, undone_in
from legendry.table.store import unreadable
from legendry.table.table import Table

BACKWARDS_AT_ONCE = 25


def _entries(table: Table, history: History, after: int, until: int) -> Iterator[Entry]:
    stored = min(until, history.settled)
    for first in range(after, stored, FOLDED_AT_ONCE):
        bodies = table.stored(first, min(first + FOLDED_AT_ONCE, stored))
        try:
            yield from (read_entry(table.game, body) for body in bodies)
        except NotAnEntry as error:
            raise unreadable() from error
    yield from history.entries[max(0, after - history.settled) : max(0, until - history.settled)]


def current_entries(table: Table, history: History, after: int, until: int) -> Iterator[Entry]:
    """The entries in a range that have not been undone.

    `history` fixes the moment, so that play may go on while a long log is read.
    """
    if after >= history.settled:
        undone = history.undone
    else:
        reach = until + UNDO_REACH + SLACK
        stored = table.undos(after, min(reach, history.settled))
        undone = undone_in([*stored, *history.entries[: max(0, reach - history.settled)]])
    for entry in _entries(table, history, after, until):
        if entry.number not in undone and entry.events:
            kept = [event for event in entry.events if event.because not in undone]
            yield entry if len(kept) == len(entry.events) else entry.but(events=tuple(kept))


def newest_first(table: Table, history: History, until: int) -> Iterator[Entry]:
    for last in range(until, 0, -BACKWARDS_AT_ONCE):
        yield from reversed(
            [*current_entries(table, history, max(0, last - BACKWARDS_AT_ONCE), last)]
        )
