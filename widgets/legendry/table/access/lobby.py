"""What the server and the host's kernel tell each other: keys, who is here, and who is asking."""

import json
import os
import sqlite3
from collections.abc import Iterable
from pathlib import Path
from threading import Lock
from typing import Any

from legendry.rules.model import Model
from legendry.table.store import BUSY_SECONDS, LEAVE_NO_TRACE, saving

_SCHEMA = """
CREATE TABLE IF NOT EXISTS keys (at TEXT, seat TEXT, key TEXT NOT NULL, PRIMARY KEY (at, seat));
CREATE TABLE IF NOT EXISTS devices (token TEXT PRIMARY KEY, at TEXT, seat TEXT, key TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS notices (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS knocks (token TEXT PRIMARY KEY, at TEXT, seat TEXT, state TEXT);
CREATE TABLE IF NOT EXISTS knock_details (token TEXT PRIMARY KEY, name TEXT, character TEXT);
CREATE TABLE IF NOT EXISTS character_requests
    (at TEXT, seat TEXT, character TEXT, state TEXT, PRIMARY KEY (at, seat));
"""


WIFI_WANTED = "wifi wanted"
WIFI_ADDRESS = "wifi address"
"""The notice that holds the address that the host picked, where this machine has several."""
NO_BACKUP = "unkept"
"""On Binder, the notice that lists the tables that no browser is backing up."""


class Lobby:
    """The file `keys.sqlite`, which processes share. It holds nothing of any table's story."""

    def __init__(self, folder: Path) -> None:
        self._lock, self._writes = Lock(), 0
        self.path = folder / "keys.sqlite"
        with saving():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
            self._db = sqlite3.connect(
                os.fspath(self.path), timeout=BUSY_SECONDS, check_same_thread=False
            )
            self._db.execute(LEAVE_NO_TRACE)
            self._db.executescript(_SCHEMA)

    def read(self, query: str, *values: str) -> list[Any]:
        with self._lock, saving():
            return self._db.execute(query, values).fetchall()

    def write(self, statement: str, *values: str) -> None:
        with self._lock, saving(), self._db:
            self._db.execute(statement, values)
            self._writes += 1

    def version(self) -> tuple[int, int]:
        """A value that changes whenever anyone writes."""
        return self.read("PRAGMA data_version")[0][0], self._writes

    def notice(self, name: str) -> Any:
        """The value last posted under a name, or None."""
        rows = self.read("SELECT value FROM notices WHERE name = ?", name)
        return json.loads(rows[0][0]) if rows else None

    def post(self, name: str, value: object) -> None:
        if self.notice(name) != value:
            self.write("REPLACE INTO notices VALUES (?, ?)", name, json.dumps(value))

    def tables_with_requests(self) -> list[str]:
        """The tables at which a request for a seat or a character has not been answered."""
        query = (
            "SELECT at FROM knocks WHERE state = 'asking'"
            " UNION SELECT at FROM character_requests WHERE state = 'asking'"
        )
        return [table for (table,) in self.read(query)]

    def present(self) -> dict[str, list[str]]:
        """The seats whose pages are connected, by table."""
        return self.notice("present") or {}

    def set_present(self, seats: Iterable[tuple[str, str]]) -> None:
        tables: dict[str, list[str]] = {}
        for table, seat in sorted(set(seats)):
            tables.setdefault(table, []).append(seat)
        self.post("present", tables)


class ServerNews(Model):
    """What the server tells the host's page about how it can be reached."""

    public_url: str = ""
    can_open_wifi: bool = False
    wifi: tuple[str, ...] = ()
    """The addresses at which phones can reach it now, the likeliest first."""
    wifi_failed: bool = False

    @classmethod
    def posted_in(cls, lobby: Lobby) -> "ServerNews":
        return cls.model_validate(lobby.notice("server") or {})

    def post_in(self, lobby: Lobby) -> None:
        lobby.post("server", self.model_dump(mode="json"))
