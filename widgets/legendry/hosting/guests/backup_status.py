"""Whether the host's browser has a current backup of each table, on a disposable server."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

OVERDUE_AFTER_SECONDS = 6
"""Long enough for the host's page to reload."""

Listener = Callable[[str, int], None]
"""Tells one of the host's pages a table's id, and how many times that table has changed."""


@dataclass
class _Progress:
    changes: int = 0
    backed_up: int = -1
    current_at: float = field(default_factory=time.monotonic)
    """When the backup was last known to be keeping up."""


class BackupStatus:
    """Sends the host's pages each table's count of changes, which they return after a backup.

    An open socket alone would prove nothing: a sleeping laptop's stays open. A table is remembered
    after its guests have left, so that a host who comes back later still backs up their play.
    """

    def __init__(self) -> None:
        self.listeners: list[Listener] = []
        self._tables: defaultdict[str, _Progress] = defaultdict(_Progress)

    def add(self, tell: Listener) -> None:
        self.listeners.append(tell)
        for table, progress in self._tables.items():
            tell(table, progress.changes)

    def changed(self, table: str) -> None:
        progress = self._progress_of(table)
        progress.changes += 1
        for tell in self.listeners:
            tell(table, progress.changes)

    def backed_up(self, table: str, changes: int) -> None:
        if progress := self._tables.get(table):
            progress.backed_up = max(progress.backed_up, changes)
            progress.current_at = time.monotonic()

    def _progress_of(self, table: str) -> _Progress:
        """A backup counts as current for as long as a page is listening and has every change."""
        progress = self._tables[table]
        if self.listeners and progress.backed_up == progress.changes:
            progress.current_at = time.monotonic()
        return progress

    def is_overdue(self, table: str) -> bool:
        return time.monotonic() - self._progress_of(table).current_at > OVERDUE_AFTER_SECONDS
