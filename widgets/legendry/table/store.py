"""A table's SQLite file. It uses the rollback journal: older WAL is unsafe with many writers."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from legendry.rules.refusal import Refusal, need
from legendry.table.notes import Note
from legendry.words import _

FORMAT = 1
BUSY_SECONDS = 10

_SCHEMA = (
    "CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, command TEXT UNIQUE, body TEXT NOT NULL)",
    "CREATE TABLE notes (pad TEXT PRIMARY KEY, text TEXT NOT NULL, revision INTEGER NOT NULL)",
    "CREATE TABLE checkpoint (shape TEXT NOT NULL, settled INTEGER NOT NULL, body TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
)


def unreadable() -> Refusal:
    return Refusal(_("That table's file cannot be read. It has been left as it is."))


@contextmanager
def saving() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise Refusal(
            _("That could not be saved, so it did not happen. Is the disk full or read-only?")
        ) from error


class Store:
    def __init__(self, address: str) -> None:
        # A kernel may run widget callbacks on another thread; `Table` takes turns with a lock.
        self._db = sqlite3.connect(
            address, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )

    @classmethod
    def create(cls, path: Path | None) -> "Store":
        """A new store, in memory if there is no path."""
        with saving():
            if path:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            store = cls(path.as_uri() if path else ":memory:")
        with store.writing():
            for statement in _SCHEMA:
                store._db.execute(statement)
        return store

    @classmethod
    def open(cls, path: Path) -> "Store":
        try:
            store = cls(f"{path.as_uri()}?mode=rw")
        except sqlite3.Error:
            raise unreadable() from None
        need(
            store._read("PRAGMA user_version")[0][0] <= FORMAT,
            _("That table was saved by a newer Legendry. Upgrade to open it."),
        )
        return store

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All of the block is saved, or none of it; other writers wait their turn."""
        with saving():
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.commit()
            finally:
                self._db.rollback()

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise unreadable() from error

    def outside_changes(self) -> int:
        """A number that changes whenever another connection has written."""
        return int(self._read("PRAGMA data_version")[0][0])

    def about(self) -> dict[str, str]:
        return dict(self._read("SELECT key, value FROM about"))

    def describe(self, **facts: str) -> None:
        self._db.executemany("REPLACE INTO about VALUES (?, ?)", facts.items())

    def entries(self, after: int, until: int) -> list[str]:
        query = "SELECT body FROM entries WHERE number > ? AND number <= ? ORDER BY number"
        return [body for (body,) in self._read(query, after, until)]

    def count(self) -> int:
        return int(self._read("SELECT coalesce(max(number), 0) FROM entries")[0][0])

    def entry_of(self, command: str) -> str | None:
        rows = self._read("SELECT body FROM entries WHERE command = ?", command)
        return rows[0][0] if rows else None

    def append(self, number: int, command: str, body: str) -> None:
        self._db.execute("INSERT INTO entries VALUES (?, ?, ?)", (number, command, body))

    def notes(self) -> dict[str, Note]:
        rows = self._read("SELECT pad, text, revision FROM notes")
        return {pad: Note(text, revision) for pad, text, revision in rows}

    def put_note(self, pad: str, note: Note) -> None:
        self._db.execute("REPLACE INTO notes VALUES (?, ?, ?)", (pad, note.text, note.revision))

    def checkpoint(self, shape: str) -> tuple[int, str] | None:
        rows = self._read("SELECT settled, body FROM checkpoint WHERE shape = ?", shape)
        return rows[0] if rows else None

    def put_checkpoint(self, shape: str, settled: int, body: str) -> None:
        self._db.execute("DELETE FROM checkpoint")
        self._db.execute("INSERT INTO checkpoint VALUES (?, ?, ?)", (shape, settled, body))
