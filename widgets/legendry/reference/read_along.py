"""The lessons to read: each is played on a practice table, and the page shows what its log said."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass

from legendry.lessons import Lesson, Practice, Step
from legendry.lessons.table import FalseClaim
from legendry.reference.examples import log_lines
from legendry.rules.refusal import Refusal


@dataclass(frozen=True)
class Passage:
    step: Step
    logged: list[str]


def _passages(practice: Practice, lesson: Lesson) -> Iterator[Passage]:
    """Play each step of a lesson, stopping before any that a changed rule has made untrue."""
    table = practice.table
    with suppress(Refusal, FalseClaim):
        practice.go_to(lesson)
        for step in lesson.steps:
            before = table.history.newest
            table.play([step], lesson.seat)
            entries = table.entries(table.history.newest - before)
            yield Passage(step, log_lines(entries, table.view(lesson.seat)))


def read_along(game: str) -> list[tuple[Lesson, list[Passage]]]:
    practice = Practice(game)
    with closing(practice.table):
        return [(lesson, list(_passages(practice, lesson))) for lesson in practice.course.lessons]
