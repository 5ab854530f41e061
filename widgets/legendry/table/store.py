"""A table's SQLite file. It uses the rollback journal: older WAL is unsafe with many writers."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import astuple
from pathlib import Path, PurePath
from typing import Any
from weakref import finalize
from zlib import crc32

from legendry.rules.refusal import Refusal, need
from legendry.table.notes import Note
from legendry.table.notes_merge import Numbering
from legendry.words import _

FORMAT = 3
BUSY_SECONDS = 5
LARGEST_TABLE = 800_000_000
"""A file takes no more entries past this, so that its save is never too large to import."""

PARTIAL = ".partial"
"""The suffix of a copy's file name while it is being written."""
LEAVE_NO_TRACE = "PRAGMA secure_delete = FAST"
"""Has SQLite overwrite a small row that is deleted, so that an erased name leaves the file."""
_OWN_NAME = "name of "
"""Starts the key in `about` of each person's own name. A row each keeps the rows small."""
SCHEMA = (
    "CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE log"
    " (number INTEGER PRIMARY KEY, command TEXT UNIQUE, body TEXT NOT NULL, checksum INTEGER)",
    "CREATE TABLE notes"
    " (pad TEXT PRIMARY KEY, text TEXT NOT NULL, revision INTEGER NOT NULL, numbering TEXT)",
    "CREATE TABLE checkpoint (shape TEXT NOT NULL, settled INTEGER NOT NULL, body TEXT NOT NULL)",
    "CREATE TABLE pictures (name TEXT PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE VIRTUAL TABLE words USING fts5(text, content='', columnsize=0, detail=none)",
    "CREATE VIRTUAL TABLE vocabulary USING fts5vocab(words, row)",
)


class Deleted(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("The host has deleted this table. It will be here if they bring it back.")
        )


class Busy(Refusal):
    def __init__(self) -> None:
        super().__init__(_("Another page is holding up this table. Try again in a moment."))


def _need_free(error: Exception) -> None:
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
        raise Busy from error


def unreadable() -> Refusal:
    return Refusal(_("That table's file cannot be read. It has been left as it is."))


def damaged(entry: int) -> Refusal:
    return Refusal(
        _(
            "That table's file is damaged at entry {number}. It has been left as it is.",
            number=entry,
        )
    )


def need_known(format: int) -> None:
    need(format <= FORMAT, _("That table was saved by a newer Legendry. Upgrade to open it."))


@contextmanager
def saving() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        _need_free(error)
        raise Refusal(
            _("That could not be saved, so it did not happen. Is the disk full or read-only?")
        ) from error


def address_of(path: PurePath) -> str:
    """SQLite takes no host name in an address, so a Windows share's goes in the path."""
    return re.sub(r"^file://(?!/)", "file:////", path.as_uri())


class Store:
    def __init__(self, address: str, path: Path | None = None) -> None:
        self.path = path
        # A kernel may run widget callbacks on another thread; `Table` takes turns with a lock.
        self._db = sqlite3.connect(
            address, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        finalize(self, self._db.close)  # Left to the collector, the file would stay open longer.
        self._db.execute("PRAGMA fullfsync = ON")  # Otherwise macOS leaves a commit in its cache.
        self._db.execute(LEAVE_NO_TRACE)
        self._file = path.stat().st_ino if path else 0

    @classmethod
    def create(cls, path: Path | None) -> "Store":
        """A new store, in memory if there is no path."""
        with saving():
            if path:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            store = cls(address_of(path) if path else ":memory:", path)
        with store.transaction():
            store.reshape(SCHEMA)
        return store

    @classmethod
    def open(cls, path: Path) -> "Store":
        """Open a file in any known format.

        Only `about`, `count` and `format` work on an older one.
        """
        try:
            store = cls(f"{address_of(path)}?mode=rw", path)
        except sqlite3.Error:
            raise unreadable() from None
        need_known(store.format())
        return store

    @classmethod
    def scratch(cls) -> "Store":
        """A new store in a file with no name, which goes when it is closed or the process dies."""
        store = cls("")
        with store.transaction():
            store.reshape(SCHEMA)
        return store

    def scratch_copy(self) -> "Store":
        """A temporary copy of the file as last committed. It can be made during a transaction."""
        assert self.path
        copy = Store("")
        with saving(), closing(Store.open(self.path)) as source:
            source._db.backup(copy._db)
        return copy

    def copy_to(self, path: Path) -> None:
        """Copy the store to a file, which appears whole or not at all."""
        partial = path.with_name(f".{path.name}{PARTIAL}")
        with saving():
            try:
                partial.unlink(missing_ok=True)
                with closing(sqlite3.connect(partial)) as copy:
                    copy.execute("PRAGMA journal_mode = OFF")
                    self._db.backup(copy)
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)

    def close(self) -> None:
        self._db.close()

    def format(self) -> int:
        return int(self._read("PRAGMA user_version")[0][0])

    def reshape(self, statements: Iterable[str]) -> None:
        """Run statements that change the schema, and mark the file as being in today's format."""
        for statement in (*statements, f"PRAGMA user_version = {FORMAT}"):
            self._db.execute(statement)

    def need_there(self) -> None:
        try:
            if self.path and self.path.stat().st_ino != self._file:
                raise Deleted
        except FileNotFoundError:
            raise Deleted from None

    def need_room(self) -> None:
        [(size,)] = self._read(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        need(
            size <= LARGEST_TABLE,
            _("This table is full. It can still be read and saved: carry its heroes to a new one."),
        )

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Save all of the block or none of it. Other writers wait their turn."""
        with saving():
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.commit()
            finally:
                self._db.rollback()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction, refused if the file has since been deleted or upgraded by a newer
        Legendry."""
        self.need_there()
        with self.transaction():
            need_known(self.format())
            yield

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            _need_free(error)
            raise unreadable() from error

    def outside_changes(self) -> int:
        """A number that changes whenever another connection has written."""
        return int(self._read("PRAGMA data_version")[0][0])

    def about(self) -> dict[str, str]:
        return dict(self._read("SELECT key, value FROM about"))

    def describe(self, **facts: str) -> None:
        """Save facts about the table, which `about` returns."""
        self._db.executemany("REPLACE INTO about VALUES (?, ?)", facts.items())

    def own_names(self) -> dict[str, str]:
        named = ((key, name) for key, name in self.about().items() if key.startswith(_OWN_NAME))
        return {key.removeprefix(_OWN_NAME): name for key, name in named}

    def put_own_names(self, names: Mapping[str, str]) -> None:
        """Replace all of people's own names."""
        self._db.execute("DELETE FROM about WHERE key GLOB ?", (f"{_OWN_NAME}*",))
        self.describe(**{_OWN_NAME + seat: name for seat, name in names.items()})

    def entries(self, after: int, until: int) -> list[str]:
        query = "SELECT body FROM log WHERE number > ? AND number <= ? ORDER BY number"
        return [body for (body,) in self._read(query, after, until)]

    def undos(self, after: int, until: int) -> list[str]:
        query = (
            "SELECT body FROM log WHERE number BETWEEN ? AND ? AND instr(body, ?) ORDER BY number"
        )
        return [body for (body,) in self._read(query, after + 1, until, '_back":[')]

    def first_damaged(self, after: int, until: int) -> int | None:
        """The number of an entry that is missing, or is not as it was written."""
        query = "SELECT number, CAST(body AS BLOB), checksum FROM log WHERE number BETWEEN ? AND ?"
        sound = {n for n, body, sum in self._read(query, after + 1, until) if crc32(body) == sum}
        return next((number for number in range(after + 1, until + 1) if number not in sound), None)

    def count(self) -> int:
        log = "entries" if self.format() == 1 else "log"
        return int(self._read(f"SELECT coalesce(max(number), 0) FROM {log}")[0][0])

    def entry_of(self, command: str) -> str | None:
        rows = self._read("SELECT body FROM log WHERE command = ?", command)
        return rows[0][0] if rows else None

    def append(self, number: int, command: str, body: str) -> None:
        row = (number, command, body, crc32(body.encode()))
        self._db.execute("INSERT INTO log VALUES (?, ?, ?, ?)", row)

    def rewrite(self, number: int, body: str) -> None:
        """Replace an entry. Only a migration does this: otherwise the log only grows."""
        row = (body, crc32(body.encode()), number)
        self._db.execute("UPDATE log SET body = ?, checksum = ? WHERE number = ?", row)

    def clear_index(self) -> None:
        self._db.execute("INSERT INTO words (words) VALUES ('delete-all')")

    def index(self, number: int, text: str) -> None:
        if text:
            self._db.execute("INSERT INTO words (rowid, text) VALUES (?, ?)", (number, text))

    def entries_with(self, match: str, most: int) -> list[int]:
        query = "SELECT rowid FROM words WHERE words MATCH ? ORDER BY rowid DESC LIMIT ?"
        return [number for (number,) in self._read(query, match, most)]

    def words_from(self, start: str) -> list[str]:
        query = "SELECT term FROM vocabulary WHERE term >= ? AND term < ?"
        return [term for (term,) in self._read(query, start, f"{start}\U0010ffff")]

    def notes(self) -> dict[str, Note]:
        """Each pad's note. One that nobody has written in since an upgrade is numbered afresh."""
        rows = self._read("SELECT pad, text, revision, numbering FROM notes")
        return {
            pad: Note(
                text, revision, Numbering(*json.loads(kept)) if kept else Numbering.afresh(text)
            )
            for pad, text, revision, kept in rows
        }

    def put_note(self, pad: str, note: Note) -> None:
        row = (pad, note.text, note.revision, json.dumps(astuple(note.numbering)))
        self._db.execute("REPLACE INTO notes VALUES (?, ?, ?, ?)", row)

    def pictures(self) -> dict[str, int]:
        """Each picture's size by its name, the oldest first."""
        return dict(self._read("SELECT name, length(data) FROM pictures ORDER BY rowid"))

    def picture(self, name: str) -> bytes | None:
        rows = self._read("SELECT data FROM pictures WHERE name = ?", name)
        return rows[0][0] if rows else None

    def put_picture(self, name: str, data: bytes) -> None:
        self._db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", (name, data))

    def drop_pictures(self, names: Iterable[str]) -> None:
        self._db.executemany("DELETE FROM pictures WHERE name = ?", zip(names))

    def checkpoint(self, shape: str) -> tuple[int, str] | None:
        rows = self._read("SELECT settled, body FROM checkpoint WHERE shape = ?", shape)
        return rows[0] if rows else None

    def put_checkpoint(self, shape: str, settled: int, body: str) -> None:
        self._db.execute("DELETE FROM checkpoint")
        self._db.execute("INSERT INTO checkpoint VALUES (?, ?, ?)", (shape, settled, body))
