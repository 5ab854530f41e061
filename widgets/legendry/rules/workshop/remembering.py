"""A cache for work on the pieces of a manuscript, which keep their identity until they change."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from legendry.words import language_spoken

R = TypeVar("R")


class _Same:
    """Holds a value, and is equal only to what holds that very one."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def by_identity(most: int = 2048) -> Callable[[Callable[..., R]], Callable[..., R]]:
    """Remember results by the language and the arguments. Tuples and sets go by their values."""

    def decorate(work: Callable[..., R]) -> Callable[..., R]:
        @lru_cache(maxsize=most)
        def remembered(language: str, *given: Any) -> R:
            return work(*(one.value if isinstance(one, _Same) else one for one in given))

        def ask(*given: Any) -> R:
            keys = (one if type(one) in (tuple, frozenset) else _Same(one) for one in given)
            return remembered(language_spoken(), *keys)

        return ask

    return decorate
