"""A whole Try Again chain, composed from the chance of each Test in it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import permutations

from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.tests.odds import Hand, success_chance


def chain(dice: Sequence[int], difficulty: int, trait: bool, insights: int = 0) -> list[Fraction]:
    """The chance of having succeeded by each try.

    The Charm is spent only where it succeeds, and a failure keeps the Ability die. So every
    failure leaves the same Insights, and each try has one chance whatever came before.
    """
    failing, so_far = Fraction(1), []
    for size in dice:
        hand = Hand(size, trait, charm=insights >= RULES.number("charm", "cost"))
        failing *= 1 - success_chance((hand,), difficulty)
        so_far.append(1 - failing)
        earned = insights + RULES.number("insights", "for_failure")
        insights = min(earned, RULES.number("insights", "most"))
    return so_far


def best_order(
    dice: Iterable[int], difficulty: int, trait: bool, insights: int = 0
) -> tuple[int, ...]:
    """The order of dice most likely to succeed in the end. Ties go to the one with fewer tries."""

    def merit(order: tuple[int, ...]) -> tuple[Fraction, Fraction]:
        so_far = chain(order, difficulty, trait, insights)
        return so_far[-1], sum(so_far, Fraction(0))

    return max(permutations(dice), key=merit)
