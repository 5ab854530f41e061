"""Leyenda."""

from legendry.rules.game import Game, cover_of
from legendry.rules.leyenda import (  # noqa: F401  Loading a module makes its commands known.
    amending,
    consequences,
    directing,
    epilogue,
    interludes,
)
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.characters import party
from legendry.rules.leyenda.opening import BeginLegend, BeginReadyMade, ready_made
from legendry.rules.leyenda.prompts import our_prompts
from legendry.rules.leyenda.scenarios import our_pack, outline

GAME = Game(
    cover=cover_of("leyenda"),
    rules=RULES,
    ready_made=BeginReadyMade,
    empty=BeginLegend,
    characters=party,
    content=lambda: (our_pack(), outline(), ready_made(), our_prompts()),
)
