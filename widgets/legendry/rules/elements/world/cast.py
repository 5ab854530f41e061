"""The MC's people and places, which stay hidden until revealed."""

from collections.abc import Generator, Iterator
from typing import ClassVar

from legendry.rules.commands import AnyonesCommand, GmCommand, Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Blankable
from legendry.rules.refusal import need
from legendry.rules.shelf import slug
from legendry.rules.state import Public, Seat, Secret, State, View
from legendry.rules.telling import Telling, Weight
from legendry.rules.world.cast import CastMember, listed_of
from legendry.rules.world.pasted_lists import AddListed
from legendry.words import Filled, Shipped, Text, Words, _, is_blank, later


class Revealable(CastMember):
    def revealed(self) -> Event:
        return Revealed(thing=self.id)


class Place(Revealable):
    pictured = "scene"

    def added(self) -> Event:
        return PlaceAdded(place=self)

    def in_the_scene(self, state: State) -> bool:
        return campaign(state).place == self.id


class Npc(Revealable):
    pictured = "face"
    speaks = True
    place: Secret[str | None] = None
    here: Public[bool] = False
    """Whether `place` is the scene's, which is all that players learn of it."""

    def added(self) -> Event:
        return NpcAdded(npc=self)


def npcs_here(state: State) -> list[Npc]:
    return [npc for npc in listed_of(state, Npc) if npc.here and not npc.hidden]


def people(state: State) -> list[Character | Npc]:
    """Everyone that the players know of: those in the scene first."""
    elsewhere = [npc for npc in listed_of(state, Npc) if not (npc.here or npc.hidden)]
    return [*npcs_here(state), *party(state), *elsewhere]


def is_in_the_story(someone: Character | Npc) -> bool:
    """Whether someone is among `people`."""
    if isinstance(someone, Character):
        return someone.playing
    return someone.filed == "listed" and not someone.hidden


def person(state: State, id: str | None) -> Character | Npc:
    return state.find(Character, id) or state.get(Npc, id)


def _placed(state: State, npc: Npc, place: str | None) -> Npc:
    if place:
        state.get(Place, place)
    return npc.but(place=place, here=place == campaign(state).place)


def scene_at(view: View, place: str) -> Telling:
    about = view.get(Place, place).about
    return Telling("scene", RULES.say(about), view.name(place), place, typed=isinstance(about, str))


class NpcAdded(PublicEvent):
    weight: ClassVar[Weight] = "rules"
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
    weight: ClassVar[Weight] = "bookkeeping"
    place: Place

    def apply(self, state: State) -> State:
        return state.add(self.place)

    def tell(self, view: View) -> str:
        return _("A new place: {name}", name=view.name(self.place.id))


class Revealed(PublicEvent):
    retells: ClassVar[bool] = True
    thing: str

    def apply(self, state: State) -> State:
        return state.change(Revealable, self.thing, hidden=False)

    def tell(self, view: View) -> Telling:
        name, about = view.name(self.thing), str(view.get(Revealable, self.thing).about)
        text = (
            _("{line}: {words}", line=name, words=about)
            if about
            else _("Revealed: {name}", name=name)
        )
        return Telling("note", text, about=self.thing, minor=not about)


class SceneMoved(PublicEvent):
    place: str

    def apply(self, state: State) -> State:
        need(not state.get(Place, self.place).hidden, _("That place is still hidden."))
        state = state.put(campaign(state).but(place=self.place))
        for npc in state.all(Npc):
            if npc.here != (npc.place == self.place):
                state = state.put(npc.but(here=not npc.here))
        return state

    def tell(self, view: View) -> Telling:
        return scene_at(view, self.place)


def improvise_npc(turn: Turn, name: Text, about: Text = "", *, hidden: bool = False) -> NpcAdded:
    need(not is_blank(name), _("Something that this needs was left empty."))
    place = campaign(turn.state).place
    return NpcAdded(
        npc=Npc(id=turn.new_id("npc"), name=name, about=about, hidden=hidden, place=place)
    )


def find_or_improvise_npc(turn: Turn, name: Text) -> Generator[Event, None, str]:
    """The id of whoever the players know by that name, or else of a new NPC."""
    for someone in people(turn.state):
        if slug(name) in (slug(someone.name), slug(str(someone.name))):
            return someone.id
    yield (newcomer := improvise_npc(turn, name))
    return newcomer.npc.id


class AddNpc(AnyonesCommand):
    """Add an NPC to the present scene. Only the MC may add a hidden one."""

    name: Filled
    about: Words = ""
    hidden: bool = False

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_gm if self.hidden else super().may_send(seat, state)

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield improvise_npc(turn, self.name, self.about, hidden=self.hidden)


class MoveNpc(GmCommand):
    """Move an NPC to a place, or to no place."""

    npc: str
    place: Blankable[str] = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        if turn.state.get(Npc, self.npc).place != self.place:
            arrives = self.place == campaign(turn.state).place
            yield NpcMoved(npc=self.npc, place=self.place, arrives=arrives)


class AddPlace(GmCommand):
    """Add a place to the Cast."""

    name: Filled
    about: Words = ""
    hidden: bool = False

    def decide(self, turn: Turn) -> Iterator[Event]:
        place = Place(id=turn.new_id("place"), name=self.name, about=self.about, hidden=self.hidden)
        yield PlaceAdded(place=place)


class Reveal(GmCommand):
    """Reveal a hidden person or place to the players."""

    thing: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        if turn.state.get(Revealable, self.thing).hidden:
            yield Revealed(thing=self.thing)


class MoveScene(GmCommand):
    """Move the scene to another place, and reveal that place if it is hidden."""

    place: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        if self.place != campaign(turn.state).place:
            yield from Reveal(thing=self.place).decide(turn)
            yield SceneMoved(place=self.place)


class AddPeopleOrPlaces(AddListed):
    """Add a pasted list of NPCs or places, all hidden."""

    kinds: ClassVar[dict[str, tuple[Shipped, type[CastMember]]]] = {
        "npc": (later("People"), Npc),
        "place": (later("Places"), Place),
    }
