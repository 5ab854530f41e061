"""Setting up a new table: empty, or with the ready-made story and its heroes."""

from collections.abc import Iterator
from typing import TypeVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.elements.campaign.campaign import Campaign
from legendry.rules.elements.campaign.sessions import SessionStarted
from legendry.rules.elements.campaign.stories import ShippedStory, ready_made
from legendry.rules.elements.heroes.creation import CharacterBegun, example_character
from legendry.rules.elements.heroes.known_moves import learn
from legendry.rules.elements.heroes.playbooks import playbook
from legendry.rules.elements.ties.oaths import OathSworn
from legendry.rules.elements.ties.respect import RespectGained
from legendry.rules.elements.world.adventures import WorldLaid
from legendry.rules.elements.world.cast import NpcAdded, Place, PlaceAdded, scene_at
from legendry.rules.elements.world.plots import PlotHatched
from legendry.rules.elements.world.tags import TagPlaced
from legendry.rules.events import Event, PublicEvent
from legendry.rules.seats import SeatAdded, seat_character
from legendry.rules.state import GM, Seat, State, Thing, View
from legendry.rules.table_settings import StoryBegun
from legendry.rules.telling import Telling
from legendry.rules.world.clocks import ClockStarted
from legendry.words import later

T = TypeVar("T", bound=Thing)
FIRST_PLACE = later("Where the story begins")
"""What a new table's first place is called until the MC names it."""
FORMER_FIRST_PLACE = later("A crossroads inn")
"""What older saves call it."""


def is_unnamed(place: Place) -> bool:
    """Whether a place is only the stand-in for the first, which is no part of the story."""
    return place.name in (FIRST_PLACE, FORMER_FIRST_PLACE) and not place.about


class CampaignBegun(PublicEvent):
    campaign: Campaign

    def apply(self, state: State) -> State:
        return state.add(self.campaign)

    def tell(self, view: View) -> str | Telling:
        place = view.get(Place, self.campaign.place)
        return "" if is_unnamed(place) else scene_at(view, place.id)


def _begin(story: StoryBegun, campaign: Campaign, places: tuple[Place, ...]) -> Iterator[Event]:
    yield story
    yield CampaignBegun(campaign=campaign)
    yield SeatAdded(seat=Seat(id="seat-mc", name=later("MC"), roles=(GM,)))
    yield from (PlaceAdded(place=place) for place in places)


def add_what_is_missing(state: State, story: ShippedStory) -> Iterator[Event]:
    """Add, still hidden, the story's places, people, clocks and handouts that the table lacks."""

    def lacking(things: tuple[T, ...]) -> tuple[T, ...]:
        return tuple(thing for thing in things if not state.has(thing.id))

    places, npcs = lacking(story.places), lacking(story.npcs)
    new = {one.id for one in (*places, *npcs)}
    yield WorldLaid(
        name=story.title,
        places=places,
        npcs=npcs,
        tags=tuple(tag for tag in story.tags if tag.bearer in new),
        clocks=lacking(story.prepared_clocks),
        handouts=lacking(story.handouts),
    )


class BeginCampaign(GmCommand):
    """Set up an empty table, for a group to make its own characters."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        place = Place(id=turn.new_id("place"), name=FIRST_PLACE)
        campaign = Campaign(
            place=place.id,
            tone=later("Heroic and hopeful, with room for jokes."),
        )
        yield from _begin(StoryBegun(title=later("A new campaign")), campaign, (place,))


class BeginReadyMade(GmCommand):
    """Set up the ready-made table, and start its first session."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        story = ready_made()
        campaign = Campaign(place=story.places[0].id, tone=story.tone)
        yield from _begin(
            StoryBegun(title=story.title, limits=story.limits), campaign, story.places
        )
        for hero in story.characters:
            book = playbook(turn.state, hero.playbook)
            character = example_character(hero.id, book).but(
                name=hero.name,
                pronouns=hero.pronouns,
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
        yield from (NpcAdded(npc=npc) for npc in story.npcs)
        yield from (TagPlaced(tag=tag) for tag in story.tags)
        yield from (OathSworn(oath=oath) for oath in story.oaths)
        yield from (RespectGained(giver=giver, receiver=to) for giver, to in story.respect)
        yield from (PlotHatched(plot=plot) for plot in story.plots)
        yield from (ClockStarted(clock=clock) for clock in story.clocks)
        yield from add_what_is_missing(turn.state, story)
        yield SessionStarted(number=1)
