"""The “what happens now?” questions that end a course. The rules make them and mark them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from legendry.rules.registry import part_of


@dataclass(frozen=True)
class Question:
    situation: str
    answers: Mapping[str, str]
    """Each one's wording, by its id."""
    right: str
    why: str


Asker = Callable[[Random], Question]
"""Makes up a situation, and asks the rules what comes of it, in the language being spoken."""


@dataclass(frozen=True)
class Quizmaster:
    """`PART` in `lessons/<game>/part.py`."""

    askers: Sequence[Asker]


@dataclass
class Quiz:
    """One question from each of the game's askers. A seed gives the same ones."""

    game: str
    seed: int
    marks: list[bool] = field(default_factory=list)
    """Whether each question that has been left behind was answered rightly."""
    given: str | None = None
    """The answer to the present question, or "" if the learner asked to be told."""

    @property
    def askers(self) -> Sequence[Asker]:
        return part_of(self.game, "lessons", Quizmaster).askers

    @property
    def question(self) -> Question | None:
        """None once they have all been asked."""
        place = len(self.marks)
        if place >= len(self.askers):
            return None
        return self.askers[place](Random(f"{self.seed}:{place}"))

    def answer(self, answer: str) -> None:
        """Only the first answer counts."""
        if self.given is None:
            self.given = answer

    def move_on(self) -> None:
        if self.given is not None and (question := self.question):
            self.marks.append(self.given == question.right)
            self.given = None
