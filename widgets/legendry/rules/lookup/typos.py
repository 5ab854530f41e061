"""How far a typed word is from the one that was meant."""

from collections.abc import Callable
from functools import cache


@cache
def _distance() -> Callable[..., int]:
    from rapidfuzz.distance import OSA  # Imported late, so that play starts sooner.

    return OSA.distance


def is_within(typos: int, typed: str, word: str) -> bool:
    """Whether two words differ by at most so many typos.

    A typo is a letter added, dropped or changed, or two letters swapped.
    """
    return _distance()(typed, word, score_cutoff=typos) <= typos
