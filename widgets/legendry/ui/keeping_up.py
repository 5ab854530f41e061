"""Each page has a kernel of its own, so each looks at the table's file for what the others did."""

import asyncio
from contextlib import suppress
from weakref import WeakSet, ref

from legendry.rules.refusal import Refusal
from legendry.table import Table

POLL_SECONDS = 0.05

_followed: WeakSet[Table] = WeakSet()


def keep_up(table: Table) -> None:
    """Outside a kernel there is no loop to do this, and a script calls `table.refresh` itself."""
    if table.path and table not in _followed:
        with suppress(RuntimeError):
            asyncio.get_running_loop().call_later(POLL_SECONDS, _look, ref(table))
            _followed.add(table)


def _look(followed: ref[Table]) -> None:
    if table := followed():
        asyncio.get_running_loop().call_later(POLL_SECONDS, _look, followed)
        with suppress(Refusal):  # The next tap will say what is wrong with the file.
            table.refresh()
