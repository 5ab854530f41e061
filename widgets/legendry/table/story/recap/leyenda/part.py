"""The changes that turn a legend, and the questions that it has yet to answer."""

from collections.abc import Iterator

from legendry.rules.events import Event
from legendry.rules.leyenda.heroes.strikes import StrikesChanged
from legendry.rules.leyenda.legend.acts import PhaseEntered
from legendry.rules.leyenda.legend.interludes import PremiseRuled, Rewritten
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import scenes_of_act
from legendry.rules.leyenda.roles.chorus import PrincipleRegarded
from legendry.rules.leyenda.rolling import DiceThrown
from legendry.rules.leyenda.scenario.npcs import Npc, NpcFateChanged
from legendry.rules.leyenda.tests.consequences import InfluenceAnswered
from legendry.rules.state import View
from legendry.table.story.recap.stakes import NOTABLE, PASSING, TURNING, Attempt, Stakes, Thread
from legendry.words import _, listed


def _worth(event: Event, view: View) -> float | None:
    match event:
        case PremiseRuled():
            return TURNING if event.answered else None if event.answer else 0
        case NpcFateChanged() | PrincipleRegarded(regard="broken"):
            return TURNING
        case InfluenceAnswered() | PrincipleRegarded(regard="bent"):
            return NOTABLE
        case StrikesChanged(disables=True) | Rewritten() | PhaseEntered(phase="introduction"):
            return PASSING
    return None


def _attempt(event: Event) -> Attempt | None:
    if not isinstance(event, DiceThrown) or event.plan.opposed:
        return None
    side = event.plan.sides[0]
    return Attempt(side.characters, str(side.intent), side.aimed_at, is_aim=True)


def _threads(view: View, since: int) -> Iterator[Thread]:
    now = legend(view)
    if waiting := scenes_of_act(view, "cliffhanger")[-2:]:
        scenes = listed(view.name(scene.id) for scene in waiting)
        yield Thread(_("Left on a cliffhanger: {scene}", scene=scenes))
    if now.premise and not now.answered and now.phase in ("act", "interlude"):
        yield Thread(_("Our legend asks: {premise}", premise=now.premise), is_background=True)


def _present(view: View) -> list[str]:
    return [npc.id for npc in view.all(Npc) if not (npc.hidden or npc.eliminated)]


PART = Stakes(worth=_worth, attempt=_attempt, threads=_threads, present=_present)
