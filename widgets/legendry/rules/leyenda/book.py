"""The rule entries of Leyenda, read from `entries/`."""

from pathlib import Path
from typing import Literal

from legendry.rules.refusal import need
from legendry.rules.rulebook import Rule, Rulebook, RuleEntry, read_topics
from legendry.words import Text, _


class Ability(RuleEntry):
    kind: Literal["ability"]


class IntentClass(RuleEntry):
    kind: Literal["class"]


class DirectorsMove(RuleEntry):
    kind: Literal["move"]


RULES = Rulebook(
    read_topics(Path(__file__).parent / "entries", Rule | Ability | IntentClass | DirectorsMove)
)

ABILITIES = tuple(ability.id for ability in RULES.all(Ability))
ABILITY_DICE = tuple(RULES["ability-dice"].numbers.values())
"""The sides of the dice that a new character shares out, largest first."""


def choices_of(entry: str) -> dict[str, Text]:
    return {choice.id: choice.text for choice in RULES[entry].choices}


def choice(entry: str, id: str) -> Text:
    """The wording of one item in an entry's list."""
    choices = choices_of(entry)
    need(id in choices, _("That is not one of the choices."))
    return choices[id]
