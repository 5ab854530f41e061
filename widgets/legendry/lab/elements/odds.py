"""Chances that involve more than one roll, built from the rules' own odds."""

from collections.abc import Mapping
from fractions import Fraction

import icepool

from legendry.rules.elements.book import RULES
from legendry.rules.elements.moves.shape import TIERS, BasicMove, Tier
from legendry.rules.elements.odds import chances, dice, tier_of
from legendry.rules.elements.rolls import HELP

Tiers = Mapping[Tier, Fraction]


def help_bonus() -> int:
    return RULES.number(HELP, "bonus")


def helper_chances(respected: bool) -> Tiers:
    return chances(RULES.get(BasicMove, HELP).respect_bonus if respected else 0)


def helped_chances(modifier: int, helpers: int, respected: bool) -> Tiers:
    """The chance of each tier with Help. The bonus is added once, unless every helper misses."""
    unaided = helper_chances(respected)["miss"] ** helpers
    alone, aided = chances(modifier), chances(modifier + help_bonus())
    return {tier: unaided * alone[tier] + (1 - unaided) * aided[tier] for tier in TIERS}


def help_would_matter(modifier: int) -> Fraction:
    """The chance that the dice land where the bonus would lift them a tier."""

    def lifted(*faces: int) -> bool:
        total = sum(faces) + modifier
        return tier_of(total + help_bonus()) != tier_of(total)

    return Fraction(icepool.map(lifted, *map(icepool.d, dice())).probability(True))
