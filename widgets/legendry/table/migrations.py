"""Bringing what an earlier Legendry stored up to this one's format, a step at a time."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from legendry.rules.game import load_game
from legendry.table.checkpoints import save_checkpoint
from legendry.table.entries import searchable, write_entry
from legendry.table.history import FOLDED_AT_ONCE
from legendry.table.store import FORMAT, Store, damaged, unreadable
from legendry.table.verification import Damaged, Replay


@dataclass(frozen=True)
class Migration:
    """From one format to the next. Afterwards the whole log is replayed, as an import is."""

    file: tuple[str, ...]
    """The SQL that changes a table's file."""
    line: Callable[[str], str] = str
    """Rewrites one entry, in a file or a save. A new field with a default needs nothing here."""


_WIZARD_STEPS = re.compile(r'"step": ?\d+, ?(?:"steps": ?\{[^{}]*\}, ?)?(?="judged")')


def _without_wizard_steps(line: str) -> str:
    """Format 1 saved how far each player had read through a guided roll."""
    return _WIZARD_STEPS.sub("", line)


MIGRATIONS = {
    1: Migration(
        file=(
            # Format 1 checks only when it opens a file. The new name stops it writing any more.
            "ALTER TABLE entries RENAME TO log",
            "ALTER TABLE log ADD COLUMN checksum INTEGER",
            "CREATE TABLE pictures (name TEXT PRIMARY KEY, data BLOB NOT NULL)",
            "CREATE VIRTUAL TABLE words USING fts5(text, content='', columnsize=0, detail=none)",
            "CREATE VIRTUAL TABLE vocabulary USING fts5vocab(words, row)",
        ),
        line=_without_wizard_steps,
    ),
    2: Migration(file=("ALTER TABLE notes ADD COLUMN numbering TEXT",)),
}
"""By the format that each starts from."""


def migrated(line: str, format: int) -> str:
    for step in range(format, FORMAT):
        line = MIGRATIONS[step].line(line)
    return line


def original_of(path: Path, format: int) -> Path:
    return path.with_name(f"{path.name}.format-{format}")


def _lines(store: Store, format: int) -> Iterator[str]:
    for after in range(0, store.count(), FOLDED_AT_ONCE):
        yield from (migrated(line, format) for line in store.entries(after, after + FOLDED_AT_ONCE))


def _migrate(store: Store) -> None:
    format = store.format()
    if format not in MIGRATIONS or "game" not in store.about():
        raise unreadable()
    try:
        store.reshape(sql for step in range(format, FORMAT) for sql in MIGRATIONS[step].file)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # Its tables are not that format's.
            raise unreadable() from error
        raise
    store.clear_index()
    replay = Replay(load_game(store.about()["game"]))
    try:
        for entry in replay.follow(_lines(store, format)):
            store.rewrite(entry.number, write_entry(replay.game, entry))
            store.index(entry.number, searchable(entry))
    except Damaged as damage:
        raise damaged(damage.entry) from None
    if format == 1:  # It kept no record of whose link had been handed out.
        store.describe(taken=json.dumps(sorted(replay.seats)))
    save_checkpoint(store, replay.game, replay.history)


def _free_name(path: Path, format: int) -> Path:
    """For the original. An earlier one that was put back and played on keeps its own name."""
    original = original_of(path, format)
    while original.exists() and original.stat().st_size:
        original = original.with_name(f"{original.name}+")
    return original


def upgrade(store: Store) -> None:
    """In one transaction, with the original kept beside it. A failure leaves it as it was.

    The original is written out only once the rest has worked, so that a kill leaves no part of it.
    """
    if store.format() == FORMAT:
        return
    with ExitStack() as unless_it_works:
        with store.transaction():
            if (format := store.format()) == FORMAT:  # Another process got there first.
                return
            if not store.path:
                _migrate(store)
                return
            with closing(store.scratch_copy()) as original:
                _migrate(store)
                original.copy_to(kept := _free_name(store.path, format))
                unless_it_works.callback(kept.unlink)
        unless_it_works.pop_all()
