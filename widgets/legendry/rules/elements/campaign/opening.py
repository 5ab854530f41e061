"""Setting up a new table: empty, with a story, or with the ready-made story and its heroes."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.adventure.adventure import Adventure, Hero
from legendry.rules.adventure.beginning import SeatStoryHeroes, TakeStory, titled
from legendry.rules.adventure.laying import own_ids
from legendry.rules.adventure.script import Script
from legendry.rules.adventure.shelf import ready_made
from legendry.rules.commands import GmCommand, Turn
from legendry.rules.elements.campaign.campaign import Campaign, campaign
from legendry.rules.elements.campaign.laying import lay_adventure, place_key
from legendry.rules.elements.campaign.sessions import SessionStarted
from legendry.rules.elements.campaign.staging import StagedHere
from legendry.rules.elements.heroes.creation import CharacterBegun, example_character
from legendry.rules.elements.heroes.known_moves import learn
from legendry.rules.elements.heroes.playbooks import from_packs, our_playbook, playbook
from legendry.rules.elements.heroes.ready_heroes import sheet_of
from legendry.rules.elements.ties.oaths import Oath, OathSworn
from legendry.rules.elements.ties.respect import RespectGained
from legendry.rules.elements.world.cast import Place, PlaceAdded, scene_at
from legendry.rules.events import Event, PublicEvent
from legendry.rules.overrides import set_to
from legendry.rules.refusal import need
from legendry.rules.seats import SeatAdded, seat_character
from legendry.rules.shelf import not_replaced_by
from legendry.rules.state import GM, Seat, State, View
from legendry.rules.table_settings import StoryBegun
from legendry.rules.telling import Telling
from legendry.rules.world.cast import File
from legendry.words import _, later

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


def _begin(story: StoryBegun, campaign: Campaign) -> Iterator[Event]:
    yield story
    yield CampaignBegun(campaign=campaign)
    yield SeatAdded(seat=Seat(id="seat-mc", name=later("MC"), roles=(GM,)))


class BeginCampaign(GmCommand):
    """Set up an empty table, for a group to make its own characters."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        place = Place(id=turn.new_id("place"), name=FIRST_PLACE)
        tone = later("Heroic and hopeful, with room for jokes.")
        story = StoryBegun(title=later("A new campaign"))
        yield from _begin(story, Campaign(place=place.id, tone=tone))
        yield PlaceAdded(place=place)


class SeatHeroes(SeatStoryHeroes):
    """Seat the ready-made heroes of the table's story, with their Oaths and Respect."""

    game: ClassVar[str] = "elements"

    @classmethod
    def heroes_of(cls, adventure: Adventure) -> list[Hero]:
        return [hero for hero in adventure.heroes if hero.playbook]

    @classmethod
    def fits(cls, state: State, hero: Hero) -> bool:
        """A pack may have replaced their playbook with one that lacks their moves."""
        return bool(not_replaced_by(from_packs(state), [our_playbook(hero.playbook)]))

    def seat(self, turn: Turn, script: Script, heroes: list[Hero]) -> Iterator[Event]:
        def id_of(someone: str) -> str:
            id = script.things.get(f"hero:{someone}") or script.things[f"person:{someone}"]
            return id if turn.state.has(id) else ""

        for hero in heroes:
            id, book = script.things[f"hero:{hero.id}"], playbook(turn.state, hero.playbook)
            example = example_character(id, book)
            yield CharacterBegun(character=example.but(**sheet_of(hero, example), stage="ready"))
            yield from seat_character(turn, id)
            for move in hero.moves:
                yield from learn(turn, id, move)
        for hero in heroes:
            for vow in (vow for vow in hero.oaths if id_of(vow.to)):
                id = script.things.get(f"oath:{vow.id}") or turn.new_id("oath")
                oath = Oath(id=id, by=id_of(hero.id), to=id_of(vow.to), text=vow.text)
                yield OathSworn(oath=oath)
        for hero in heroes:
            givers = filter(None, map(id_of, hero.respected_by))
            yield from (RespectGained(giver=giver, receiver=id_of(hero.id)) for giver in givers)


class TakeAdventure(TakeStory):
    """Make an adventure this table's story, and move to its first scene."""

    def take(self, turn: Turn, adventure: Adventure) -> Iterator[Event]:
        now = campaign(turn.state)
        need(not (now.session or turn.state.all(Script)), _("This table has its story already."))
        yield from titled(turn, adventure)
        if adventure.tone:
            yield set_to(now.id, "tone", adventure.tone)
        yield from lay_adventure(turn, adventure)
        if staged := StagedHere.at(turn.state):
            first = adventure.destination(self.scene or adventure.scenes[0].id)
            yield from staged.during(turn).go_to(turn, first, anyway=True)
            if is_unnamed(turn.state.get(Place, now.place)):
                yield from File(thing=now.place, filed="removed").decide(turn)
        if self.with_heroes:
            yield from SeatHeroes().decide(turn)


class BeginReadyMade(GmCommand):
    """Set up the ready-made table, and start its first session.

    All that is on it goes by the ids that the story gives, which programs may rely on.
    """

    def decide(self, turn: Turn) -> Iterator[Event]:
        story = ready_made(turn.game)
        ids, first = own_ids(story), story.scenes[0]
        begun = StoryBegun(title=story.name, limits=story.limits)
        yield from _begin(begun, Campaign(place=ids[place_key(first)], tone=story.tone))
        yield from lay_adventure(turn, story, ids, opens=True)
        yield from SeatHeroes().decide(turn)
        staged = StagedHere(turn.state, turn.state.one(Script), turn)
        yield from staged.arrive(turn, first, first.read)
        yield SessionStarted(number=1)
