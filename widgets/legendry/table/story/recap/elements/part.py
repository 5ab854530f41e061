"""The changes that turn a campaign, and the Oaths and wounds that outlast an evening."""

from collections.abc import Iterator

from legendry.rules.elements.campaign.opening import CampaignBegun
from legendry.rules.elements.heroes.chakras import ChakraClaimed
from legendry.rules.elements.heroes.characters import PresenceChanged, party
from legendry.rules.elements.moves.promises import Promised
from legendry.rules.elements.rolling import DiceLanded
from legendry.rules.elements.ties.oaths import Oath, OathEnded, OathSworn
from legendry.rules.elements.ties.respect import RespectGained, RespectLost
from legendry.rules.elements.world.cast import Revealed, SceneMoved
from legendry.rules.elements.world.splitting import HeroesSent
from legendry.rules.elements.world.tags import TagPlaced, tags_on
from legendry.rules.elements.world.truths import TruthEstablished
from legendry.rules.events import Event
from legendry.rules.state import View
from legendry.table.story.recap.stakes import (
    NOTABLE,
    PASSING,
    TURNING,
    VITAL,
    Attempt,
    Stakes,
    Thread,
)
from legendry.words import _

MOST_OATHS = 2


def _worth(event: Event, view: View) -> float | None:
    match event:
        case PresenceChanged(presence="dead" | "retired"):
            return VITAL
        case OathEnded() | OathSworn():
            return TURNING
        case TruthEstablished():
            return NOTABLE if view.has(event.truth.id) else 0
        case Promised() | RespectGained() | RespectLost():
            return NOTABLE
        case ChakraClaimed():
            return NOTABLE if event.claim.trouble else 0
        case CampaignBegun() | SceneMoved() | Revealed() | HeroesSent() | TagPlaced():
            return PASSING
    return None


def _attempt(event: Event) -> Attempt | None:
    if not isinstance(event, DiceLanded):
        return None
    return Attempt((event.character,), event.plan.doing, event.plan.target)


def _sworn_in(oath: Oath) -> int:
    """The entry that made an Oath, as its id gives it, or 0 if it came with the table."""
    return next((int(part) for part in oath.id.split("-") if part.isdecimal()), 0)


def _threads(view: View, since: int) -> Iterator[Thread]:
    """The evening's Oaths, or else the latest older one, and then the heroes' Severe Tags."""
    oaths = view.all(Oath)[-MOST_OATHS:]
    for oath in [one for one in oaths if _sworn_in(one) >= since] or oaths[-1:]:
        words = {"name": view.name(oath.by), "other": view.name(oath.to), "oath": oath.text}
        yield Thread(_("An Oath still binds {name} to {other}: “{oath}”", **words), _sworn_in(oath))
    for hero in party(view):
        for tag in tags_on(view, hero.id):
            if tag.severity == "severe":
                text = _("{name} is in a bad way: {tag}", name=view.name(hero.id), tag=tag.text)
                yield Thread(text, tag.entry)


PART = Stakes(worth=_worth, attempt=_attempt, threads=_threads)
