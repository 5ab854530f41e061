"""One tap may change a table several times. Each component is still painted once, afterwards."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Paint = Callable[[], None]


class _Waiting(threading.local):
    paints: dict[Paint, None] | None = None


_waiting = _Waiting()


def put_off(paint: Paint) -> bool:
    """Queue the painting if a tap is being answered, and say whether it was queued."""
    if _waiting.paints is not None:
        _waiting.paints[paint] = None
    return _waiting.paints is not None


@contextmanager
def painting_afterwards(first: Paint) -> Iterator[None]:
    """`first` is the component that was tapped, which is where the person is looking."""
    paints = _waiting.paints = {first: None}
    try:
        yield
    finally:
        _waiting.paints = None
        for paint in paints:
            paint()
