"""The MC's people and places, which stay hidden until revealed."""

from collections.abc import Generator, Iterator
from typing import ClassVar

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import AnyonesCommand, GmCommand, Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import Campaign, campaign, place_of
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Blankable
from legendry.rules.refusal import need
from legendry.rules.shelf import slug
from legendry.rules.state import Public, Seat, Secret, State, View
from legendry.rules.telling import Telling, Weight
from legendry.rules.world.cast import CastMember, NonPlayer, listed_of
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
        return campaign(state).place == self.id or bool(heroes_at(state, self.id))


class Npc(Revealable, NonPlayer):
    place: Secret[str | None] = None
    here: Public[bool] = False
    """Whether `place` is the scene's, which players may learn."""
    seen_at: Public[str | None] = None
    """The same as `place` while heroes who are away from the scene are there, and so can tell."""

    def added(self) -> Event:
        return NpcAdded(npc=self)


def heroes_at(state: State, place: str) -> tuple[str, ...]:
    return tuple(hero.id for hero in party(state) if place_of(state, hero.id) == place)


def _is_at(npc: Npc, away_at: str | None) -> bool:
    return npc.seen_at == away_at if away_at else npc.here


def npcs_here(state: State, hero: str | None = None) -> list[Npc]:
    """The NPCs whom the players know to be with that hero, or else in the scene."""
    away_at = campaign(state).apart.get(hero or "")
    return [npc for npc in listed_of(state, Npc) if _is_at(npc, away_at) and not npc.hidden]


def people(state: State, hero: str | None = None) -> list[Character | Npc]:
    """Everyone that the players know of: first those with that hero, or else in the scene."""
    away_at, place = campaign(state).apart.get(hero or ""), place_of(state, hero)
    heroes = sorted(party(state), key=lambda other: place_of(state, other.id) != place)
    elsewhere = [npc for npc in listed_of(state, Npc) if not (_is_at(npc, away_at) or npc.hidden)]
    return [*npcs_here(state, hero), *heroes, *elsewhere]


def is_in_the_story(someone: Character | Npc) -> bool:
    """Whether someone is among `people`."""
    if isinstance(someone, Character):
        return someone.playing
    return someone.filed == "listed" and not someone.hidden


def person(state: State, id: str | None) -> Character | Npc:
    return state.find(Character, id) or state.get(Npc, id)


def _sighting(now: Campaign, place: str | None) -> tuple[bool, str | None]:
    """The `here` and the `seen_at` of an NPC who is at that place."""
    return place == now.place, place if place in now.apart.values() else None


def _placed(state: State, npc: Npc, place: str | None) -> Npc:
    if place:
        state.get(Place, place)
    here, seen_at = _sighting(campaign(state), place)
    return npc.but(place=place, here=here, seen_at=seen_at)


def with_scene_at(state: State, place: str, apart: dict[str, str]) -> State:
    """The state with the scene at a place, and these heroes at places of their own."""
    away = {hero: at for hero, at in apart.items() if at != place}
    now = campaign(state).but(place=place, apart=away)
    state = state.put(now)
    for npc in state.all(Npc):
        if (npc.here, npc.seen_at) != _sighting(now, npc.place):
            state = state.put(_placed(state, npc, npc.place))
    return state


def scene_at(view: View, place: str) -> Telling:
    about = view.get(Place, place).about
    return Telling("scene", RULES.say(about), view.name(place), place, typed=isinstance(about, str))


class NpcAdded(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    npc: Npc

    def apply(self, state: State) -> State:
        return state.add(_placed(state, self.npc, self.npc.place))

    def tell(self, view: View) -> str:
        return _("{name} joined the Cast", name=view.name(self.npc.id))


class NpcMoved(PublicEvent):
    npc: str
    place: str | None
    arrives: bool

    def apply(self, state: State) -> State:
        return state.put(_placed(state, state.get(Npc, self.npc), self.place))

    def tell(self, view: View) -> str | Telling:
        name = view.name(self.npc)
        if not self.arrives:
            return _("{name} went elsewhere", name=name)
        words = _("{name} arrived", name=name)
        # When Legendry runs the game, a passage of the story brings them in.
        return Telling("note", words, minor=True) if chair_of(view) else words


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
        return with_scene_at(state, self.place, campaign(state).apart)

    def tell(self, view: View) -> Telling:
        return scene_at(view, self.place)


def improvise_npc(
    turn: Turn, name: Text, about: Text = "", *, hidden: bool = False, beside: str | None = None
) -> NpcAdded:
    """A new NPC, who is `beside` that hero or else in the scene."""
    need(not is_blank(name), _("Something that this needs was left empty."))
    place = place_of(turn.state, beside)
    return NpcAdded(
        npc=Npc(id=turn.new_id("npc"), name=name, about=about, hidden=hidden, place=place)
    )


def find_or_improvise_npc(turn: Turn, name: Text, hero: str) -> Generator[Event, None, str]:
    """The id of whoever the players know by that name, or else of a new NPC beside the hero."""
    for someone in people(turn.state, hero):
        if slug(name) in (slug(someone.name), slug(str(someone.name))):
            return someone.id
    yield (newcomer := improvise_npc(turn, name, beside=hero))
    return newcomer.npc.id


class AddNpc(AnyonesCommand):
    """Add an NPC to the present scene. Only the MC may hide them or give them a want."""

    name: Filled
    about: Words = ""
    wants: Words = ""
    hidden: bool = False

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_gm if self.hidden or self.wants else super().may_send(seat, state)

    def decide(self, turn: Turn) -> Iterator[Event]:
        added = improvise_npc(turn, self.name, self.about, hidden=self.hidden)
        yield added.but(npc=added.npc.but(wants=self.wants))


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


class BringIn(GmCommand):
    """Bring an NPC into the scene, and reveal them if they are hidden."""

    npc: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        hidden = turn.state.get(Npc, self.npc).hidden
        moves = MoveNpc(npc=self.npc, place=campaign(turn.state).place).decide(turn)
        # A hidden NPC's reveal is told, so their arrival need not be.
        yield from (move.but(in_secret=hidden) for move in moves)
        yield from Reveal(thing=self.npc).decide(turn)


class MoveScene(GmCommand):
    """Move the scene and its heroes to another place, and reveal that place if it is hidden."""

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
