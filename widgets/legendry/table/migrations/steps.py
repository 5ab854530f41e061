"""The steps from each format to the next."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from legendry.rules.events import Event
from legendry.rules.state import HOST
from legendry.table.entries import Entry, write_entry
from legendry.table.migrations.pictures.keeping import LAST_WITH_OLD_PICKER, pictures_kept
from legendry.table.old_formats import old_formats
from legendry.table.store import FORMAT
from legendry.table.verification import Replay


@dataclass(frozen=True)
class Migration:
    """One step. After the last step the whole log is replayed, as it is for an imported save."""

    file: tuple[str, ...]
    """The SQL that changes a table's file."""
    marks_seats_taken: bool = False
    """True if the older format did not record whose links were handed out, so any may have been."""


MIGRATIONS = {
    1: Migration(
        file=(
            # Legendry 0.1 checks the format only when it opens a file. Renaming the log stops a
            # copy of it that is still running from writing any more.
            "ALTER TABLE entries RENAME TO log",
            "ALTER TABLE log ADD COLUMN checksum INTEGER",
            "CREATE TABLE pictures (name TEXT PRIMARY KEY, data BLOB NOT NULL)",
            "CREATE VIRTUAL TABLE words USING fts5(text, content='', columnsize=0, detail=none)",
            "CREATE VIRTUAL TABLE vocabulary USING fts5vocab(words, row)",
        ),
        marks_seats_taken=True,
    ),
    2: Migration(file=("ALTER TABLE notes ADD COLUMN numbering TEXT",)),
}
"""Each step, under the format that it starts from."""


def migrated(lines: Iterable[str], format: int, replay: Replay) -> Iterator[str]:
    """A log's lines in today's format, and then the entries that an upgrade adds.

    One keeps the table's pictures, and another follows if something was left unfinished. `replay`
    must follow the lines as they are yielded, since those entries depend on the final state.
    """
    if format == FORMAT:
        yield from lines
        return
    old = old_formats(replay.game.id)
    rewrites = [old.rewrites[step] for step in range(format, FORMAT) if step in old.rewrites]
    for line in lines:
        for rewrite in rewrites:
            line = rewrite(line)
        yield line
    history = replay.history
    current = (entry for entry in history.entries if entry.number not in history.undone)
    latest = [event for entry in current for event in entry.events]
    if format <= LAST_WITH_OLD_PICKER and (events := pictures_kept(history)):
        yield _added(replay, events)
    if events := old.left_unfinished(history.state, latest):
        yield _added(replay, events)


def _added(replay: Replay, events: Sequence[Event]) -> str:
    """The line of an entry that nobody chose, to follow the last one that was replayed."""
    last = replay.history.entries[-1]
    number = last.number + 1
    added = Entry(number=number, command=f"upgrade-{number}", seat=HOST.id, time=last.time)
    return write_entry(replay.game, added.but(events=tuple(events), automatic=True))
