"""What belongs to the whole legend, and the phases that it passes through."""

from typing import Annotated, Literal

from pydantic import Field

from legendry.rules.leyenda.tests.dice import Outcome
from legendry.rules.model import Model
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.state import Public, PublicThing, Secret, State
from legendry.words import Text, _, later

Phase = Literal["scenario", "introduction", "bonds", "act", "interlude", "epilogue", "told"]


class Deed(Model):
    """The last thing that a PC did in this Scene, for the Chorus to take up."""

    character: str
    intent: Text = ""
    outcome: Outcome | None = None
    lender: str | None = None
    """The id of the PC whose Legendary Trait helped."""


class Legend(PublicThing):
    id: Public[str] = "legend"
    scenario: Public[str] = ""
    """The id of the Scenario that was copied onto the table, once one has been."""
    introduction: Annotated[Public[Text], Editable(later("Introduction"), long=True)] = ""
    community: Annotated[Public[Text], Editable(later("The community"), needed=True)] = ""
    premise: Annotated[Public[Text], Editable(later("Premise"), needed=True, long=True)] = ""
    special_rules: Annotated[Public[Text], Editable(later("Special Rules"), long=True)] = ""
    secrets: Annotated[Secret[Text], Editable(later("What is really going on"), long=True)] = ""
    phase: Public[Phase] = "scenario"
    act: Public[int] = 0
    opener: Public[str | None] = None
    """The PC whose Player has been handed the next Scene."""
    deed: Public[Deed | None] = None
    answered: Public[bool | None] = None
    """The Chorus's verdict on the Premise, once given in this Interlude."""
    answer: Public[Text] = ""
    pattern: Public[Text] = ""
    last_words: Public[dict[str, int]] = Field(default_factory=dict)
    """For each matter that can be ruled on or told anew, the entry that last did so."""


def legend(state: State) -> Legend:
    return state.one(Legend)


def during(state: State, *phases: Phase) -> Legend:
    """The legend, provided that it is in one of these phases."""
    now = legend(state)
    need(now.phase in phases, _("That belongs to another part of the legend."))
    return now


def in_act(state: State, act: int | None) -> None:
    """Refuses a command that names an Act, once the legend has gone on to another."""
    need(act in (None, legend(state).act), _("That belongs to another part of the legend."))


def phase_label(state: State) -> str:
    """A few words that say which part of the legend is being played."""
    now = legend(state)
    return {
        "scenario": _("Choosing a Scenario"),
        "introduction": _("Introduction"),
        "bonds": _("Introduction"),
        "act": _("Act {number}", number=now.act),
        "interlude": _("Interlude after Act {number}", number=now.act),
        "epilogue": _("Epilogue"),
        "told": _("The legend is told"),
    }[now.phase]
