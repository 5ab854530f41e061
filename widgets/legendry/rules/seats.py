"""Giving characters a seat."""

from collections.abc import Iterator

from legendry.rules.commands import Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.state import Seat, State

PLAYER = "player"


class SeatAdded(PublicEvent):
    seat: Seat

    def apply(self, state: State) -> State:
        return state.add(self.seat)


class CharacterSeated(PublicEvent):
    seat: str
    character: str

    def apply(self, state: State) -> State:
        seat = state.get(Seat, self.seat)
        return state.put(seat.but(characters=(*seat.characters, state.thing(self.character).id)))


def seat_character(turn: Turn, character: str) -> Iterator[Event]:
    """A player keeps the character they make; one made by the GM gets a seat of its own."""
    seat = turn.seat
    if seat.is_gm:
        seat = Seat(id=f"seat-{character}", name="", roles=(PLAYER,))
        yield SeatAdded(seat=seat)
    yield CharacterSeated(seat=seat.id, character=character)


def unseat_character(state: State, character: str) -> State:
    """For one that is set aside unfinished. A seat made only for it goes too."""
    for seat in state.all(Seat):
        if character in seat.characters:
            rest = tuple(other for other in seat.characters if other != character)
            unused = not rest and seat.id == f"seat-{character}"
            state = state.drop(seat.id) if unused else state.put(seat.but(characters=rest))
    return state


def seat_name(state: State, seat: Seat) -> str:
    """A seat goes by its newest character's name, unless it has one of its own."""
    playing = [character for character in seat.characters if state.has(character)]
    return state.name(playing[-1]) if playing and not seat.name else str(seat.name)
