"""Where the server may be thrown away: whether a browser has a copy of each table as it stands."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

UNKEPT_AFTER_SECONDS = 6
"""Long enough for the host's page to reload."""

Keeper = Callable[[str, int], None]
"""Tells one of the host's pages a table's id, and how many times that table has changed."""


@dataclass
class _Progress:
    changes: int = 0
    copied: int = -1
    kept_at: float = field(default_factory=time.monotonic)


class Keeping:
    """The host's pages are sent each table's count of changes, and return it once that is copied.

    An open socket alone would prove nothing: a sleeping laptop's stays open. A table is remembered
    after its guests have left, so that a host who comes back later still copies their play.
    """

    def __init__(self) -> None:
        self.keepers: list[Keeper] = []
        self._tables: defaultdict[str, _Progress] = defaultdict(_Progress)

    def add(self, tell: Keeper) -> None:
        self.keepers.append(tell)
        for table, progress in self._tables.items():
            tell(table, progress.changes)

    def changed(self, table: str) -> None:
        progress = self._progress_of(table)
        progress.changes += 1
        for tell in self.keepers:
            tell(table, progress.changes)

    def copied(self, table: str, changes: int) -> None:
        if progress := self._tables.get(table):
            progress.copied, progress.kept_at = max(progress.copied, changes), time.monotonic()

    def _progress_of(self, table: str) -> _Progress:
        """A table counts as kept for as long as a page is there, and has all of it."""
        progress = self._tables[table]
        if self.keepers and progress.copied == progress.changes:
            progress.kept_at = time.monotonic()
        return progress

    def has_lapsed(self, table: str) -> bool:
        return time.monotonic() - self._progress_of(table).kept_at > UNKEPT_AFTER_SECONDS
