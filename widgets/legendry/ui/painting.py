"""A table may change several times at once. Each component is still painted once, afterwards."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Paint = Callable[[], None]


class _Waiting(threading.local):
    paints: dict[Paint, bool] | None = None


_waiting = _Waiting()


def put_off(paint: Paint, urgent: bool) -> bool:
    """Queue the painting if changes are being gathered, and say whether it was queued."""
    if _waiting.paints is None:
        return False
    _waiting.paints[paint] = urgent or _waiting.paints.get(paint, False)
    return True


@contextmanager
def painting_afterwards(head_start: float) -> Iterator[None]:
    """Paint what is urgent, then the rest. The seconds between let the first reach the screen."""
    paints: dict[Paint, bool] = {}
    _waiting.paints = paints
    try:
        yield
    finally:
        _waiting.paints = None
        for paint in filter(paints.get, paints):
            paint()
        rest = [paint for paint, urgent in paints.items() if not urgent]
        if rest and "VOILA_KERNEL_ID" in os.environ:
            time.sleep(head_start)
        for paint in rest:
            paint()
