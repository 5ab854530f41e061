"""Legend of the Elements."""

from itertools import chain

from legendry.rules.chair.decisions import chair_decisions
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.guide import FollowGuide, our_guide
from legendry.rules.elements.campaign.opening import (
    BeginCampaign,
    BeginReadyMade,
    SeatHeroes,
    TakeAdventure,
)
from legendry.rules.elements.campaign.staging import sequel
from legendry.rules.elements.chair.hearing import heard
from legendry.rules.elements.chair.running import RunningHere
from legendry.rules.elements.decisions import decisions
from legendry.rules.elements.heroes.character_import import BringHero
from legendry.rules.elements.heroes.characters import sheets
from legendry.rules.elements.heroes.known_moves import moves_in_play
from legendry.rules.elements.heroes.playbooks import from_the_book, our_pack
from legendry.rules.elements.kinds import COMMANDS, EVENTS, THINGS
from legendry.rules.elements.moves.automatic_results import foregone
from legendry.rules.elements.moves.rules_met import rules_met
from legendry.rules.elements.moves.suggesting import our_consequences
from legendry.rules.elements.moves.telling import roll_told
from legendry.rules.elements.world.cast import AddPeopleOrPlaces
from legendry.rules.game import Game
from legendry.rules.model import Model
from legendry.rules.registry import cover_of


def _content() -> tuple[Model, ...]:
    from legendry.rules.elements.heroes.showcase import our_showcases  # It needs the art kit.

    return our_pack(), our_showcases(), from_the_book(), our_consequences(), our_guide()


PART = Game(
    cover=cover_of("elements"),
    rules=RULES,
    commands=COMMANDS,
    events=EVENTS,
    things=THINGS,
    ready_made=BeginReadyMade,
    empty=BeginCampaign,
    arrive=BringHero,
    add_listed=AddPeopleOrPlaces,
    take_story=TakeAdventure,
    seat_heroes=SeatHeroes,
    follow_guide=FollowGuide,
    rules_met=rules_met,
    characters=sheets,
    content=_content,
    roll_told=roll_told,
    running=RunningHere,
    decisions=lambda view: chain(decisions(view), chair_decisions(view)),
    in_play=moves_in_play,
    sequel=lambda turn, events: chain(sequel(turn, events), heard(turn, events)),
    foregone=foregone,
)
