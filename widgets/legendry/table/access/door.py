"""One Join link for a whole table: who may take which seat, and when the host has to agree."""

from dataclasses import dataclass
from threading import Lock
from typing import Literal
from zlib import crc32

from legendry.rules.refusal import Refusal, need
from legendry.rules.seat_changes import SeatJoined, Welcome
from legendry.rules.seats import hosts_own_seat
from legendry.rules.state import HOST, Seat
from legendry.table.access.keys import DOOR, Access, Keyring
from legendry.table.access.lobby import Lobby
from legendry.table.own_names import tidied
from legendry.table.table import Table
from legendry.words import _

MOST_SEATS = 16
"""Once a table has this many seats, only the host can add another."""
MOST_KNOCKS = 12
_ADDING = Lock()
KnockState = Literal["asking", "let in", "refused", "came"]
Answer = Literal["same person", "someone new", "refuse"]


@dataclass(frozen=True)
class Knock:
    """A request, from one device at the Join link, to take a seat."""

    token: str
    seat: str
    state: KnockState
    name: str = ""
    """The own name that they gave. It is kept here only while they wait."""
    character: str = ""
    """The character that they picked, from a seat that holds several."""

    @property
    def number(self) -> str:
        """A short number shown to the host and to whoever knocks, so that they can match it."""
        return f"{crc32(self.token.encode()) % 10_000:04}"


class Door:
    """A table's Join link, and the requests that have come through it."""

    def __init__(self, lobby: Lobby, table: Table) -> None:
        self._lobby, self._table = lobby, table
        self._keyring, self._access = Keyring(lobby), Access(table.id, DOOR)

    @property
    def key(self) -> str | None:
        """The key in the Join link, or None while the door is closed."""
        return self._keyring.find(self._access)

    def open(self) -> None:
        self._keyring.key(self._access)

    def close(self) -> None:
        self._keyring.revoke(self._access)
        self._lobby.write("DELETE FROM knocks WHERE at = ? AND state != 'came'", self._table.id)
        self._lobby.write("DELETE FROM knock_details WHERE token NOT IN (SELECT token FROM knocks)")

    def revoke(self, seat: str) -> None:
        """Revoke a seat's keys. The Join key changes too, since the seat's holder may know it."""
        self._keyring.revoke(Access(self._table.id, seat))
        self._table.take_seat(seat)
        if self.key:
            self.close()
            self.open()

    def on_offer(self) -> list[Seat]:
        hosts = HOST.id, hosts_own_seat(self._table.state)
        seats = (seat for seat in self._table.seats if seat.id not in hosts)
        return [seat for seat in seats if seat.roles and not seat.is_gm]

    def knocks(self) -> list[Knock]:
        query = (
            "SELECT token, seat, state, coalesce(name, ''), coalesce(character, '')"
            " FROM knocks LEFT JOIN knock_details USING (token) WHERE at = ? ORDER BY knocks.rowid"
        )
        return [Knock(*row) for row in self._lobby.read(query, self._table.id)]

    def waiting(self) -> list[Knock]:
        """The requests that the host has yet to answer, for seats that are still at the table."""
        asking = [one for one in self.knocks() if one.state == "asking"]
        return [one for one in asking if one.seat in (seat.id for seat in self._table.seats)]

    def _note(self, knock: Knock) -> Knock:
        if knock.name or knock.character:
            details = (knock.token, knock.name, knock.character)
            self._lobby.write("REPLACE INTO knock_details VALUES (?, ?, ?)", *details)
        else:
            self._lobby.write("DELETE FROM knock_details WHERE token = ?", knock.token)
        row = (knock.token, self._table.id, knock.seat, knock.state)
        self._lobby.write("REPLACE INTO knocks VALUES (?, ?, ?, ?)", *row)
        return knock

    def seat_opened_by(self, key: str) -> Seat | None:
        """The seat of a device that has been here before, if its key still opens one."""
        access = self._keyring.access_of(key, self._table.id)
        seats = (seat for seat in self._table.seats if seat.roles)
        return next((seat for seat in seats if access == Access(self._table.id, seat.id)), None)

    def claim(self, seat: str, token: str, name: str = "", character: str = "") -> Knock:
        """Ask for a seat, or for one character of a taken seat. `name` is the person's own.

        A seat that has never been anyone's is given at once, and any other waits for the host.
        """
        held = {one.id: ("", *one.characters) for one in self.on_offer()}
        need(character in held.get(seat, ()), _("That seat is not on offer."))
        name = tidied(name)
        if self._table.take_seat(seat):
            self._keyring.revoke(Access(self._table.id, seat))  # Its link may have been seen.
            return self._let_in(token, seat, name)
        asking = [one for one in self.waiting() if one.token != token]
        need(len(asking) < MOST_KNOCKS, _("Too many people are waiting. Ask the host."))
        return self._note(Knock(token, seat, "asking", name, character))

    @property
    def has_room(self) -> bool:
        return len(self.on_offer()) < MOST_SEATS

    def add_seat(self, token: str, name: str = "") -> Knock:
        name = tidied(name)
        with _ADDING:  # Without the lock, several at once could each find room for one more.
            need(self.has_room, _("This table is full. Ask the host for a seat."))
            return self._let_in(token, self.welcome(), name)

    def welcome(self, in_place_of: str = "", only: str = "") -> str:
        """Give someone new a seat of their own, and return its id."""
        entry = self._table.submit(HOST.id, Welcome(in_place_of=in_place_of, only=only))
        joined = entry.events[0] if entry else None
        assert isinstance(joined, SeatJoined)
        self._table.take_seat(joined.seat.id)
        for knock in self.knocks():  # Other requests follow the character to its new seat.
            if (knock.seat, knock.state) == (in_place_of, "asking") and only in (
                "",
                knock.character,
            ):
                statement = "UPDATE knocks SET seat = ? WHERE token = ?"
                self._lobby.write(statement, joined.seat.id, knock.token)
        return joined.seat.id

    def answer(self, token: str, answer: Answer) -> None:
        asking = (one for one in self.knocks() if (one.token, one.state) == (token, "asking"))
        if (knock := next(asking, None)) is None:
            raise Refusal(_("That request has been answered or withdrawn."))
        if answer == "refuse":
            self._note(Knock(token, knock.seat, "refused"))
        else:
            same = answer == "same person"
            seat = knock.seat if same else self.welcome(knock.seat, knock.character)
            self._let_in(token, seat, knock.name)

    def _let_in(self, token: str, seat: str, name: str) -> Knock:
        if name:
            self._table.set_own_name(seat, name)
        self._keyring.add_device(Access(self._table.id, seat), token)
        return self._note(Knock(token, seat, "let in"))

    def key_for(self, knock: Knock) -> str | None:
        return self._keyring.device_key(knock.token) if knock.state == "let in" else None

    def arrived(self, seat: str, key: str) -> None:
        """Note that a device has opened its page, after which its knock no longer gives out a
        key."""
        self._table.take_seat(seat)
        for knock in self.knocks():
            if self.key_for(knock) == key:
                self._note(Knock(knock.token, seat, "came"))
