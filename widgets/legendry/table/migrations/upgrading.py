"""Upgrading a table's file in place, with the original kept beside it."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from legendry.rules.game import load_game
from legendry.rules.table_settings import Story
from legendry.rules.world.appearance import kept_parts
from legendry.table.checkpoints import save_checkpoint
from legendry.table.entries import search_text, write_entry
from legendry.table.history import FOLDED_AT_ONCE
from legendry.table.migrations.steps import MIGRATIONS, migrated
from legendry.table.store import FORMAT, Store, damaged, unreadable
from legendry.table.verification import Damaged, Replay


def original_of(path: Path, format: int) -> Path:
    return path.with_name(f"{path.name}.format-{format}")


def _lines(store: Store) -> Iterator[str]:
    for after in range(0, store.count(), FOLDED_AT_ONCE):
        yield from store.entries(after, after + FOLDED_AT_ONCE)


def _migrate(store: Store) -> None:
    format = store.format()
    if format not in MIGRATIONS or "game" not in store.about():
        raise unreadable()
    steps = [MIGRATIONS[step] for step in range(format, FORMAT)]
    try:
        store.reshape(sql for step in steps for sql in step.file)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # Its tables are not that format's.
            raise unreadable() from error
        raise
    store.clear_index()
    replay, stored = Replay(load_game(store.about()["game"])), store.count()
    try:
        for entry in replay.follow(migrated(_lines(store), format, replay)):
            line = write_entry(replay.game, entry)
            if entry.number <= stored:
                store.rewrite(entry.number, line)
            else:
                store.append(entry.number, entry.command, line)
            store.index(entry.number, search_text(entry))
    except Damaged as damage:
        raise damaged(damage.entry) from None
    if any(step.marks_seats_taken for step in steps):
        store.describe(taken=json.dumps(sorted(replay.seats)))
    story = replay.history.state.one(Story)
    store.describe(kept=json.dumps(kept_parts(replay.history.state, story)))
    save_checkpoint(store, replay.game, replay.history)


def _free_name(path: Path, format: int) -> Path:
    """A name to keep the original under, which does not overwrite an earlier original."""
    original = original_of(path, format)
    while original.exists() and original.stat().st_size:
        original = original.with_name(f"{original.name}+")
    return original


def upgrade(store: Store) -> None:
    """Bring a file to today's format, in one transaction, and keep the original beside it.

    A failure leaves the file as it was. The original is written out last, so that a process which
    is killed leaves no partial copy.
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
