"""The exact odds of a move, worked out by the function that gives a real roll its tier."""

from fractions import Fraction
from functools import lru_cache

import icepool

from legendry.rules.elements.book import RULES
from legendry.rules.elements.moves.shape import TIERS, Tier

Thresholds = tuple[int, int]
"""The least totals for a partial and a full success."""


def dice() -> list[int]:
    """The dice that a move throws.

    Returns:
        The number of sides of each die: `[6, 6]`. These are sizes, and nothing is rolled.
    """
    return [RULES.number("making-moves", "sides")] * RULES.number("making-moves", "dice")


def thresholds() -> Thresholds:
    """The lowest totals that reach each tier of success.

    Returns:
        The lowest total for a partial success, and then for a full one: `(7, 10)`. Any total
        below the first is a miss.
    """
    return RULES.number("partial", "least"), RULES.number("full", "least")


def tier_of(total: int, upgrades: int = 0, least: Thresholds | None = None) -> Tier:
    """The tier that a roll's total reaches.

    `total` is the dice with every modifier already added. For the chance of each tier before the
    dice are thrown, use `chances`, which takes the modifier alone.

    Args:
        total: The sum of the dice and the modifiers.
        upgrades: How many tiers to climb afterwards, as Chi or Respect can buy. Climbing stops at
            a full success.
        least: The lowest totals for a partial and a full success. By default they are those of
            `thresholds()`. A saved roll gives the ones that it was made under.

    Returns:
        `"miss"`, `"partial"` or `"full"`.
    """
    reached = sum(total >= one for one in least or thresholds())
    return TIERS[min(reached + upgrades, len(TIERS) - 1)]


@lru_cache(maxsize=256)
def chances(modifier: int, upgrades: int = 0) -> dict[Tier, Fraction]:
    """The exact chance of each tier, for a move that has not been rolled yet.

    The tiers do not overlap, so the chance of any success is `"partial"` plus `"full"`. An upgrade
    is a whole tier, and not +1 to the total: Help and other bonuses belong in `modifier`.

    Args:
        modifier: Everything that is added to the dice: the stat, and any Help or bonus.
        upgrades: How many tiers the roll will climb afterwards, as Chi or Respect can buy.

    Returns:
        A `Fraction` for each of `"miss"`, `"partial"` and `"full"`, which add up to 1. With a
        modifier of 0 they are 5/12, 5/12 and 1/6. The dict is cached, so copy it before you
        change it.
    """

    def resolve(*faces: int) -> Tier:
        return tier_of(sum(faces) + modifier, upgrades)

    tiers = icepool.map(resolve, *map(icepool.d, dice()))
    return {tier: Fraction(tiers.quantity(tier), tiers.denominator()) for tier in TIERS}
