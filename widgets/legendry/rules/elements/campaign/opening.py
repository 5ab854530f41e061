"""Laying a new table: empty, or with our ready-made cast and their evening."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.elements.campaign.campaign import Campaign
from legendry.rules.elements.campaign.sessions import SessionStarted
from legendry.rules.elements.heroes.creation import CharacterBegun, example_character
from legendry.rules.elements.heroes.known_moves import learn
from legendry.rules.elements.heroes.playbooks import CONTENT, playbook
from legendry.rules.elements.ties.oaths import Oath, OathSworn
from legendry.rules.elements.ties.respect import RespectGained
from legendry.rules.elements.world.adventures import WorldLaid
from legendry.rules.elements.world.cast import Npc, NpcAdded, Place, PlaceAdded, scene_at
from legendry.rules.elements.world.plots import Plot, PlotHatched
from legendry.rules.elements.world.tags import Tag, TagPlaced
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Model
from legendry.rules.seats import SeatAdded, seat_character
from legendry.rules.state import GM, Seat, State, Thing, View
from legendry.rules.table_settings import StoryBegun
from legendry.rules.telling import Telling
from legendry.rules.world.clocks import Clock, ClockStarted, PreparedClock
from legendry.rules.world.handouts import Handout
from legendry.words import Text, later

T = TypeVar("T", bound=Thing)
FIRST_PLACE = later("A crossroads inn")
"""Stands in until a new table has a place of its own, and is no part of its story."""


class Hero(Model):
    id: str
    name: Text
    playbook: str
    array: int = 0
    look: tuple[Text, ...]
    chakras: tuple[Text, ...]
    gear: tuple[Text, ...]
    moves: tuple[str, ...]


class ReadyMade(Model):
    title: Text
    tone: Text
    limits: Text
    characters: tuple[Hero, ...]
    places: tuple[Place, ...]
    npcs: tuple[Npc, ...]
    tags: tuple[Tag, ...]
    oaths: tuple[Oath, ...]
    respect: tuple[tuple[str, str], ...]
    plots: tuple[Plot, ...]
    clocks: tuple[Clock, ...]
    prepared_clocks: tuple[PreparedClock, ...]
    handouts: tuple[Handout, ...]


@cache
def ready_made() -> ReadyMade:
    return ReadyMade.shipped(CONTENT / "stolen-monsoon.yaml")


class CampaignBegun(PublicEvent):
    campaign: Campaign

    def apply(self, state: State) -> State:
        return state.add(self.campaign)

    def tell(self, view: View) -> str | Telling:
        place = view.get(Place, self.campaign.place)
        return "" if place.name == FIRST_PLACE and not place.about else scene_at(view, place.id)


def _begin(story: StoryBegun, campaign: Campaign, places: tuple[Place, ...]) -> Iterator[Event]:
    yield story
    yield CampaignBegun(campaign=campaign)
    yield SeatAdded(seat=Seat(id="seat-mc", name=later("MC"), roles=(GM,)))
    yield from (PlaceAdded(place=place) for place in places)


def lay_the_rest(state: State) -> Iterator[Event]:
    """Whatever the table lacks of what the players have yet to meet."""
    made = ready_made()

    def lacking(things: tuple[T, ...]) -> tuple[T, ...]:
        return tuple(thing for thing in things if not state.has(thing.id))

    places, npcs = lacking(made.places), lacking(made.npcs)
    new = {one.id for one in (*places, *npcs)}
    yield WorldLaid(
        name=made.title,
        places=places,
        npcs=npcs,
        tags=tuple(tag for tag in made.tags if tag.bearer in new),
        clocks=lacking(made.prepared_clocks),
        handouts=lacking(made.handouts),
    )


class BeginCampaign(GmCommand):
    def decide(self, turn: Turn) -> Iterator[Event]:
        place = Place(id=turn.new_id("place"), name=FIRST_PLACE)
        campaign = Campaign(
            place=place.id,
            tone=later("Heroic and hopeful, with room for jokes."),
        )
        yield from _begin(StoryBegun(title=later("A new campaign")), campaign, (place,))


class BeginReadyMade(GmCommand):
    def decide(self, turn: Turn) -> Iterator[Event]:
        made = ready_made()
        campaign = Campaign(place=made.places[0].id, tone=made.tone)
        yield from _begin(StoryBegun(title=made.title, limits=made.limits), campaign, made.places)
        for hero in made.characters:
            book = playbook(turn.state, hero.playbook)
            character = example_character(hero.id, book).but(
                name=hero.name,
                look=hero.look,
                chakras=hero.chakras,
                gear=hero.gear,
                stats=book.stats[hero.array],
                stage="ready",
            )
            yield CharacterBegun(character=character)
            yield from seat_character(turn, hero.id)
            for move in hero.moves:
                yield from learn(turn, hero.id, move)
        yield from (NpcAdded(npc=npc) for npc in made.npcs)
        yield from (TagPlaced(tag=tag) for tag in made.tags)
        yield from (OathSworn(oath=oath) for oath in made.oaths)
        yield from (RespectGained(giver=giver, receiver=to) for giver, to in made.respect)
        yield from (PlotHatched(plot=plot) for plot in made.plots)
        yield from (ClockStarted(clock=clock) for clock in made.clocks)
        yield from lay_the_rest(turn.state)
        yield SessionStarted(number=1)
