"""Splitting the party, cutting between its groups, and bringing it together again."""

from collections.abc import Iterator

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.elements.campaign.campaign import campaign, place_of
from legendry.rules.elements.heroes.characters import Character, party, playing
from legendry.rules.elements.world.cast import (
    MoveScene,
    Place,
    Reveal,
    heroes_at,
    with_scene_at,
)
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.telling import Telling
from legendry.rules.world.whereabouts import Elsewhere
from legendry.words import _


def groups_elsewhere(state: State) -> list[Elsewhere]:
    """The heroes who are away from the scene, by place. Those left longest come first."""
    places = dict.fromkeys(campaign(state).apart.values())
    groups = ((place, heroes_at(state, place)) for place in places)
    return [Elsewhere(place, heroes, CutTo(place=place)) for place, heroes in groups if heroes]


class HeroesSent(PublicEvent):
    characters: tuple[str, ...]
    place: str

    def apply(self, state: State) -> State:
        need(not state.get(Place, self.place).hidden, _("That place is still hidden."))
        sent = {state.get(Character, id).id: self.place for id in self.characters}
        now = campaign(state)
        return with_scene_at(state, now.place, now.apart | sent)

    def tell(self, view: View) -> str:
        place, names = view.name(self.place), view.names(self.characters)
        return _("Now at “{place}”: {names}", place=place, names=names)


class SceneCut(PublicEvent):
    place: str
    characters: tuple[str, ...]
    """The heroes who are there."""

    def apply(self, state: State) -> State:
        now = campaign(state)
        there = all(now.apart.get(id) == self.place for id in self.characters)
        need(there, _("The story has moved on from that."))
        staying = dict.fromkeys(heroes_at(state, now.place), now.place)
        return with_scene_at(state, self.place, now.apart | staying)

    def tell(self, view: View) -> Telling:
        place, names = view.name(self.place), view.names(self.characters)
        title = _("Meanwhile: {place} ({names})", place=place, names=names)
        return Telling("scene", "", title, self.place)


class SendHeroes(GmCommand):
    """Send some heroes to a place, and reveal that place if it is hidden.

    The scene stays where it is, unless that would leave no hero in it.
    """

    characters: tuple[str, ...] = ()
    place: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        state = turn.state
        need(self.characters, _("Choose who goes."))
        named = [playing(state, id).id for id in dict.fromkeys(self.characters)]
        going = tuple(id for id in named if place_of(state, id) != self.place)
        need(going, _("They are there already."))
        yield from Reveal(thing=self.place).decide(turn)
        yield HeroesSent(characters=going, place=self.place)
        if not heroes_at(turn.state, campaign(state).place):
            yield from MoveScene(place=self.place).decide(turn)


class CutTo(GmCommand):
    """Turn the story to the heroes at another place. The others stay where they are."""

    place: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        if self.place != campaign(turn.state).place:
            heroes = heroes_at(turn.state, self.place)
            need(heroes, _("No hero is there now."))
            yield SceneCut(place=self.place, characters=heroes)


def gathering(state: State) -> SendHeroes:
    """The command that brings every hero to the scene."""
    everyone = tuple(hero.id for hero in party(state))
    return SendHeroes(characters=everyone, place=campaign(state).place)
