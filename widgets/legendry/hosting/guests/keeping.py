"""Where the server may be thrown away: whether a browser has a copy of a table as it stands."""

import time
from collections.abc import Callable

UNKEPT_AFTER_SECONDS = 6
"""Long enough for the host's page to reload."""


class Keeping:
    """The host's page is sent the count of changes, and sends it back once it has copied them.

    An open socket alone would prove nothing: a sleeping laptop's stays open.
    """

    def __init__(self) -> None:
        self.keepers: list[Callable[[str], None]] = []
        self._changes, self._copied, self._kept_at = 0, "", time.monotonic()

    def add(self, tell: Callable[[str], None]) -> None:
        self.keepers.append(tell)
        tell(str(self._changes))

    def changed(self) -> None:
        self._note_if_kept()
        self._changes += 1
        for tell in self.keepers:
            tell(str(self._changes))

    def copied(self, count: str) -> None:
        self._copied, self._kept_at = count, time.monotonic()

    def _note_if_kept(self) -> None:
        if self.keepers and self._copied == str(self._changes):
            self._kept_at = time.monotonic()

    def has_lapsed(self) -> bool:
        self._note_if_kept()
        return time.monotonic() - self._kept_at > UNKEPT_AFTER_SECONDS
