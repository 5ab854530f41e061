"""Which tier a total reaches, and the exact chance of each, from that same function."""

from fractions import Fraction
from functools import lru_cache

import icepool

from legendry.rules.elements.book import RULES
from legendry.rules.elements.moves.shape import TIERS, Tier

Thresholds = tuple[int, int]
"""The least totals for a partial and a full success."""


def dice() -> list[int]:
    """The sides of each die that a move throws."""
    return [RULES.number("making-moves", "sides")] * RULES.number("making-moves", "dice")


def thresholds() -> Thresholds:
    return RULES.number("partial", "least"), RULES.number("full", "least")


def tier_of(total: int, upgrades: int = 0, least: Thresholds | None = None) -> Tier:
    """By the rules as they are, or by the thresholds that a roll was made under."""
    reached = sum(total >= one for one in least or thresholds())
    return TIERS[min(reached + upgrades, len(TIERS) - 1)]


@lru_cache(maxsize=256)
def chances(modifier: int, upgrades: int = 0) -> dict[Tier, Fraction]:
    def resolve(*faces: int) -> Tier:
        return tier_of(sum(faces) + modifier, upgrades)

    tiers = icepool.map(resolve, *map(icepool.d, dice()))
    return {tier: Fraction(tiers.quantity(tier), tiers.denominator()) for tier in TIERS}
