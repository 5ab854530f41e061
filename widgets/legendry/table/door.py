"""One Join link for a whole table: who may take which seat, and when the host has to agree."""

from dataclasses import dataclass
from threading import Lock
from typing import Literal
from zlib import crc32

from legendry.rules.refusal import need
from legendry.rules.seats import AddSeat, SeatOffered
from legendry.rules.state import HOST, Seat
from legendry.table.keys import DOOR, Access, Keyring, new_key
from legendry.table.lobby import Lobby
from legendry.table.table import Table
from legendry.words import _

MOST_SEATS = 16
"""Past this, only the host can add one."""
MOST_KNOCKS = 12
_ADDING = Lock()
KnockState = Literal["asking", "let in", "refused", "came"]


@dataclass(frozen=True)
class Knock:
    token: str
    seat: str
    state: KnockState

    @property
    def number(self) -> str:
        """Shown to the host and to whoever knocks, so that they can tell it is each other."""
        return f"{crc32(self.token.encode()) % 10_000:04}"


class Door:
    def __init__(self, lobby: Lobby, table: Table) -> None:
        self._lobby, self._table = lobby, table
        self._keyring, self._access = Keyring(lobby), Access(table.id, DOOR)

    @property
    def key(self) -> str | None:
        """None while the door is closed."""
        return self._keyring.find(self._access)

    def open(self) -> None:
        self._keyring.key(self._access)

    def close(self) -> None:
        self._keyring.revoke(self._access)
        self._lobby.write("DELETE FROM knocks WHERE at = ? AND state != 'came'", self._table.id)

    def revoke(self, seat: str) -> None:
        """The Join key changes too, since whoever had that seat may have come by it."""
        self._keyring.revoke(Access(self._table.id, seat))
        self._table.take_seat(seat)
        if self.key:
            self.close()
            self.open()

    def on_offer(self) -> list[Seat]:
        return [seat for seat in self._table.seats if seat.roles and not seat.is_gm]

    def knocks(self) -> list[Knock]:
        query = "SELECT token, seat, state FROM knocks WHERE at = ? ORDER BY rowid"
        return [Knock(*row) for row in self._lobby.read(query, self._table.id)]

    def _note(self, knock: Knock) -> Knock:
        row = (knock.token, self._table.id, knock.seat, knock.state)
        self._lobby.write("REPLACE INTO knocks VALUES (?, ?, ?, ?)", *row)
        return knock

    def claim(self, seat: str, token: str) -> Knock:
        """A seat that has never been anyone's is given at once. Any other waits for the host."""
        need(seat in [one.id for one in self.on_offer()], _("That seat is not on offer."))
        if self._table.take_seat(seat):
            return self._let_in(token, seat)
        asking = [one for one in self.knocks() if one.state == "asking" and one.token != token]
        need(len(asking) < MOST_KNOCKS, _("Too many people are waiting. Ask the host."))
        return self._note(Knock(token, seat, "asking"))

    @property
    def has_room(self) -> bool:
        return len(self.on_offer()) < MOST_SEATS

    def add_seat(self, token: str) -> Knock:
        with _ADDING:  # Or several at once could each find room for one more.
            need(self.has_room, _("This table is full. Ask the host for a seat."))
            entry = self._table.submit(HOST.id, AddSeat())
        offered = entry.events[0] if entry else None
        assert isinstance(offered, SeatOffered)
        return self.claim(offered.seat.id, token)

    def answer(self, token: str, let_in: bool) -> None:
        for knock in self.knocks():
            if (knock.token, knock.state) != (token, "asking"):
                continue
            if let_in:
                self._let_in(token, knock.seat)
            else:
                self._note(Knock(token, knock.seat, "refused"))

    def _let_in(self, token: str, seat: str) -> Knock:
        """The seat's key is new, so whoever had the old one is out."""
        self._lobby.write(
            "DELETE FROM knocks WHERE at = ? AND seat = ? AND state != 'asking'",
            self._table.id,
            seat,
        )
        self._keyring.set_key(Access(self._table.id, seat), new_key())
        return self._note(Knock(token, seat, "let in"))

    def key_for(self, knock: Knock) -> str | None:
        return (
            self._keyring.find(Access(self._table.id, knock.seat))
            if knock.state == "let in"
            else None
        )

    def arrived(self, seat: str) -> None:
        """Its own page has opened, so the knock that led there opens nothing any more."""
        self._table.take_seat(seat)
        for knock in self.knocks():
            if knock.seat == seat and knock.state == "let in":
                self._note(Knock(knock.token, seat, "came"))
