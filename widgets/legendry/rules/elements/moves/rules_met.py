"""Which rules an event brings into the story, for a seat that has yet to meet them."""

from collections.abc import Iterator

from legendry.rules.chair.chair import Attempted, ChairTaken
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.sessions import SessionStarted
from legendry.rules.elements.heroes.chakras import ChakraClaimed
from legendry.rules.elements.heroes.chi import ChiGained
from legendry.rules.elements.heroes.creation import CharacterFinished
from legendry.rules.elements.heroes.fortune import FortuneSpent
from legendry.rules.elements.heroes.improvements import Improved
from legendry.rules.elements.outcomes import RollLocked
from legendry.rules.elements.rolling import DiceLanded
from legendry.rules.elements.rolls import BREAK_OATH, HELP
from legendry.rules.elements.ties.oaths import OathEnded, OathSworn
from legendry.rules.elements.ties.respect import RespectGained, RespectLost
from legendry.rules.elements.upgrades import Upgraded
from legendry.rules.elements.world.plots import PoolSpent
from legendry.rules.elements.world.tags import TagPlaced, TagThreatened
from legendry.rules.events import Event
from legendry.rules.world.clocks import ClockStarted, ClockTicked

ALWAYS: dict[type[Event], str] = {
    CharacterFinished: "playbooks",
    SessionStarted: "making-moves",
    TagThreatened: "fortune",
    FortuneSpent: "fortune",
    OathSworn: "oaths",
    RespectGained: "respect",
    RespectLost: "respect",
    ChakraClaimed: "chakras",
    Improved: "improvement",
    PoolSpent: "mc-chi",
    ChairTaken: "no-game-master",
    ClockStarted: "story-clocks",
    ClockTicked: "story-clocks",
}


def rules_met(event: Event) -> Iterator[str]:
    match event:
        case DiceLanded():
            yield from [event.plan.move] if event.plan.move in (HELP, BREAK_OATH) else ()
            yield event.tier
        case RollLocked() if event.plan.move in RULES:  # Its result and upgrades are told first.
            yield event.plan.move
        case Attempted():
            yield "making-moves"
        case ChiGained() if event.source != "miss":  # The line for a miss speaks of its Chi.
            yield from ("chi", "chakras")
        case Upgraded():
            yield from ("tag-upgrade", "chi") if event.upgrade.by == "chi" else ["respect-upgrade"]
        case TagPlaced():
            yield "severity" if event.tag.severity else "tags"
        case OathEnded(how="fulfilled"):
            yield "fulfil-oath"
        case _other if type(event) in ALWAYS:
            yield ALWAYS[type(event)]
