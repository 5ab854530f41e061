"""Legend of the Elements."""

from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.opening import BeginCampaign, BeginReadyMade, ready_made
from legendry.rules.elements.heroes.characters import sheets
from legendry.rules.elements.heroes.playbooks import from_the_book, our_pack
from legendry.rules.elements.kinds import COMMANDS, EVENTS, THINGS
from legendry.rules.game import Game
from legendry.rules.registry import cover_of

PART = Game(
    cover=cover_of("elements"),
    rules=RULES,
    commands=COMMANDS,
    events=EVENTS,
    things=THINGS,
    ready_made=BeginReadyMade,
    empty=BeginCampaign,
    characters=sheets,
    content=lambda: (our_pack(), from_the_book(), ready_made()),
)
