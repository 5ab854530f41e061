"""The events of Leyenda that only formats 1 and 2 made."""

import re
from collections.abc import Sequence
from typing import ClassVar

from legendry.rules.events import Event, PublicEvent
from legendry.rules.kinds import Kinds
from legendry.rules.leyenda.legend.epilogue import FinalSceneTold
from legendry.rules.leyenda.legend.interludes import PremiseRuled
from legendry.rules.leyenda.legend.legend import during
from legendry.rules.leyenda.roles.chorus import ChorusSpoke, chorus
from legendry.rules.leyenda.rolling import DiceThrown
from legendry.rules.leyenda.tests.intents import AVOID
from legendry.rules.leyenda.tests.test import Side
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.table.migrations.leyenda.retired_wording import REWORDED
from legendry.table.migrations.leyenda.stories import with_its_story
from legendry.table.migrations.pictures.keeping import PicturesKept
from legendry.table.migrations.rewriting import changing_events, given, in_turn, renamed
from legendry.table.old_formats import OldFormats
from legendry.words import Shipped, _

_WIZARD_STEPS = re.compile(r'"step": ?\d+, ?(?:"steps": ?\{[^{}]*\}, ?)?(?="judged")')


def _without_wizard_steps(line: str) -> str:
    """Format 1 saved how far each player had read through a guided roll."""
    return _WIZARD_STEPS.sub("", line)


class CommentDrafted(PublicEvent):
    """Format 1 saved the Chorus's half-written comments. The browser keeps drafts now."""

    weight: ClassVar[Weight] = "bookkeeping"
    seat: str
    text: str

    def apply(self, state: State) -> State:
        during(state, "interlude")
        return state

    def tell(self, view: View) -> str:
        return _("The Chorus writes a comment")


def _speak_drafts(state: State, events: Sequence[Event]) -> list[Event]:
    """Put in the story each drafted comment that the end of its Interlude would have spoken."""
    drafts: dict[str, str] = {}
    for event in events:
        if isinstance(event, CommentDrafted):
            drafts[event.seat] = event.text
        elif isinstance(event, ChorusSpoke):
            drafts = {seat: text for seat, text in drafts.items() if text != event.text}
    return [
        ChorusSpoke(text=text, variation=chorus(state).variation, name=chorus(state).name)
        for text in dict.fromkeys(filter(None, drafts.values()))
    ]


class Format2DiceThrown(DiceThrown):
    """Until format 3, pending Strikes counted as Tested only by a Test to Avoid or Reduce."""

    chance_counts_charm: bool = False

    def sides_facing_threats(self) -> Sequence[Side]:
        return [side for side in self.plan.sides if side.intent_class == AVOID]


class Format2FinalSceneTold(FinalSceneTold):
    """Until format 3 this did not say which entry held it, so its line cannot be corrected."""

    entry: int = 0

    @property
    def spoken(self) -> str:
        return ""


class Format2PremiseRuled(PremiseRuled):
    """Until format 3 this did not say which entry held it, so its line cannot be corrected."""

    entry: int = 0
    act: int = 0

    @property
    def spoken(self) -> str:
        return ""


PART = OldFormats(
    rewrites={
        1: _without_wizard_steps,
        2: in_turn(
            with_its_story,
            changing_events(
                DiceThrown=renamed("Format2DiceThrown"),
                FinalSceneTold=renamed("Format2FinalSceneTold"),
                PremiseRuled=renamed("Format2PremiseRuled"),
                ArchetypeNamed=given(entry=0),
                PatternNamed=given(entry=0),
            ),
        ),
    },
    events=Kinds[Event](
        {
            "CommentDrafted": CommentDrafted,
            "Format2DiceThrown": Format2DiceThrown,
            "Format2FinalSceneTold": Format2FinalSceneTold,
            "Format2PremiseRuled": Format2PremiseRuled,
            "PicturesKept": PicturesKept,
        }
    ),
    wording=(
        Shipped(
            context="prompts.chorus",
            source="{name} has met their match. How do the people of {community} divide?",
        ),
        Shipped(
            context="prompts.chorus",
            source="“{intent}.” {name} managed it."
            " What do the people of {community} expect of them next?",
        ),
        Shipped(
            context="prompts.chorus",
            source="Act {act} has yet to hear from {waiting}. Where were they last seen?",
        ),
        Shipped(
            context="prompts.chorus",
            source="{waiting} has done nothing yet in Act {act}."
            " Who comes looking for them, and why?",
        ),
        *REWORDED,
    ),
    left_unfinished=_speak_drafts,
)
