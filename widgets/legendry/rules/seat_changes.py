"""People coming and going. A seat stays one person's, and only its characters change hands."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.character_creation import PlayerCharacter
from legendry.rules.commands import HostCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import Missing, need
from legendry.rules.seats import PLAYER, SeatAdded, present_seat, seat_name
from legendry.rules.state import GM, Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import _


class SeatJoined(SeatAdded):
    skipped_by_undo: ClassVar[bool] = True

    def tell(self, view: View) -> str:
        return _("Someone new joins the table")


class SeatKept(SeatAdded):
    """Restores somebody's seat after the character or action that it was added for has gone."""

    skipped_by_undo: ClassVar[bool] = True
    retells: ClassVar[bool] = True

    def apply(self, state: State) -> State:
        return state if state.has(self.seat.id) else state.put(self.seat)


class CharacterGiven(PublicEvent):
    """A character changes seats.

    If either has gone this does nothing, so it never blocks an undo.
    """

    weight: ClassVar[Weight] = "rules"
    retells: ClassVar[bool] = True
    character: str
    seat: str
    entry: int

    def apply(self, state: State) -> State:
        character, taker = state.find(PlayerCharacter, self.character), state.find(Seat, self.seat)
        if not (character and taker):
            return state
        for seat in state.all(Seat):
            if character.id in seat.characters:
                rest = tuple(other for other in seat.characters if other != character.id)
                name = vars(character)["name"]
                state = state.put(seat.but(characters=rest, formerly=name, handed_on=self.entry))
        held = state.get(Seat, taker.id).characters
        return state.change(Seat, taker.id, characters=(*held, character.id))

    def tell(self, view: View) -> str:
        return _("{name} has a new player", name=view.name(self.character))


class ChairLeft(PublicEvent):
    """Whoever ran the game from this seat stays on as a player."""

    weight: ClassVar[Weight] = "rules"
    retells: ClassVar[bool] = True
    seat: str
    entry: int

    def apply(self, state: State) -> State:
        seat = state.get(Seat, self.seat).but(handed_on=self.entry)
        roles = dict.fromkeys(PLAYER if role == GM else role for role in seat.roles)
        return state.put(seat.but(roles=tuple(roles), name="", formerly=seat.name))

    def tell(self, view: View) -> str:
        return _("Someone new is running the game")


class SeatRemoved(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    seat: str

    def apply(self, state: State) -> State:
        seat = state.get(Seat, self.seat)
        need(not seat.characters, _("Give that seat's characters to someone else first."))
        return state.put(seat.but(roles=(), removed=True))

    def tell(self, view: View) -> str:
        return _("A seat is removed: {name}", name=seat_name(view, view.get(Seat, self.seat)))


class Welcome(HostCommand):
    """Give someone new a seat of their own, with nobody else's notes or whispers.

    They take over the characters of the seat that they come `in_place_of`, or the running of the
    game. A role such as the Chorus is shared. With no such seat, they make their own character.
    """

    in_place_of: str = ""
    only: str = ""
    """The one character that they take from that seat, if they do not take them all."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        seat = Seat(id=turn.new_id("seat"), name="", roles=(PLAYER,), since=turn.entry)
        if not self.in_place_of:
            yield SeatJoined(seat=seat)
            return
        former = present_seat(turn.state, self.in_place_of)
        need(self.only in ("", *former.characters), _("That seat has changed hands already."))
        yield SeatJoined(seat=seat.but(name=former.name, roles=former.roles))
        for character in (self.only,) if self.only else former.characters:
            yield CharacterGiven(character=character, seat=seat.id, entry=turn.entry)
        if former.is_gm:
            yield ChairLeft(seat=former.id, entry=turn.entry)


class GiveCharacter(HostCommand):
    """Hand a character to another player's seat."""

    character: str
    seat: str
    removes_empty_seat: bool = False
    """Whether the seat that they leave goes too, if it has no other character."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        seat = present_seat(turn.state, self.seat)
        if not turn.state.find(PlayerCharacter, self.character):
            raise Missing
        need(PLAYER in seat.roles, _("Only a player's seat can hold a character."))
        if self.character in seat.characters:
            return
        emptied = [one for one in turn.state.all(Seat) if one.characters == (self.character,)]
        yield CharacterGiven(character=self.character, seat=seat.id, entry=turn.entry)
        if self.removes_empty_seat:
            yield from (SeatRemoved(seat=one.id) for one in emptied)


class RemoveSeat(HostCommand):
    """Remove a seat that holds no character, and is not the last with its role."""

    seat: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        seat = present_seat(turn.state, self.seat)
        last_of_its_role = any(
            not any(role in other.roles for other in turn.state.all(Seat) if other != seat)
            for role in seat.roles
            if role != PLAYER
        )
        need(not last_of_its_role, _("The game needs that seat."))
        yield SeatRemoved(seat=seat.id)
