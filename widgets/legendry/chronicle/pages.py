"""The chronicle one page at a time, for a screen that is redrawn at every tap."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from datetime import tzinfo

from legendry.chronicle.blocks import Block, Figures
from legendry.chronicle.edition import Edition, KeptSummary
from legendry.chronicle.log_reader import Bookmark, Section
from legendry.chronicle.narrator import narrator_of
from legendry.chronicle.retelling import Choices
from legendry.chronicle.tally import Tally
from legendry.table import Table
from legendry.words import SOURCE_LANGUAGE

REPORTED_EVERY = 2000
"""The number of entries that are read between two reports of progress."""


@dataclass(frozen=True)
class Page:
    number: int
    of: int
    blocks: tuple[Block | Figures, ...]


class Pages:
    """A table's chronicle as pages.

    Entries that are too old to undo are read only once, and a bookmark is kept for each such page.
    """

    def __init__(
        self, table: Table, seat: str, progress: Callable[[float | None], None] = lambda done: None
    ) -> None:
        """In a long reading, `progress` is called with the share done, and finally with None."""
        self._table, self._seat, self._progress = table, seat, progress
        self._settled: list[Bookmark] = []
        self._tally = Tally()
        self._summaries: dict[int, KeptSummary] = {}
        self._resume = Bookmark()

    @property
    def opens_at(self) -> int | None:
        """The page to show first: 1 for a finished story, and otherwise None for the latest."""
        over = narrator_of(self._table.game.id).is_over(self._table.view(self._seat))
        return 1 if over else None

    def page(
        self,
        number: int | None,
        choices: Choices,
        language: str = SOURCE_LANGUAGE,
        zone: tzinfo | None = None,
    ) -> Page:
        """The page with this number, or the latest for None. Call it inside `speaking`."""
        edition = Edition(self._table, self._seat, choices, language, zone, self._summaries)
        recent = self._catch_up(edition)
        starts = [*self._settled, *(section.start for section in recent)]
        number = min(max(1, number or len(starts)), len(starts))
        if number > len(self._settled):
            section = recent[number - len(self._settled) - 1]
        else:
            section = next(edition.sections(starts[number - 1], until=starts[number].after))

        blocks: list[Block | Figures] = [*edition.opening()] if number == 1 else []
        blocks += [*edition.continued_heading(section), *edition.told(section)]
        if number == len(starts):
            tally = deepcopy(self._tally)
            for unsettled in recent:
                edition.count(tally, unsettled)
            blocks += edition.closing(tally)
        return Page(number, len(starts), tuple(blocks))

    def _catch_up(self, edition: Edition) -> list[Section]:
        """Bookmark the sections that undo can no longer change, and return the rest."""
        recent: list[Section] = []
        newest, reported = edition.history.newest, self._resume.after
        long = newest - reported > REPORTED_EVERY
        for section in edition.sections(self._resume):
            if section.start.after - reported >= REPORTED_EVERY:
                reported = section.start.after
                self._progress(reported / newest)
            if recent and section.start.after < edition.history.settled:
                finished = recent.pop()
                edition.count(self._tally, finished)
                self._settled.append(finished.start)
                self._resume = section.start
            recent.append(section)
        if long:
            self._progress(None)
        return recent
