"""The keys that let people in. They are kept in the data folder, outside the table files."""

import secrets
from dataclasses import dataclass

from legendry.rules.refusal import Refusal
from legendry.rules.state import HOST
from legendry.table.access.lobby import Lobby
from legendry.words import _

EVERY_TABLE = ""


_EVERY_KEY = "SELECT at, seat, key FROM keys UNION ALL SELECT at, seat, key FROM devices"


class TurnedAway(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This link does not open a table. Ask the host for a new one."))


@dataclass(frozen=True)
class Access:
    """What a key opens: one seat or the door of one table or, for the host, every table."""

    table: str
    seat: str


HOSTS_ACCESS = Access(EVERY_TABLE, HOST.id)
COOKIE_SECRET = Access("server", "cookie secret")
DOOR = "the door"
BACKUP_READER = "the keeper"
"""The access of the host's page on Binder, which only hears that the table has changed."""


def new_key() -> str:
    return secrets.token_urlsafe(24)


class Keyring:
    """Each seat has one key in its link, and one more for each device that came by the door."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby

    def find(self, access: Access) -> str | None:
        query = "SELECT key FROM keys WHERE at = ? AND seat = ?"
        return next((key for (key,) in self._lobby.read(query, access.table, access.seat)), None)

    def every_key(self) -> set[tuple[Access, str]]:
        return {(Access(*to), key) for *to, key in self._lobby.read(_EVERY_KEY)}

    def key(self, access: Access) -> str:
        """The key for an access.

        It is made on first use, and stays the same until it is revoked.
        """
        while not (key := self.find(access)):
            insert = "INSERT OR IGNORE INTO keys VALUES (?, ?, ?)"
            self._lobby.write(insert, access.table, access.seat, new_key())
        return key

    def set_key(self, access: Access, key: str) -> None:
        self._lobby.write("REPLACE INTO keys VALUES (?, ?, ?)", access.table, access.seat, key)

    def add_device(self, access: Access, token: str) -> None:
        """Make a further key to a seat, for whoever holds the token. Its other keys stay good."""
        row = (token, access.table, access.seat, new_key())
        self._lobby.write("REPLACE INTO devices VALUES (?, ?, ?, ?)", *row)

    def device_key(self, token: str) -> str | None:
        rows = self._lobby.read("SELECT key FROM devices WHERE token = ?", token)
        return rows[0][0] if rows else None

    def revoke(self, access: Access) -> None:
        """Stop a link from working, along with every device that was let in to its seat."""
        for keys in ("devices", "keys"):
            statement = f"DELETE FROM {keys} WHERE at = ? AND seat = ?"
            self._lobby.write(statement, access.table, access.seat)

    def access_of(self, key: str, table: str | None) -> Access | None:
        """What a key opens. Every candidate is compared in full, so timing gives nothing away."""
        query = f"SELECT * FROM ({_EVERY_KEY}) WHERE at IN (?, ?)"
        rows = self._lobby.read(query, EVERY_TABLE, (table or "").encode(errors="replace").decode())
        offered = key.encode(errors="replace")
        opened = [
            Access(*to) for *to, real in rows if secrets.compare_digest(offered, real.encode())
        ]
        return next((access for access in opened if access != COOKIE_SECRET), None)
