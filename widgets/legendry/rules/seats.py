"""Giving characters a seat."""

from collections.abc import Collection, Iterable, Iterator
from itertools import takewhile
from typing import ClassVar

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import HostCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import Refusal
from legendry.rules.state import DISPLAY, HOST, SHARED, Public, PublicThing, Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import _, shortened

PLAYER = "player"


class SeatAdded(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    seat: Seat

    def apply(self, state: State) -> State:
        return state.add(self.seat)


class CharacterSeated(PublicEvent):
    retells: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"
    seat: str
    character: str

    def apply(self, state: State) -> State:
        seat = state.get(Seat, self.seat)
        return state.put(seat.but(characters=(*seat.characters, state.thing(self.character).id)))


def seat_character(turn: Turn, character: str) -> Iterator[Event]:
    """Give a new character a seat. A player keeps their own, and any other gets a new seat."""
    seat = turn.seat
    if seat.is_gm or seat.is_host:
        seat = Seat(id=f"seat-{character}", name="", roles=(PLAYER,))
        yield SeatAdded(seat=seat)
    yield CharacterSeated(seat=seat.id, character=character)


def unseat_character(state: State, character: str) -> State:
    """Take a discarded character from their seat. A seat that was made only for them goes too."""
    for seat in state.all(Seat):
        if character in seat.characters:
            rest = tuple(other for other in seat.characters if other != character)
            unused = not rest and seat.id == f"seat-{character}"
            state = state.drop(seat.id) if unused else state.put(seat.but(characters=rest))
    return state


class Arrangement(PublicThing):
    """What the table has settled about who runs the game."""

    id: Public[str] = "arrangement"
    promised: Public[bool] = False
    """Whether Legendry is to run the game once it begins."""
    hosts_hero: Public[str] = ""
    """The id of the hero whom the host plays while Legendry runs the game."""
    asking: Public[str] = ""
    """The id of the seat that has asked the host to take the chair, or to give it to Legendry."""
    changed: Public[int] = 0
    """The entry in which the chair last changed hands. Undo stops there."""


_NOTHING_ARRANGED = Arrangement()


def arrangement_of(state: State) -> Arrangement:
    return next(iter(state.all(Arrangement)), _NOTHING_ARRANGED)


def is_left_to_legendry(state: State) -> bool:
    """Whether Legendry runs the game or is going to, so that the secrets are nobody's to see."""
    return bool(chair_of(state)) or arrangement_of(state).promised


def hosts_own_seat(state: State) -> str:
    """The id of the seat that holds the host's own hero, or "" if they have none."""
    hero = arrangement_of(state).hosts_hero if is_left_to_legendry(state) else ""
    return next((seat.id for seat in state.all(Seat) if hero in seat.characters), "")


def own_heroes(state: State, seat: str) -> list[str]:
    """The ids of the heroes that a seat holds. The host has only the one that they chose."""
    if seat == HOST.id:
        held: tuple[str, ...] = (arrangement_of(state).hosts_hero,)
    else:
        held = found.characters if (found := state.find(Seat, seat)) else ()
    return [id for id in held if state.has(id)]


def host_at(state: State, *, shared: bool = False, taken: Collection[str] = ()) -> Seat:
    """The host's seat. While Legendry runs the game it sees no secret, and may play any hero.

    A page acts as the last of its heroes, so those of seats that friends have `taken` come first.
    """
    arranged = arrangement_of(state)
    if not chair_of(state):
        seat = SHARED if shared or arranged.promised else HOST
        return seat.but(since=arranged.changed) if arranged.changed else seat
    own = hosts_own_seat(state)
    seats = sorted(state.all(Seat), key=lambda one: (one.id != own, one.id in taken))[::-1]
    heroes = tuple(id for seat in seats for id in seat.characters)
    return SHARED.but(stands_in=False, roles=(PLAYER,), characters=heroes, own_seat=own)


def all_seats(state: State) -> list[Seat]:
    promised = arrangement_of(state).promised
    seats = (one for one in state.all(Seat) if not (one.removed or (promised and one.is_gm)))
    return [host_at(state), *seats, DISPLAY]


def present_seat(state: State, id: str) -> Seat:
    seat = state.find(Seat, id)
    if seat is None or seat.removed:
        raise Refusal(_("That seat is no longer at the table."))
    return seat


def _called(state: State, seat: Seat) -> str:
    playing = [character for character in seat.characters if state.has(character)]
    if seat.name or playing:
        return str(seat.name) or state.name(playing[-1])
    formerly = shortened(str(seat.formerly))
    return formerly and _("{name}'s former player", name=formerly)


def seat_name(state: State, seat: Seat) -> str:
    """A seat's own name, or else its newest character's.

    A later seat of the same name is numbered.
    """
    if name := _called(state, seat):
        earlier = takewhile(lambda one: one.id != seat.id, state.all(Seat))
        namesakes = sum(_called(state, one).casefold() == name.casefold() for one in earlier)
        return _("{name} ({number})", name=name, number=namesakes + 1) if namesakes else name
    players = [one.id for one in state.all(Seat) if PLAYER in one.roles or one.id == seat.id]
    return _("Player {number}", number=players.index(seat.id) + 1)


def person_name(view: View, id: str, only: str = "") -> str:
    """A seat as a person: its characters, or `only` one, and any own name: “Suyin (Maya)”."""
    seat = next((one for one in (HOST, DISPLAY) if one.id == id), None) or view.get(Seat, id)
    playing = [character for character in seat.characters if view.has(character)]
    if only in playing:
        name = view.name(only)
    elif playing[1:] and not seat.name:
        name = " / ".join(map(view.name, playing))  # With “and”, it would read as two people.
    else:
        name = seat_name(view, seat)
    own = view.own_names.get(id, name)
    if own.casefold() == name.casefold():
        return name
    return _("{character} ({person})", character=name, person=own)


def seats_asked(state: State, waited_for: Iterable[str]) -> set[str]:
    """The ids of the seats that play these characters or hold these roles."""
    wanted = set(waited_for)
    return {seat.id for seat in state.all(Seat) if wanted & {*seat.characters, *seat.roles}}


class SeatOffered(SeatAdded):
    def tell(self, view: View) -> str:
        return _("A seat is added for a new player")


class AddSeat(HostCommand):
    """Add a seat for a player who will make their own character."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield SeatOffered(seat=Seat(id=turn.new_id("seat"), name="", roles=(PLAYER,)))
