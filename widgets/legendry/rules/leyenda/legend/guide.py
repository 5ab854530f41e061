"""The Director's guide: the adventure's own cues, if the table has one, and those for any Scenario.

In `content/guide.yaml`, a page's id is a phase of the legend, or `scene` for any open Scene.
"""

from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from typing import Literal

from legendry.rules.adventure.cues import (
    Cues,
    cue_of,
    likeness,
    open_approaches,
    page_cues,
    scene_cues,
    secrets_here,
    way_cues,
    words_of,
)
from legendry.rules.adventure.scenes import Beats, Page
from legendry.rules.adventure.staging import Deed
from legendry.rules.commands import Command, Turn
from legendry.rules.events import Event
from legendry.rules.guide import (
    Advice,
    Cue,
    Follow,
    FollowCue,
    Guidance,
    Guide,
    by_section,
    read_aloud,
    was_followed,
)
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.declaring import JudgeTest
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.legend.acts import (
    BeginAct,
    BeginEpilogue,
    CallForBonds,
    EndAct,
    EndLegend,
)
from legendry.rules.leyenda.legend.interludes import RuleOnPremise
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.pacing import act_is_full, has_written_acts
from legendry.rules.leyenda.legend.scenes import current_scene, scenes_of_act
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.leyenda.legend.written_prices import prices_for, tell_price
from legendry.rules.leyenda.roles.questions import ask_the_chorus
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.scenario.scenarios import CONTENT
from legendry.rules.leyenda.tests.closing import CloseScene
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.state import State
from legendry.words import Text, _

Step = Literal[
    "close-scene", "bonds", "act", "interlude", "answered", "unanswered", "epilogue", "end"
]
Condition = Literal[
    "answered", "unanswered", "several-heroes", "a-scene", "act-is-full", "written-acts"
]


def _is_met(state: State, condition: Condition, staged: StagedHere | None) -> bool:
    match condition:
        case "answered" | "unanswered":
            return legend(state).answered is (condition == "answered")
        case "several-heroes":
            return len(party(state)) > 1
        case "a-scene":
            return bool(scenes_of_act(state))
        case "act-is-full":
            return act_is_full(state, staged)
        case "written-acts":
            return has_written_acts(staged)


class DirectorsAdvice(Advice):
    when: tuple[Condition, ...] = ()
    unless: tuple[Condition, ...] = ()
    step: Step | None = None
    """A step that moves the legend on."""
    asks_chorus: bool = False
    """Whether the words that it reads aloud are put to the Chorus as a question."""

    def command(self, anyway: bool) -> Command | None:
        match self.step:
            case "bonds":
                return CallForBonds()
            case "act":
                return BeginAct(anyway=anyway)
            case "interlude":
                return EndAct(anyway=anyway)
            case "answered" | "unanswered":
                return RuleOnPremise(answered=self.step == "answered")
            case "epilogue":
                return BeginEpilogue(anyway=anyway)
            case "end":
                return EndLegend(anyway=anyway)
        return CloseScene(anyway=anyway) if self.step else None

    def follow(self, occasion: str, turn: Turn, anyway: bool) -> Iterator[Event]:
        yield from read_aloud(turn, self.id, self.aloud, occasion)
        if self.asks_chorus:
            yield ask_the_chorus(turn, self.aloud, read_aloud=True)
        if command := self.command(anyway):
            yield from command.decide(turn)


@cache
def our_guide() -> Guide[DirectorsAdvice]:
    return Guide[DirectorsAdvice].shipped(CONTENT / "guide.yaml")


def _any_scenario(state: State, page: str, occasion: str, staged: StagedHere | None) -> Cues:
    found = our_guide().page(page)
    for section, one in found.by_section() if found else ():
        wanted = all(_is_met(state, condition, staged) for condition in one.when)
        barred = any(_is_met(state, condition, staged) for condition in one.unless)
        if wanted and not barred and not was_followed(state, one.id, occasion):
            advice, follow = RULES.say(one.advice), partial(one.follow, occasion)
            cue = Cue(one.id, advice, str(one.aloud), follow, button=str(one.button))
            yield section, cue._replace(hurdle=one.command(anyway=True))


def _put_to_the_chorus(tell: Follow, text: Text, turn: Turn, anyway: bool) -> Iterator[Event]:
    yield from tell(turn, anyway)
    yield ask_the_chorus(turn, text, read_aloud=True)


def _for_the_chorus(staged: StagedHere, page: Page | None, occasion: str) -> Cues:
    section: Literal["read", "ask"] = "ask" if staged.scene else "read"
    for ask in page.chorus if page else ():
        if (cue := cue_of(staged, [ask], occasion=occasion)) and cue.follow:
            follow = partial(_put_to_the_chorus, cue.follow, staged.worded(ask.read))
            yield section, cue._replace(follow=follow)


def _price(staged: StagedHere, deed: Deed, kind: str, beats: Beats, advice: str) -> Cue:
    return Cue(
        f"{kind} {beats[0].id}",
        advice,
        words_of(staged, beats, deed.hero),
        lambda turn, anyway: tell_price(staged.during(turn), turn, deed, kind, beats),
        lambda: (words for beat in beats for words in staged.effects(beat)),
    )


def _judge(command: JudgeTest, turn: Turn, anyway: bool) -> Iterator[Event]:
    return command.decide(turn)


def _written_terms(staged: StagedHere) -> Cues:
    """For a Test that waits for its terms, those of the approach that its Intent is most like."""
    waiting = (one for one in staged.state.all(Test) if one.stage == "declared" and not one.judged)
    approaches = open_approaches(staged, staged.scene) if staged.scene else []
    for test in waiting if approaches else ():
        side = test.plan.sides[0]
        likely = max(approaches, key=partial(likeness, words=str(side.intent)))
        kind, terms = staged.rolled_for(likely)
        if terms and likeness(likely, str(side.intent)):
            judge = JudgeTest(character=side.lead, test=test.id, intent_class=kind or None)
            follow = partial(_judge, judge.but(difficulty=likely.difficulty))
            advice = _("If they were trying this: {what}", what=likely.attempt)
            yield "result", Cue(f"terms {test.id}", advice, follow=follow, button=terms)


def _own_cues(staged: StagedHere, page: Page | None, occasion: str) -> Cues:
    if current_scene(staged.state):
        yield from _written_terms(staged)
        yield from scene_cues(staged, occasion)
        for deed in islice(staged.deeds(), 1):
            for kind, name, beats in prices_for(staged, deed):
                yield "result", _price(staged, deed, kind, beats, name)
        yield from _for_the_chorus(staged, staged.adventure.anywhere, "")
    else:
        yield from page_cues(staged, page, occasion)
    yield from _for_the_chorus(staged, page, occasion)
    if legend(staged.state).phase == "act" and not staged.ending:
        closing = CloseScene(anyway=True) if current_scene(staged.state) else None
        yield from way_cues(staged, closing)


def _own_page(staged: StagedHere) -> Page | None:
    adventure = staged.adventure
    if current_scene(staged.state):
        return staged.scene or adventure.elsewhere
    return {
        "introduction": adventure.beforehand,
        "interlude": adventure.interlude,
        "epilogue": adventure.afterwards,
    }.get(legend(staged.state).phase)


class FollowGuide(FollowCue):
    """Follow a cue in the Director's guide."""

    @classmethod
    def guidance(cls, state: State) -> Guidance | None:
        now, scene = legend(state), current_scene(state)
        id, occasion = ("scene", scene.id) if scene else (now.phase, f"{now.phase}-{now.act}")
        if not (general := our_guide().page(id)):
            return None
        staged = StagedHere.at(state)
        page = _own_page(staged) if staged else None
        own = _own_cues(staged, page, occasion) if staged else ()
        present = (npc for id in (scene.cast if scene else ()) if (npc := state.find(Npc, id)))
        return Guidance(
            occasion,
            RULES.say((page and page.aim) or general.aim),
            by_section([*own, *_any_scenario(state, id, occasion, staged)]),
            secrets_here(staged, present),
        )
