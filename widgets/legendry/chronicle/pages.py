"""The chronicle a page at a time, for a screen that is painted again at every tap."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from datetime import tzinfo

from legendry.chronicle.blocks import Block, Figures
from legendry.chronicle.edition import Edition
from legendry.chronicle.log_reader import Bookmark, Leaf
from legendry.chronicle.narrator import narrator_of
from legendry.chronicle.retelling import Choices
from legendry.chronicle.tally import Tally
from legendry.table import Table
from legendry.words import SOURCE_LANGUAGE

REPORTED_EVERY = 2000
"""Entries."""


@dataclass(frozen=True)
class Page:
    number: int
    of: int
    blocks: tuple[Block | Figures, ...]


class Pages:
    """Reads what is beyond undo's reach only once, keeping a bookmark to each page of it."""

    def __init__(
        self, table: Table, seat: str, progress: Callable[[float | None], None] = lambda done: None
    ) -> None:
        """`progress` hears how far a long reading has got, and then None."""
        self._table, self._seat, self._progress = table, seat, progress
        self._settled: list[Bookmark] = []
        self._tally = Tally()
        self._resume = Bookmark()

    @property
    def opens_at(self) -> int | None:
        """A finished story is read from its start, and any other at its latest page."""
        over = narrator_of(self._table.game.id).is_over(self._table.view(self._seat))
        return 1 if over else None

    def page(
        self,
        number: int | None,
        choices: Choices,
        language: str = SOURCE_LANGUAGE,
        zone: tzinfo | None = None,
    ) -> Page:
        """The latest, unless `number` names an earlier one. Call it inside `speaking`."""
        edition = Edition(self._table, self._seat, choices, language, zone)
        recent = self._catch_up(edition)
        starts = [*self._settled, *(leaf.start for leaf in recent)]
        number = min(max(1, number or len(starts)), len(starts))
        if number > len(self._settled):
            leaf = recent[number - len(self._settled) - 1]
        else:
            leaf = next(edition.leaves(starts[number - 1], until=starts[number].after))

        blocks: list[Block | Figures] = [*edition.opening()] if number == 1 else []
        blocks += [*edition.carried_on(leaf), *edition.told(leaf)]
        if number == len(starts):
            tally = deepcopy(self._tally)
            for unsettled in recent:
                edition.count(tally, unsettled)
            blocks += edition.closing(tally)
        return Page(number, len(starts), tuple(blocks))

    def _catch_up(self, edition: Edition) -> list[Leaf]:
        """Returns the leaves that may yet change."""
        recent: list[Leaf] = []
        newest, reported = edition.history.newest, self._resume.after
        long = newest - reported > REPORTED_EVERY
        for leaf in edition.leaves(self._resume):
            if leaf.start.after - reported >= REPORTED_EVERY:
                reported = leaf.start.after
                self._progress(reported / newest)
            if recent and leaf.start.after < edition.history.settled:
                finished = recent.pop()
                edition.count(self._tally, finished)
                self._settled.append(finished.start)
                self._resume = leaf.start
            recent.append(leaf)
        if long:
            self._progress(None)
        return recent
