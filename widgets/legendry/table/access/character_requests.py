"""A player asking the host for a character that nobody plays."""

from dataclasses import dataclass

from legendry.rules.refusal import Refusal, need
from legendry.rules.seat_changes import GiveCharacter
from legendry.rules.seats import PLAYER, hosts_own_seat, present_seat
from legendry.rules.state import HOST, Seat
from legendry.table.access.lobby import Lobby
from legendry.table.table import Table
from legendry.words import _


@dataclass(frozen=True)
class CharacterRequest:
    seat: str
    character: str
    refused: bool


def free_characters(table: Table) -> list[str]:
    """The ids of the characters whose seats have never been anyone's."""
    free = (
        seat
        for seat in table.state.all(Seat)
        if seat.id not in (*table.taken, hosts_own_seat(table.state))
    )
    return [id for seat in free for id in seat.characters if table.state.has(id)]


def giving(table: Table, character: str, seat: str) -> GiveCharacter:
    """The command that hands a character over, and leaves no unused seat behind."""
    return GiveCharacter(
        character=character, seat=seat, removes_empty_seat=character in free_characters(table)
    )


class CharacterRequests:
    """One table's requests. Each seat has one at a time."""

    def __init__(self, lobby: Lobby, table: Table) -> None:
        self._lobby, self._table = lobby, table

    def standing(self) -> list[CharacterRequest]:
        """The requests from seats that are still here, for characters that are still free."""
        query = "SELECT seat, character, state FROM character_requests WHERE at = ? ORDER BY rowid"
        return [
            CharacterRequest(seat, character, state == "refused")
            for seat, character, state in self._lobby.read(query, self._table.id)
            if character in free_characters(self._table)
            and seat in (one.id for one in self._table.seats)
        ]

    def waiting(self) -> list[CharacterRequest]:
        return [request for request in self.standing() if not request.refused]

    def _note(self, seat: str, character: str, state: str) -> None:
        statement = "REPLACE INTO character_requests VALUES (?, ?, ?, ?)"
        self._lobby.write(statement, self._table.id, seat, character, state)

    def ask(self, seat: str, character: str) -> None:
        roles = present_seat(self._table.state, seat).roles
        need(PLAYER in roles, _("Only a player's seat can hold a character."))
        need(character in free_characters(self._table), _("Someone plays that character already."))
        self._note(seat, character, "asking")

    def withdraw(self, seat: str) -> None:
        statement = "DELETE FROM character_requests WHERE at = ? AND seat = ?"
        self._lobby.write(statement, self._table.id, seat)

    def answer(self, seat: str, character: str, agreed: bool) -> None:
        if CharacterRequest(seat, character, refused=False) not in self.standing():
            raise Refusal(_("That request has been answered or withdrawn."))
        if agreed:
            self._table.submit(HOST.id, giving(self._table, character, seat))
            self.withdraw(seat)
        else:
            self._note(seat, character, "refused")
