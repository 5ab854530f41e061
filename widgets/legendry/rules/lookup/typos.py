"""How far a typed word is from the one that was meant."""

from collections.abc import Callable
from functools import cache


@cache
def _distance() -> Callable[..., int]:
    from rapidfuzz.distance import OSA  # Not needed to start playing.

    return OSA.distance


def is_within(slips: int, typed: str, word: str) -> bool:
    """A slip is a letter added, dropped or changed, or two swapped."""
    return _distance()(typed, word, score_cutoff=slips) <= slips
