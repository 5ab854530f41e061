"""The rule entries of Legend of the Elements, read from `entries/`."""

from pathlib import Path
from typing import Literal

from legendry.rules.elements.moves.shape import BasicMove
from legendry.rules.rulebook import Rule, Rulebook, RuleEntry, read_topics
from legendry.words import Text


class Stat(RuleEntry):
    kind: Literal["stat"]


class TierRule(RuleEntry):
    kind: Literal["tier"]
    gist: Text


RULES = Rulebook(read_topics(Path(__file__).parent / "entries", Rule | Stat | TierRule | BasicMove))

STATS = tuple(stat.id for stat in RULES.all(Stat))
