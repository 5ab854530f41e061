"""The lessons to read: each is played on a practice table, and the page shows what its log said."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass

from legendry.lessons import Lesson, Practice, Step
from legendry.lessons.table import Untrue
from legendry.rules.refusal import Refusal
from legendry.table.telling import tell


@dataclass(frozen=True)
class Passage:
    step: Step
    logged: list[str]


def _passages(practice: Practice, lesson: Lesson) -> Iterator[Passage]:
    """If a changed rule has made a step untrue, the lesson ends before it."""
    table = practice.table
    with suppress(Refusal, Untrue):
        practice.go_to(lesson)
        for step in lesson.steps:
            before = table.history.newest
            table.play([step], lesson.seat)
            entries = table.entries(table.history.newest - before)
            events = (event for entry in entries for event in entry.events if not event.quiet)
            yield Passage(step, "\n".join(tell(events, table.view(lesson.seat))).splitlines())


def read_along(game: str) -> list[tuple[Lesson, list[Passage]]]:
    practice = Practice(game)
    with closing(practice.table):
        return [(lesson, list(_passages(practice, lesson))) for lesson in practice.course.lessons]
