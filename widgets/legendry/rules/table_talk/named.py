"""Whom a typed line is about, so that a roll can start out aimed at them."""

from collections.abc import Iterable

from legendry.rules.lookup.folding import folded_words
from legendry.rules.state import View

SHORTEST_WORD = 4
"""A shorter word of a name, such as "the" or "Old", counts only within the whole name."""


def named_in(view: View, words: str, people: Iterable[str]) -> str | None:
    """The id of the one person whom the words name most fully, if there is one."""
    typed = folded_words(words)

    def how_fully(id: str) -> int:
        name = folded_words(view.name(id))
        whole = f" {' '.join(name)} " in f" {' '.join(typed)} "
        return whole + sum(len(word) >= SHORTEST_WORD and word in typed for word in name)

    scores = {id: how_fully(id) for id in people}
    most = max(scores.values(), default=0)
    best = [id for id, score in scores.items() if score and score == most]
    return best[0] if len(best) == 1 else None
