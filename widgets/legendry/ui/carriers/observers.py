"""Keeps an error in a user's trait observer from reaching the table or any other observer."""

import logging
from collections.abc import Callable
from contextvars import copy_context
from typing import Any

from traitlets import Bunch, EventHandler

Observer = Callable[..., Any]
log = logging.getLogger(__name__)


class GuardedObserver:
    """Calls an observer, and logs whatever it raises. It equals the observer, for `unobserve`."""

    def __init__(self, observer: Observer) -> None:
        self._observer = observer
        # A kernel routes output by a context variable. So the error is logged in this context,
        # and appears under the cell that added the observer. A tap itself belongs to no cell.
        self._context = copy_context()

    def __eq__(self, other: object) -> bool:
        theirs = other._observer if isinstance(other, GuardedObserver) else other
        return bool(self._observer == theirs)

    def __call__(self, change: Bunch) -> None:
        observer = self._observer
        if isinstance(observer, EventHandler) and observer.name:  # A method under `@observe`.
            observer = getattr(change.owner, observer.name)
        try:
            observer(change)
        except Exception:
            widget = type(change.owner).__name__
            self._context.copy().run(
                log.exception, "An observer of %s.%s raised an error", widget, change.name
            )


def guarded(observer: Observer) -> Observer:
    """Wrap a user's observer. Legendry's own are left alone, so that their errors are raised."""
    function = observer.func if isinstance(observer, EventHandler) else observer
    package = str(getattr(function, "__module__", "")).partition(".")[0]
    return observer if package == "legendry" else GuardedObserver(observer)
