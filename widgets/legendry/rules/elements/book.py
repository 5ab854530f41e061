"""The rule entries of Legend of the Elements, read from `entries/`."""

from pathlib import Path
from typing import Literal

from legendry.rules.elements.moves import BasicMove
from legendry.rules.rulebook import Entry, Rule, Rulebook, read_topics
from legendry.words import Text


class Stat(Entry):
    kind: Literal["stat"]


class TierRule(Entry):
    kind: Literal["tier"]
    gist: Text


RULES = Rulebook(read_topics(Path(__file__).parent / "entries", Rule | Stat | TierRule | BasicMove))

STATS = tuple(stat.id for stat in RULES.all(Stat))
