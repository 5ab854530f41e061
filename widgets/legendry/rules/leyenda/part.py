"""Leyenda."""

from legendry.rules.game import Game
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.decisions.listing import decisions
from legendry.rules.leyenda.heroes.character_import import BringHero
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.kinds import COMMANDS, EVENTS, THINGS
from legendry.rules.leyenda.legend.guide import FollowGuide, our_guides
from legendry.rules.leyenda.legend.opening import BeginLegend, BeginReadyMade, ready_made
from legendry.rules.leyenda.roles.prompts import our_prompts
from legendry.rules.leyenda.scenario.npcs import AddPeople
from legendry.rules.leyenda.scenario.scenarios import Background, our_pack, outline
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
    follow_guide=FollowGuide,
    rules_met=rules_met,
    characters=party,
    content=lambda: (our_pack(), outline(), ready_made(), our_prompts(), *our_guides()),
    roll_told=roll_told,
    decisions=decisions,
    in_play=lambda view: [one.passage() for one in view.all(Background)],
)
