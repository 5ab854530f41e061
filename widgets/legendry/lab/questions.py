"""What the lab is made of: a question, the settings that it takes, and an answer with a chart."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from legendry.rules.registry import part_of
from legendry.rules.rulebook import Rulebook
from legendry.words import _


@dataclass(frozen=True)
class Setting:
    name: str
    """The argument of the answer that it sets."""
    label: str
    start: int
    options: Mapping[int, str] | None = None
    """Without any, it is a box to tick."""
    slides: bool = False
    """Its options are a run of numbers, better on a slider than in a list."""


@dataclass(frozen=True)
class Series:
    """One part of every bar. Its tone gives it a pattern as well as a colour."""

    label: str
    tone: Literal["good", "mixed", "bad", "rest"]


@dataclass(frozen=True)
class Bar:
    label: str
    chances: Sequence[Fraction]
    """One for each series, adding up to 1."""
    picked: bool = False
    """The one that the sentence is about."""


@dataclass(frozen=True)
class Answer:
    sentence: str
    series: Sequence[Series]
    bars: Sequence[Bar]


@dataclass(frozen=True)
class Question:
    id: str
    title: str
    settings: Sequence[Setting]
    answer: Callable[..., Answer]
    assumes: str = ""


@dataclass(frozen=True)
class Lab:
    """`PART` in `lab/<game>/part.py`."""

    questions: Callable[[], list[Question]]


def questions_of(game: str) -> list[Question]:
    """Worded in the language being spoken."""
    return part_of(game, "lab", Lab).questions()


def on_house_rule(
    rules: Rulebook,
    id: str,
    settings: Sequence[Setting],
    answer: Callable[..., Answer],
    assumes: str = "",
) -> Question:
    return Question(
        id, _("House rule: {setting}", setting=rules.name(id)), settings, answer, assumes
    )


def bar_per_choice(
    rules: Rulebook, id: str, chances: Mapping[str, Sequence[Fraction]]
) -> list[Bar]:
    return [Bar(rules.say(choice.text), chances[choice.id]) for choice in rules[id].choices]


def or_not(chance: Fraction) -> tuple[Fraction, Fraction]:
    return chance, 1 - chance
