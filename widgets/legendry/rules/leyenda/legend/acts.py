"""The shape of play: from the Scenario through Acts and Interludes to the end of the legend."""

from collections.abc import Iterator

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.heroes.strikes import due_a_rest, strikes_healed
from legendry.rules.leyenda.legend.interludes import TraitProposed
from legendry.rules.leyenda.legend.legend import Phase, during, in_act, legend
from legendry.rules.leyenda.legend.scenes import scenes_of_act
from legendry.rules.leyenda.roles.questions import ChorusQuestion, QuestionClosed, open_questions
from legendry.rules.leyenda.scenario.scenarios import Background
from legendry.rules.leyenda.tests.closing import close_scene, what_closing_drops
from legendry.rules.leyenda.tests.test import Test, declared_by
from legendry.rules.refusal import Refusal, Unconfirmed, need
from legendry.rules.state import State, View
from legendry.rules.table_settings import house_rule
from legendry.rules.telling import Telling
from legendry.words import _


def left_out(state: State) -> list[Character]:
    """The PCs who have yet to do anything in this Act. Setting up a Test counts as something."""
    act = legend(state).act
    return [pc for pc in party(state) if pc.last_act < act and not declared_by(state, pc.id)]


def who_is_left_out(state: State) -> str:
    names = state.names(pc.id for pc in left_out(state))
    return _("No Scene yet in this Act for {names}.", names=names) if names else ""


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
            need(
                now.answered is not None,
                _("The Chorus has not said yet whether the Premise is answered."),
            )
            need(
                now.answered == (to == "epilogue"),
                _("That does not fit what the Chorus said about the Premise."),
            )
        case "epilogue":
            for pc in party(state):
                need(pc.final_scene is not None, _("{name} has no last scene yet.", name=pc.name))
                need(pc.archetype, _("{name} has no Archetype yet.", name=pc.name))
            need(now.pattern, _("The legend has no Pattern yet."))


def is_ready_for(state: State, phase: Phase) -> bool:
    """Whether all that the present phase asks for has been done, so that it can lead to this."""
    try:
        _need_ready(state, phase)
    except Refusal:
        return False
    return True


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

    def tell(self, view: View) -> str | Telling:
        if self.phase == "introduction":
            return Telling("scene", str(legend(view).introduction), RULES.name("introduction"))
        if self.phase == "bonds":
            return Telling("note", _("Everyone is here, and it is time for Bonds"), minor=True)
        if self.phase == "told":
            return _("So the legend is told.")
        if self.phase == "interlude":
            return Telling("scene", "", RULES.name("interlude"))
        if self.phase != "act":
            return Telling("chapter", "", RULES.name("epilogue"))
        act = _("Act {number}", number=self.act)
        return Telling("chapter", "", act, begins_play=self.act == 1)


def _enter(state: State, phase: Phase, *after: Phase) -> Event:
    now = during(state, *after)
    return PhaseEntered(was=now.phase, phase=phase, act=now.act + (phase == "act"))


class BeginIntroduction(GmCommand):
    """Finish preparing the Scenario, and begin the Introduction."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield _enter(turn.state, "introduction", "scenario")


class CallForBonds(GmCommand):
    """Go on from making characters to their Bonds."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield _enter(turn.state, "bonds", "introduction")


def _ask_before_leaving(state: State, proposed: list[str]) -> None:
    traits, rests = state.names(proposed), state.names(pc.id for pc in due_a_rest(state))
    warnings = (
        traits and _("A new Legendary Trait for {names} waits for your answer.", names=traits),
        rests and _("No Strike has been healed by rest yet for {names}.", names=rests),
    )
    if traits or rests:
        go_on = _("Skip that, and go on") if rests else _("Keep the old one, and go on")
        raise Unconfirmed(" ".join(filter(None, warnings)), go_on)


class LeavingInterlude(GmCommand):
    """A command that ends an Interlude, after asking about whatever is still open in it."""

    act: int | None = None
    """The Act that has just been played, so that a late tap ends no later Interlude."""
    anyway: bool = False
    """Go on even though a rest is due or a new Trait waits for an answer. The Trait is refused."""

    def tidy_up(self, turn: Turn) -> Iterator[Event]:
        state = turn.state
        in_act(state, self.act)
        proposed = [pc.id for pc in party(state) if pc.proposed_trait]
        if legend(state).phase == "interlude" and not self.anyway:
            _ask_before_leaving(state, proposed)
        yield from (TraitProposed(character=id, text="") for id in proposed)


class BeginAct(LeavingInterlude):
    """Begin the next Act."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from self.tidy_up(turn)
        yield _enter(turn.state, "act", "introduction", "bonds", "interlude")


class EndAct(GmCommand):
    """End the Act, closing its Scenes, and begin the Interlude."""

    act: int | None = None
    leaving_out: bool = False
    """End it even though a PC has had no part in it."""
    anyway: bool = False
    """End it even though a PC was left out or something in its Scenes is open, which is dropped."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        during(turn.state, "act")
        in_act(turn.state, self.act)
        scenes = scenes_of_act(turn.state, "open", "cliffhanger")
        warnings = (
            "" if self.leaving_out else who_is_left_out(turn.state),
            what_closing_drops(turn.state, scenes),
        )
        if any(warnings) and not self.anyway:
            go_on = _("Skip that, and end the Act") if warnings[1] else _("End the Act anyway")
            raise Unconfirmed(" ".join(filter(None, warnings)), go_on)
        for scene in scenes:
            yield from close_scene(turn, scene)
        yield _enter(turn.state, "interlude", "act")
        if house_rule(turn.state, RULES["recovery"]) == "all":
            for pc in party(turn.state):
                yield from (
                    strikes_healed(pc.id, id, count) for id, count in pc.strikes.items() if count
                )


class BeginEpilogue(LeavingInterlude):
    """Begin the Epilogue, once the Chorus has ruled that the Premise is answered."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from self.tidy_up(turn)
        yield _enter(turn.state, "epilogue", "interlude")


class EndLegend(GmCommand):
    """End the legend, once its Epilogue is complete."""

    anyway: bool = False
    """End it even though a question to the Chorus is open, which is dropped."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield _enter(turn.state, "told", "epilogue")
        if open_questions(turn.state) and not self.anyway:
            reason = _("The Chorus has yet to answer a question.")
            raise Unconfirmed(reason, _("Skip that, and go on"))
        yield from (QuestionClosed(question=one.id) for one in turn.state.all(ChorusQuestion))
