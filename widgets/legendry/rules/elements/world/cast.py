"""The MC's people and places, which stay hidden until revealed."""

from collections.abc import Iterator
from typing import Annotated

from legendry.rules.commands import AnyonesCommand, GmCommand, Turn
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Blankable
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.state import Public, Seat, Secret, State, Thing, View
from legendry.words import Filled, Text, Typed, _, is_blank, later


class Revealable(Thing):
    name: Annotated[Public[Text], Editable(later("Name"), needed=True)]
    about: Annotated[Public[Text], Editable(later("What everyone can tell"), long=True)] = ""
    notes: Annotated[Secret[Text], Editable(later("What only the MC knows"), long=True)] = ""
    hidden: Public[bool] = False

    def seen_by(self, seat: Seat, state: State) -> bool:
        return seat.sees_secrets or not self.hidden


class Place(Revealable):
    pass


class Npc(Revealable):
    place: Secret[str | None] = None
    here: Public[bool] = False
    """Whether `place` is the scene's, which is all that players learn of it."""


def npcs_here(state: State) -> list[Npc]:
    return [npc for npc in state.all(Npc) if npc.here and not npc.hidden]


def people(state: State) -> list[Character | Npc]:
    """Everyone that the players know of: those in the scene first."""
    elsewhere = [npc for npc in state.all(Npc) if not (npc.here or npc.hidden)]
    return [*npcs_here(state), *party(state), *elsewhere]


def person(state: State, id: str | None) -> Character | Npc:
    return state.find(Character, id) or state.get(Npc, id)


def _placed(state: State, npc: Npc, place: str | None) -> Npc:
    if place:
        state.get(Place, place)
    return npc.but(place=place, here=place == campaign(state).place)


class NpcAdded(PublicEvent):
    npc: Npc

    def apply(self, state: State) -> State:
        return state.add(_placed(state, self.npc, self.npc.place))

    def tell(self, view: View) -> str:
        return _("{name} joins the cast", name=view.name(self.npc.id))


class NpcMoved(PublicEvent):
    npc: str
    place: str | None
    arrives: bool

    def apply(self, state: State) -> State:
        return state.put(_placed(state, state.get(Npc, self.npc), self.place))

    def tell(self, view: View) -> str:
        name = view.name(self.npc)
        return (
            _("{name} arrives", name=name) if self.arrives else _("{name} is elsewhere", name=name)
        )


class PlaceAdded(PublicEvent):
    place: Place

    def apply(self, state: State) -> State:
        return state.add(self.place)

    def tell(self, view: View) -> str:
        return _("A new place: {name}", name=view.name(self.place.id))


class Revealed(PublicEvent):
    thing: str

    def apply(self, state: State) -> State:
        return state.change(Revealable, self.thing, hidden=False)

    def tell(self, view: View) -> str:
        return _("Revealed: {name}", name=view.name(self.thing))


class SceneMoved(PublicEvent):
    place: str

    def apply(self, state: State) -> State:
        need(not state.get(Place, self.place).hidden, _("That place is still hidden."))
        state = state.put(campaign(state).but(place=self.place))
        for npc in state.all(Npc):
            if npc.here != (npc.place == self.place):
                state = state.put(npc.but(here=not npc.here))
        return state

    def tell(self, view: View) -> str:
        return _("The scene moves to {name}", name=view.name(self.place))


def made_up(turn: Turn, name: Text, about: Text = "", *, hidden: bool = False) -> NpcAdded:
    need(not is_blank(name), _("Something that this needs was left empty."))
    place = campaign(turn.state).place
    return NpcAdded(
        npc=Npc(id=turn.new_id("npc"), name=name, about=about, hidden=hidden, place=place)
    )


class AddNpc(AnyonesCommand):
    name: Filled
    about: Typed = ""
    hidden: bool = False

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_gm if self.hidden else super().may_send(seat, state)

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield made_up(turn, self.name, self.about, hidden=self.hidden)


class MoveNpc(GmCommand):
    npc: str
    place: Blankable[str] = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        if turn.state.get(Npc, self.npc).place != self.place:
            arrives = self.place == campaign(turn.state).place
            yield NpcMoved(npc=self.npc, place=self.place, arrives=arrives)


class AddPlace(GmCommand):
    name: Filled
    about: Typed = ""
    hidden: bool = False

    def decide(self, turn: Turn) -> Iterator[Event]:
        place = Place(id=turn.new_id("place"), name=self.name, about=self.about, hidden=self.hidden)
        yield PlaceAdded(place=place)


class Reveal(GmCommand):
    thing: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        if turn.state.get(Revealable, self.thing).hidden:
            yield Revealed(thing=self.thing)


class MoveScene(GmCommand):
    place: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        if self.place != campaign(turn.state).place:
            yield from Reveal(thing=self.place).decide(turn)
            yield SceneMoved(place=self.place)
