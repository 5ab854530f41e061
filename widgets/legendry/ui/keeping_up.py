"""Each page has a kernel of its own, so each looks at the files for what the others have done."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakMethod, WeakSet

from legendry.rules.refusal import Refusal
from legendry.table import Table
from legendry.ui.painting import painting_afterwards

POLL_SECONDS = 0.04
HEAD_START_SECONDS = 0.08
"""Longer than for a tap, because every other seat's kernel is painting too."""

_followed: WeakSet[Table] = WeakSet()


def every(seconds: float, method: Callable[[], None]) -> None:
    """Call a bound method for as long as its object lives. Outside a kernel, never."""
    weak = WeakMethod(method)

    def call() -> None:
        if alive := weak():
            asyncio.get_running_loop().call_later(seconds, call)
            # The next tap will say what is wrong.
            with suppress(Refusal), painting_afterwards(HEAD_START_SECONDS):
                alive()

    with suppress(RuntimeError):
        asyncio.get_running_loop().call_later(seconds, call)


def keep_up(table: Table) -> None:
    if table.path and table not in _followed:
        _followed.add(table)
        every(POLL_SECONDS, table.refresh)
