"""Checks a kernel's tables on a timer, because guests play in another process."""

import asyncio
import time
from weakref import WeakValueDictionary, ref

from legendry.ui.shared.room import DirectMember, Rooms

CHECK_SECONDS = 0.02
QUIET_CHECK_SECONDS = 0.1
QUIET_AFTER_SECONDS = 120

Loop = asyncio.AbstractEventLoop | None


class PolledRooms(Rooms):
    """The rooms of all the widgets on one event loop. Its one timer stops when they have gone."""

    def __init__(self, loop: Loop) -> None:
        super().__init__(at_once=True)
        self._loop = loop
        self._has_timer = False
        self.note_activity()

    def note_activity(self) -> None:
        """Keep the checks frequent. They slow down when no page has sent anything for a while."""
        self._active_at = time.monotonic()

    def add(self, member: DirectMember) -> None:
        super().add(member)
        self._set_timer()

    def _set_timer(self) -> None:
        if self._loop and not self._has_timer and len(self):
            quiet = time.monotonic() - self._active_at > QUIET_AFTER_SECONDS
            seconds = QUIET_CHECK_SECONDS if quiet else CHECK_SECONDS
            self._loop.call_later(seconds, self._on_timer, ref(self))
            self._has_timer = True

    @staticmethod
    def _on_timer(weak: "ref[PolledRooms]") -> None:
        if (rooms := weak()) is not None:
            rooms._has_timer = False
            rooms._set_timer()
            rooms.check()


_BY_LOOP: WeakValueDictionary[Loop, PolledRooms] = WeakValueDictionary()


def rooms_of_this_loop() -> PolledRooms:
    """The rooms for a new widget. A plain script has no event loop, and so gets no timer."""
    try:
        loop: Loop = asyncio.get_running_loop()
    except RuntimeError:
        loop = None
    return _BY_LOOP.setdefault(loop, PolledRooms(loop))
