"""Splits the log into sections, each with the state of the table at that time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from legendry.rules.events import Event
from legendry.rules.state import State
from legendry.table.entries import Entry
from legendry.table.history import fold

SECTION_LENGTH = 150
"""The number of entries after which a long chapter is split, at the start of the next action."""


@dataclass(frozen=True)
class Bookmark:
    """A place in the log from which reading can resume."""

    after: int = 0
    chapter: Event | None = None
    """The event that opened the chapter which continues here, or None if a new one starts."""
    state: State = field(default_factory=State)
    chapter_line: str = ""
    """The key of the line that heads that chapter."""


@dataclass
class Section:
    """A chapter, or part of a long one. It is one page on the screen."""

    start: Bookmark
    entries: list[Entry] = field(default_factory=list)
    state: State = field(default_factory=State)
    """The state at the end of the section, from which its names and descriptions are taken."""

    def events(self) -> Iterator[Event]:
        return (event for entry in self.entries for event in entry.events)


def sections(
    entries: Iterator[Entry],
    start: Bookmark,
    opens_chapter: Callable[[Event], bool],
    closes_chapter: Callable[[Event], bool],
) -> Iterator[Section]:
    section, chapter, state, closed = Section(start), start.chapter, start.state, False
    heading = start.chapter_line
    for entry in entries:
        opening = next(filter(opens_chapter, entry.events), None)
        full = len(section.entries) >= (2 * SECTION_LENGTH if entry.cause else SECTION_LENGTH)
        # Whatever comes before the first chapter is in the same section as it.
        if section.entries and ((opening and chapter) or full):
            yield section
            section = Section(
                Bookmark(entry.number - 1, None if opening else chapter, state, heading)
            )
            closed = False
        if opening:
            chapter, heading = opening, f"{entry.number}-{entry.events.index(opening)}"
        state = fold(state, entry, ())
        section.entries.append(entry)
        section.state = section.state if closed else state
        closed = closed or any(map(closes_chapter, entry.events))
    yield section
