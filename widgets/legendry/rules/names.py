"""Names to offer when someone is stuck for one."""

from functools import cache
from pathlib import Path

from legendry.rules.model import Model
from legendry.rules.state import State

AT_ONCE = 6
STRIDE = 37
"""A prime, so that neighbours in the list are not offered together."""


class Names(Model):
    """`<game>/content/names.yaml`. They are the same in every language."""

    names: tuple[str, ...]


@cache
def _names(game: str) -> tuple[str, ...]:
    return Names.shipped(Path(__file__).parent / game / "content" / "names.yaml").names


def suggested_names(state: State, game: str, skipped: int = 0) -> list[str]:
    """A few names to offer, with those that nobody at this table has first."""
    used = {str(getattr(thing, "name", "")) for thing in state if thing.pictured == "face"}
    names, first = _names(game), (len(used) + skipped) * AT_ONCE
    turned = [names[(first + step) * STRIDE % len(names)] for step in range(len(names))]
    return sorted(turned, key=used.__contains__)[:AT_ONCE]
