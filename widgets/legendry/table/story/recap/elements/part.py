"""The changes that turn a campaign, and the Oaths and wounds that outlast an evening."""

from collections.abc import Iterator
from typing import Any

from legendry.rules.elements.campaign.opening import CampaignBegun
from legendry.rules.elements.heroes.chakras import ChakraClaimed
from legendry.rules.elements.heroes.characters import PresenceChanged, party
from legendry.rules.elements.moves.promises import Promised
from legendry.rules.elements.rolling import DiceLanded
from legendry.rules.elements.ties.oaths import Oath, OathEnded, OathSworn
from legendry.rules.elements.ties.respect import RespectGained, RespectLost
from legendry.rules.elements.world.cast import Revealed, SceneMoved, npcs_here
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
    made_in,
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


def _present(view: View) -> list[str]:
    return [npc.id for npc in npcs_here(view)]


def _parts_of(oath: Oath, view: View) -> dict[str, Any]:
    return {"name": view.name(oath.by), "other": view.name(oath.to), "oath": oath.text}


def _threads(view: View, since: int) -> Iterator[Thread]:
    """The latest Oaths of earlier evenings, and then the heroes' Severe Tags."""
    for oath in [one for one in view.all(Oath) if made_in(one.id) < since][-MOST_OATHS:]:
        text = _("Earlier, {name} swore to {other}: “{oath}”", **_parts_of(oath, view))
        yield Thread(text, made_in(oath.id), is_background=True)
    for hero in party(view):
        for tag in tags_on(view, hero.id):
            if tag.severity == "severe":
                text = _("{name} is in a bad way: {tag}", name=view.name(hero.id), tag=tag.text)
                yield Thread(text, tag.entry)


def _promise(event: Event, view: View) -> str:
    if not isinstance(event, OathSworn):
        return ""
    return _("{name} swears to {other}: “{oath}”", **_parts_of(event.oath, view))


PART = Stakes(worth=_worth, attempt=_attempt, threads=_threads, present=_present, promise=_promise)
