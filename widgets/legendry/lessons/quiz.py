"""The “what happens now?” questions that end a course. Their answers come from the game's rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from legendry.rules.registry import part_of


@dataclass(frozen=True)
class Question:
    situation: str
    answers: Mapping[str, str]
    """The text of each possible answer, by its id."""
    right: str
    why: str


Asker = Callable[[Random], Question]
"""A function that invents a situation and asks the rules for its result, in the current language.
"""


@dataclass(frozen=True)
class Quizmaster:
    """`PART` in `lessons/<game>/part.py`."""

    askers: Sequence[Asker]


@dataclass
class Quiz:
    """One question from each of the game's askers. The same seed gives the same questions."""

    game: str
    seed: int
    marks: list[bool] = field(default_factory=list)
    """For each earlier question, whether it was answered correctly."""
    given: str | None = None
    """The answer to the present question, or "" if the learner asked to be told."""

    @property
    def askers(self) -> Sequence[Asker]:
        return part_of(self.game, "lessons", Quizmaster).askers

    @property
    def question(self) -> Question | None:
        """The current question, or None once all have been asked."""
        place = len(self.marks)
        if place >= len(self.askers):
            return None
        return self.askers[place](Random(f"{self.seed}:{place}"))

    def answer(self, answer: str) -> None:
        """Record an answer to the current question. Only the first one counts."""
        if self.given is None:
            self.given = answer

    def move_on(self) -> None:
        if self.given is not None and (question := self.question):
            self.marks.append(self.given == question.right)
            self.given = None
