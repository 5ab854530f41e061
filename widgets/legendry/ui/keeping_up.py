"""Each page has a kernel of its own, so each looks at the files for what the others have done."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary, WeakMethod

from legendry.rules.refusal import Refusal
from legendry.table import Table
from legendry.ui.bell import BELLS_VARIABLE, Bell
from legendry.ui.painting import painting_afterwards, put_off

POLL_SECONDS = 0.04
POLL_SECONDS_WITH_A_BELL = 0.25
"""For what rings none, such as a script that has opened the table."""
HEAD_START_SECONDS = 0.08
"""Longer than for a tap, because every other seat's kernel is painting too."""


def _attend(method: "WeakMethod[Callable[[], None]]") -> None:
    if alive := method():
        # The next tap will say what is wrong.
        with suppress(Refusal), painting_afterwards(HEAD_START_SECONDS):
            alive()


def every(seconds: float, method: Callable[[], None]) -> None:
    """Call a bound method for as long as its object lives. Outside a kernel, never."""
    weak = WeakMethod(method)

    def call() -> None:
        if weak():
            asyncio.get_running_loop().call_later(seconds, call)
            _attend(weak)

    with suppress(RuntimeError):
        asyncio.get_running_loop().call_later(seconds, call)


class _Follower:
    """Looks for others' changes to a table, and rings their bells for its own."""

    def __init__(self, table: Table) -> None:
        self._refresh = WeakMethod(table.refresh)
        self._looking = False
        self._bell = None
        look = WeakMethod(self._look)
        if folder := os.environ.get(BELLS_VARIABLE):
            with suppress(OSError):
                self._bell = Bell(Path(folder), table.id, lambda: _attend(look))
        every(POLL_SECONDS_WITH_A_BELL if self._bell else POLL_SECONDS, self._look)
        table.watch(self._changed)

    def _look(self) -> None:
        if refresh := self._refresh():
            self._looking = True
            try:
                refresh()
            finally:
                self._looking = False

    def _changed(self) -> None:
        if self._bell and not self._looking and not put_off(self._bell.ring, urgent=True):
            self._bell.ring()


_followers: WeakKeyDictionary[Table, _Follower] = WeakKeyDictionary()


def keep_up(table: Table) -> None:
    if table.path and table not in _followers:
        _followers[table] = _Follower(table)
