"""Legend of the Elements."""

from legendry.rules.elements import (  # noqa: F401  Loading a module makes its commands known.
    backstory,
    chakras,
    counters,
    creation,
    fortune,
    improvements,
    outcomes,
    plots,
    promises,
    rolling,
    sessions,
    truths,
    upgrades,
)
from legendry.rules.elements.book import RULES
from legendry.rules.elements.characters import sheets
from legendry.rules.elements.opening import BeginCampaign, BeginReadyMade, ready_made
from legendry.rules.elements.playbooks import from_the_book, our_pack
from legendry.rules.game import Game, cover_of

GAME = Game(
    cover=cover_of("elements"),
    rules=RULES,
    ready_made=BeginReadyMade,
    empty=BeginCampaign,
    characters=sheets,
    content=lambda: (our_pack(), from_the_book(), ready_made()),
)
