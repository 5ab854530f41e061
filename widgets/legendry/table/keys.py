"""The keys that let people in, and who is in. Kept in the data folder, outside the table files."""

import os
import secrets
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from legendry.rules.refusal import Refusal
from legendry.rules.state import HOST
from legendry.table.store import BUSY_SECONDS, saving
from legendry.words import _

SERVED_VARIABLE = "LEGENDRY_SERVED"
"""Marks the kernels of `legendry play`, which show nothing without a key."""

EVERY_TABLE = ""
_SCHEMA = """
CREATE TABLE IF NOT EXISTS keys (at TEXT, seat TEXT, key TEXT NOT NULL, PRIMARY KEY (at, seat));
CREATE TABLE IF NOT EXISTS present (at TEXT, seat TEXT);
"""


class TurnedAway(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This link does not open a table. Ask the host for a new one."))


@dataclass(frozen=True)
class Place:
    """What a key opens: one seat at one table or, for the host, every table."""

    table: str
    seat: str


HOSTS_PLACE = Place(EVERY_TABLE, HOST.id)
COOKIE_SECRET = Place("server", "cookie secret")


class Keyring:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = folder / "keys.sqlite"
        path.touch(mode=0o600)
        with saving():
            self._db = sqlite3.connect(
                os.fspath(path), timeout=BUSY_SECONDS, check_same_thread=False
            )
            self._db.executescript(_SCHEMA)

    def key(self, place: Place) -> str:
        """Made on first use, and the same until it is revoked."""
        where = (place.table, place.seat)
        query = "SELECT key FROM keys WHERE at = ? AND seat = ?"
        if not self._db.execute(query, where).fetchall():
            self._write(
                "INSERT OR IGNORE INTO keys VALUES (?, ?, ?)", *where, secrets.token_urlsafe(24)
            )
        return str(self._db.execute(query, where).fetchall()[0][0])

    def set_key(self, place: Place, key: str) -> None:
        self._write("REPLACE INTO keys VALUES (?, ?, ?)", place.table, place.seat, key)

    def revoke(self, place: Place) -> None:
        self._write("DELETE FROM keys WHERE at = ? AND seat = ?", place.table, place.seat)

    def place_of(self, key: str, table: str | None) -> Place | None:
        """Every candidate is compared in full, so that the time taken tells nothing."""
        query = "SELECT at, seat, key FROM keys WHERE at IN (?, ?)"
        rows = self._db.execute(query, (EVERY_TABLE, table)).fetchall()
        offered = key.encode(errors="replace")
        places = [
            Place(*place) for *place, real in rows if secrets.compare_digest(offered, real.encode())
        ]
        return next((place for place in places if place != COOKIE_SECRET), None)

    def present(self, table: str) -> frozenset[str]:
        """The seats at a table whose pages are connected."""
        rows = self._db.execute("SELECT seat FROM present WHERE at = ?", (table,)).fetchall()
        return frozenset(seat for (seat,) in rows)

    def set_present(self, places: Iterable[Place]) -> None:
        with saving(), self._db:
            self._db.execute("DELETE FROM present")
            rows = [(place.table, place.seat) for place in places]
            self._db.executemany("INSERT INTO present VALUES (?, ?)", rows)

    def _write(self, statement: str, *values: str) -> None:
        with saving(), self._db:
            self._db.execute(statement, values)
