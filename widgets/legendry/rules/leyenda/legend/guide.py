"""The Director's guide to the Scenario that the table plays.

A page's id is a phase of the legend, the id of one of the Scenario's prompts, or `scene` for a
page that applies in every Scene.
"""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from legendry.rules.commands import Command, Turn
from legendry.rules.events import Event
from legendry.rules.guide import BaseCue, FollowCue, Guidance, Guide, guidance_from, pages_for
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
from legendry.rules.leyenda.legend.scenes import (
    OpenScene,
    current_scene,
    scenes_of_act,
    unused_prompts,
)
from legendry.rules.leyenda.roles.questions import ask_the_chorus
from legendry.rules.leyenda.scenario.scenarios import CONTENT, ScenePrompt
from legendry.rules.leyenda.tests.closing import CloseScene
from legendry.rules.state import State
from legendry.words import Shipped, Text

Step = Literal[
    "close-scene", "bonds", "act", "interlude", "answered", "unanswered", "epilogue", "end"
]


def _source_id(*texts: Text) -> str:
    """The id of the Scenario or prompt of ours that any of this wording was copied from."""
    contexts = (text.context for text in texts if isinstance(text, Shipped))
    return next(contexts, "").partition(".")[0]


def _unused_prompt(state: State, id: str) -> ScenePrompt | None:
    return next(
        (one for one in unused_prompts(state) if _source_id(one.name, one.about) == id), None
    )


class Cue(BaseCue):
    opens: str = ""
    """The id of a prompt to open as a Scene, with every PC in it. The open Scene closes first."""
    step: Step | None = None
    """A step that moves the legend on."""
    asks_chorus: bool = False
    """Whether the words that it reads aloud are put to the Chorus as a question."""

    def is_met(self, state: State, condition: str) -> bool:
        """A condition is one of the words below, or the id of a prompt that has been played."""
        now = legend(state)
        if condition in ("answered", "unanswered"):
            return now.answered is (condition == "answered")
        if condition == "several-heroes":
            return len(party(state)) > 1
        if condition in ("a-scene", "three-scenes"):
            return len(scenes_of_act(state)) >= (1 if condition == "a-scene" else 3)
        return _unused_prompt(state, condition) is None

    def possible(self, state: State) -> bool:
        return not self.opens or _unused_prompt(state, self.opens) is not None

    def _command(self, state: State, anyway: bool) -> Command | None:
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
        closes = (self.step or self.opens) and current_scene(state)
        return CloseScene(anyway=anyway) if closes else None

    def hurdle(self, state: State) -> Command | None:
        return self._command(state, anyway=True)

    def after_reading(self, turn: Turn, anyway: bool) -> Iterator[Event]:
        if self.asks_chorus:
            yield ask_the_chorus(turn, self.aloud, read_aloud=True)
        if command := self._command(turn.state, anyway):
            yield from command.decide(turn)
        if self.opens and (prompt := _unused_prompt(turn.state, self.opens)):
            cast = tuple(pc.id for pc in party(turn.state))
            yield from OpenScene(prompt=prompt.id, cast=cast).decide(turn)


@cache
def our_guides() -> tuple[Guide[Cue], ...]:
    return Guide[Cue].all_in(CONTENT / "guides")


class FollowGuide(FollowCue):
    """Follow a cue in the Director's guide."""

    @classmethod
    def guidance(cls, state: State) -> Guidance | None:
        now, scene = legend(state), current_scene(state)
        pages = pages_for(_source_id(now.premise, now.introduction, now.community), our_guides())
        ids = [_source_id(scene.name, scene.about), "scene"] if scene else [now.phase]
        return guidance_from(state, pages, ids, scene.id if scene else f"{now.phase}-{now.act}")
