"""One learner's progress through a lesson, on a practice table."""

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
    """Something that the learner did in place of the step, and that the table accepted."""

    entry: Entry
    lost: bool
    """Whether it made the rest of the lesson untrue, so that the table must be reset."""


class Practice:
    """Follows the commands that are sent to `table`, and advances when one completes the step."""

    def __init__(self, game: str) -> None:
        self.course = course_of(game)
        self.lesson = self.course.lessons[0]
        self.done = 0
        self.detour: Detour | None = None
        self.changed: Callable[[], None] = lambda: None
        """Called after each of the learner's commands has been checked against the step."""
        self.table = self._scripted_table()
        self.table.on_command = self._check_command
        self._start_step(0)

    def __repr__(self) -> str:
        return f"Practice({self.summary()})"

    def summary(self) -> str:
        return f"{self.lesson.id}, {self.done} of {len(self.lesson.steps)} steps done"

    @property
    def step(self) -> Step | None:
        """The step to do now, or None once the lesson is complete."""
        return next(iter(self.lesson.steps[self.done :]), None)

    @property
    def last_step(self) -> Step | None:
        return self.lesson.steps[self.done - 1] if self.done else None

    def go_to(self, lesson: Lesson, done: int = 0) -> None:
        """Reset the table to where the lesson's script leaves it after `done` steps."""
        self.lesson, self.done = lesson, max(0, min(done, len(lesson.steps)))
        self._start_step(self.done)
        self.table.replace_with(self._scripted_table())

    def _scripted_table(self) -> PracticeTable:
        table = cast(PracticeTable, PracticeTable.quick_start(self.course.id))
        table.run_commands([*self.course.setup, *self.lesson.setup])
        table.play(self.lesson.steps[: self.done], self.lesson.seat)
        return table

    def _start_step(self, done: int) -> None:
        self.done, self.detour = done, None
        self.table.faces = self.step.learner.dice if self.step else ()

    def _check_command(self, command: Command | Undo, entry: Entry) -> None:
        """Complete the step, or record a detour.

        A command of the right kind completes it if the rest of the script can still be played.
        """
        step, seat = self.step, self.lesson.seat
        if step is None:
            return
        later = self.lesson.steps[self.done + 1 :]
        asked = {} if step.claims else step.learner.args
        fits = type(command).__name__ == step.learner.do and asked.items() <= dict(command).items()
        if fits and self.table.could_play(later, seat, step):
            self.table.finish_step(step)
            self._start_step(self.done + 1)
        else:
            self.detour = Detour(entry, lost=not self.table.could_play([step, *later], seat))
        self.changed()
