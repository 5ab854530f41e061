"""One learner's way through a lesson, on a practice table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from legendry.lessons.course import Lesson, Step, course_of
from legendry.lessons.table import PracticeTable
from legendry.rules.commands import Command
from legendry.table import Undo
from legendry.table.entries import Entry


@dataclass(frozen=True)
class Detour:
    """Something that the learner did in place of the step. It has really happened."""

    entry: Entry
    lost: bool
    """Whether the lesson's words would now be untrue, so that the table has to be put back."""


class Practice:
    """Send commands to `table`, as a screen does, and it moves on when a step has been done."""

    def __init__(self, game: str) -> None:
        self.course = course_of(game)
        self.lesson = self.course.lessons[0]
        self.done = 0
        self.detour: Detour | None = None
        self.changed: Callable[[], None] = lambda: None
        """Called after each command of the learner's has been judged."""
        self.table = self._laid()
        self.table.heard = self._judge
        self._arrive(0)

    def __repr__(self) -> str:
        return f"Practice({self.summary()})"

    def summary(self) -> str:
        return f"{self.lesson.id}, {self.done} of {len(self.lesson.steps)} steps done"

    @property
    def step(self) -> Step | None:
        """The one to do now, or None once the lesson is complete."""
        return next(iter(self.lesson.steps[self.done :]), None)

    @property
    def last_step(self) -> Step | None:
        return self.lesson.steps[self.done - 1] if self.done else None

    def go_to(self, lesson: Lesson, done: int = 0) -> None:
        """Lay the table as the script has it after so many steps."""
        self.lesson, self.done = lesson, max(0, min(done, len(lesson.steps)))
        self._arrive(self.done)
        self.table.become(self._laid())

    def _laid(self) -> PracticeTable:
        table = cast(PracticeTable, PracticeTable.quick_start(self.course.id))
        table.obey([*self.course.setup, *self.lesson.setup])
        table.play(self.lesson.steps[: self.done], self.lesson.seat)
        return table

    def _arrive(self, done: int) -> None:
        self.done, self.detour = done, None
        self.table.faces = self.step.learner.dice if self.step else ()

    def _judge(self, command: Command | Undo, entry: Entry) -> None:
        """Any choice will do that leaves the rest of the lesson true, and the rules say which."""
        step, seat = self.step, self.lesson.seat
        if step is None:
            return
        later = self.lesson.steps[self.done + 1 :]
        asked = {} if step.claims else step.learner.args
        fits = type(command).__name__ == step.learner.do and asked.items() <= dict(command).items()
        if fits and self.table.could_play(later, seat, step):
            self.table.conclude(step)
            self._arrive(self.done + 1)
        else:
            self.detour = Detour(entry, lost=not self.table.could_play([step, *later], seat))
        self.changed()
