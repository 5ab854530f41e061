"""What the lab is made of: a question, the settings that it takes, and an answer with a chart."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from legendry.rules.registry import part_of
from legendry.rules.rulebook import Rulebook
from legendry.rules.shelf import Item
from legendry.words import _


@dataclass(frozen=True)
class Setting:
    name: str
    """The name of the argument of `Question.answer` that it sets."""
    label: str
    start: int
    options: Mapping[int, str] | None = None
    """The label of each value. With None, the setting is a checkbox."""
    slides: bool = False
    """Whether to show a slider instead of a list, which suits a run of numbers."""


@dataclass(frozen=True)
class Series:
    """One part of every bar. Its tone gives it a pattern as well as a colour."""

    label: str
    tone: Literal["good", "mixed", "bad", "rest"]


@dataclass(frozen=True)
class Bar:
    label: str
    chances: Sequence[Fraction]
    """One chance for each series. They add up to 1."""
    picked: bool = False
    """Whether this is the bar that the answer's sentence is about."""
    note: str = ""
    """Further figures, which are shown under the label."""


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
    on_items: Callable[[Sequence[Item]], list[Question]] = lambda packed: []
    """The questions about what a pack can add to, given the items from packs."""


def questions_of(game: str, packed: Sequence[Item] = ()) -> list[Question]:
    """The game's questions, in the current language."""
    lab = part_of(game, "lab", Lab)
    return [*lab.questions(), *lab.on_items(packed)]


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


def with_complement(chance: Fraction) -> tuple[Fraction, Fraction]:
    return chance, 1 - chance
