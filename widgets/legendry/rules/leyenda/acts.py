"""The shape of play: from the Scenario through Acts and Interludes to the end of the legend."""

from collections.abc import Iterator

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.characters import Character, party
from legendry.rules.leyenda.chorus import speak_drafts
from legendry.rules.leyenda.closing import close_scene
from legendry.rules.leyenda.legend import Phase, during, legend
from legendry.rules.leyenda.scenarios import Background
from legendry.rules.leyenda.scenes import scenes_of_act
from legendry.rules.leyenda.strikes import healed
from legendry.rules.leyenda.tests import Test, declared_by
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.story import house_rule
from legendry.words import _


def left_out(state: State) -> list[Character]:
    """Those who have yet to do anything in this Act. Setting up a Test counts."""
    act = legend(state).act
    return [pc for pc in party(state) if pc.last_act < act and not declared_by(state, pc.id)]


def _need_cast(state: State) -> None:
    need(party(state), _("Make a character first."))
    for character in state.all(Character):
        need(character.made, _("{name} is still being made.", name=character.name))


def _need_ready(state: State, to: Phase) -> None:
    now = legend(state)
    match now.phase:
        case "scenario":
            need(now.scenario, _("Pick a Scenario first."))
            need(state.all(Background), _("A Scenario needs at least one Background."))
        case "introduction" | "bonds":
            _need_cast(state)
        case "act":
            under_way = [test for test in state.all(Test) if test.stage != "closed"]
            need(
                not (under_way or scenes_of_act(state, "open", "cliffhanger")),
                _("A Scene is still under way."),
            )
        case "interlude":
            _need_cast(state)
            need(now.answered is not None, _("The Chorus has yet to rule on the Premise."))
            need(now.answered == (to == "epilogue"), _("The Chorus has ruled otherwise."))
        case "epilogue":
            for pc in party(state):
                need(pc.final_scene is not None, _("{name} has no last scene yet.", name=pc.name))
                need(pc.archetype, _("{name} has no Archetype yet.", name=pc.name))
            need(now.pattern, _("The legend has no Pattern yet."))


class PhaseEntered(PublicEvent):
    was: Phase
    phase: Phase
    act: int

    def apply(self, state: State) -> State:
        now = during(state, self.was)
        need(
            self.act == now.act + (self.phase == "act"),
            _("That belongs to another part of the legend."),
        )
        _need_ready(state, self.phase)
        now = now.but(phase=self.phase, act=self.act, deed=None, opener=None)
        return state.put(now.but(answered=None, answer="") if self.phase == "act" else now)

    def tell(self, view: View) -> str:
        return {
            "introduction": _("The Introduction begins"),
            "bonds": _("Everyone is here, and it is time for Bonds"),
            "act": _("Act {number} begins", number=self.act),
            "interlude": _("Act {number} ends, and an Interlude begins", number=self.act),
            "epilogue": _("The Epilogue begins"),
        }.get(self.phase, _("The legend is told"))


def _enter(state: State, phase: Phase, *after: Phase) -> Event:
    now = during(state, *after)
    return PhaseEntered(was=now.phase, phase=phase, act=now.act + (phase == "act"))


class BeginIntroduction(GmCommand):
    def decide(self, turn: Turn) -> Iterator[Event]:
        yield _enter(turn.state, "introduction", "scenario")


class CallForBonds(GmCommand):
    def decide(self, turn: Turn) -> Iterator[Event]:
        yield _enter(turn.state, "bonds", "introduction")


class BeginAct(GmCommand):
    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from speak_drafts(turn.state)
        yield _enter(turn.state, "act", "introduction", "bonds", "interlude")


class EndAct(GmCommand):
    anyway: bool = False
    """Even though a PC has been left out."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        during(turn.state, "act")
        missed = turn.state.names(pc.id for pc in left_out(turn.state))
        need(
            self.anyway or not missed,
            _("No Scene yet in this Act for {names}.", names=missed),
        )
        for scene in scenes_of_act(turn.state, "open", "cliffhanger"):
            yield from close_scene(turn, scene)
        yield _enter(turn.state, "interlude", "act")
        if house_rule(turn.state, RULES["recovery"]) == "all":
            for pc in party(turn.state):
                yield from (healed(pc.id, id, count) for id, count in pc.strikes.items() if count)


class BeginEpilogue(GmCommand):
    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from speak_drafts(turn.state)
        yield _enter(turn.state, "epilogue", "interlude")


class EndLegend(GmCommand):
    def decide(self, turn: Turn) -> Iterator[Event]:
        yield _enter(turn.state, "told", "epilogue")
