"""A cache for work on the pieces of a manuscript, which keep their identity until they change."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from legendry.words import language_spoken

R = TypeVar("R")
MOST_REMEMBERED = 2048


class _Same:
    """Holds a value, and is equal only to what holds that very one."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def by_identity(work: Callable[..., R]) -> Callable[..., R]:
    """Remember results by the first argument's identity, the others' values, and the language."""

    @lru_cache(maxsize=MOST_REMEMBERED)
    def remembered(same: _Same, language: str, *rest: Any) -> R:
        return work(same.value, *rest)

    return lambda value, *rest: remembered(_Same(value), language_spoken(), *rest)
