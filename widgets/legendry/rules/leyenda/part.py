"""Leyenda."""

from legendry.rules.game import Game
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.chair.decisions import decisions
from legendry.rules.leyenda.chair.running import RunningHere
from legendry.rules.leyenda.heroes.character_import import BringHero
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.kinds import COMMANDS, EVENTS, THINGS
from legendry.rules.leyenda.legend.guide import FollowGuide, our_guide
from legendry.rules.leyenda.legend.opening import (
    BeginLegend,
    BeginReadyMade,
    SeatHeroes,
    TakeAdventure,
)
from legendry.rules.leyenda.legend.staging import sequel
from legendry.rules.leyenda.roles.prompts import our_prompts
from legendry.rules.leyenda.scenario.npcs import AddPeople
from legendry.rules.leyenda.scenario.scenarios import Background, outline
from legendry.rules.leyenda.tests.rules_met import rules_met
from legendry.rules.leyenda.tests.telling import roll_told
from legendry.rules.registry import cover_of

PART = Game(
    cover=cover_of("leyenda"),
    rules=RULES,
    commands=COMMANDS,
    events=EVENTS,
    things=THINGS,
    ready_made=BeginReadyMade,
    empty=BeginLegend,
    arrive=BringHero,
    add_listed=AddPeople,
    take_story=TakeAdventure,
    seat_heroes=SeatHeroes,
    follow_guide=FollowGuide,
    rules_met=rules_met,
    characters=party,
    content=lambda: (outline(), our_prompts(), our_guide()),
    roll_told=roll_told,
    sequel=sequel,
    running=RunningHere,
    decisions=decisions,
    in_play=lambda view: [one.passage() for one in view.all(Background)],
)
