"""Which tier a total reaches, and the exact chance of each, from that same function."""

from fractions import Fraction
from functools import lru_cache

import icepool

from legendry.rules.elements.book import RULES
from legendry.rules.elements.moves import TIERS, Tier


def dice() -> list[int]:
    """The sides of each die that a move throws."""
    return [RULES.number("making-moves", "sides")] * RULES.number("making-moves", "dice")


def tier_of(total: int, upgrades: int = 0) -> Tier:
    reached = sum(total >= RULES.number(tier, "least") for tier in TIERS[1:])
    return TIERS[min(reached + upgrades, len(TIERS) - 1)]


@lru_cache(maxsize=256)
def chances(modifier: int, upgrades: int = 0) -> dict[Tier, Fraction]:
    def resolve(*faces: int) -> Tier:
        return tier_of(sum(faces) + modifier, upgrades)

    tiers = icepool.map(resolve, *map(icepool.d, dice()))
    return {tier: Fraction(tiers.quantity(tier), tiers.denominator()) for tier in TIERS}
