"""A table may change several times at once. Each component is still painted once, afterwards."""

import gc
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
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


def _paint_all(paints: Iterable[Paint]) -> None:
    for paint in paints:
        paint()


def _paint_a_page(urgent: list[Paint], rest: list[Paint], head_start: float) -> None:
    """Templates leave cycles behind. They are collected last, so that none is kept or waited on."""
    gc.disable()
    try:
        _paint_all(urgent)
    finally:
        gc.enable()
    if rest:
        time.sleep(head_start)
    _paint_all(rest)
    gc.collect(1)


@contextmanager
def painting_afterwards(head_start: float) -> Iterator[None]:
    """Paint what is urgent, then the rest. The seconds between let the first reach the screen."""
    paints: dict[Paint, bool] = {}
    _waiting.paints = paints
    try:
        yield
    finally:
        _waiting.paints = None
        urgent, rest = ([p for p in paints if paints[p] == first] for first in (True, False))
        if paints and "VOILA_KERNEL_ID" in os.environ:
            _paint_a_page(urgent, rest, head_start)
        else:
            _paint_all([*urgent, *rest])
