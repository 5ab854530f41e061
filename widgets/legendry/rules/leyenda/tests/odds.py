"""The exact odds of a Test, worked out by the functions that resolve a real one."""

from fractions import Fraction
from functools import lru_cache, reduce
from typing import NamedTuple

import icepool

from legendry.rules.leyenda.tests.dice import SUCCESSES, Die, against_difficulty, charmed, sides_of


class Hand(NamedTuple):
    """What one character brings to a Test.

    `size` is always the Ability die's. The Legendary Die comes with `trait`, and is not a hand of
    its own.

    Attributes:
        size: The number of sides of the Ability die, such as 8 for a d8.
        trait: Whether a Legendary Trait helps, so that the Legendary Die is thrown too. The rules
            give a side only one, so set this on at most one of its hands.
        charm: Whether the character will spend Insights on The Third Time's the Charm.
    """

    size: int
    trait: bool = False
    charm: bool = False


class Contest(NamedTuple):
    """One side's exact chances in an Opposed Test, which add up to 1.

    Attributes:
        win: The chance that its best die beats every rival's.
        tie: The chance that its best die equals the best rival's. A tie is not part of `win`.
        lose: The chance that a rival's die is better.
    """

    win: Fraction
    tie: Fraction
    lose: Fraction


def _faces(hands: tuple[Hand, ...], either_die: bool) -> list[list[Die]]:
    """For each die that is thrown, every way that it can fall."""
    faces = []
    for hand in hands:
        for legendary in (False, True) if hand.trait else (False,):
            sides = sides_of(hand.size, legendary)
            dice = [Die(size=hand.size, face=n + 1, legendary=legendary) for n in range(sides)]
            faces.append([charmed(die, either_die) if hand.charm else die for die in dice])
    return faces


def _best(dice: list[icepool.Die]) -> icepool.Die:
    """The highest of several dice. Taking them two at a time keeps a large group quick."""
    return reduce(lambda one, other: icepool.map(max, one, other, star=False), dice)


def _chance(die: icepool.Die) -> Fraction:
    return Fraction(die.quantity(True), die.denominator())


@lru_cache(maxsize=1024)
def success_chance(hands: tuple[Hand, ...], difficulty: int, either_die: bool = False) -> Fraction:
    """The exact chance of succeeding in a Test against a difficulty.

    A side keeps one die, so this is the chance that at least one of its dice succeeds. The dice
    are never added together. A Partial Success and a Legendary Success both count.

    Args:
        hands: One `Hand` for each character who Cooperates. For a character alone it is still a
            tuple: `(Hand(8),)`.
        difficulty: The number that a die must reach or beat.
        either_die: Whether the Charm may also raise the Legendary Die, as a house rule allows.

    Returns:
        A `Fraction` from 0 to 1. For `(Hand(8),)` against 6 it is 3/8.

    Raises:
        TypeError: If `hands` is empty, or is a list rather than a tuple.
        pydantic.ValidationError: If a hand's `size` is 1, or is more than 20.
    """
    succeeding = [
        icepool.Die([against_difficulty(die, difficulty) in SUCCESSES for die in faces])
        for faces in _faces(hands, either_die)
    ]
    return _chance(_best(succeeding))


@lru_cache(maxsize=1024)
def contest_chances(
    hands: tuple[Hand, ...], rivals: tuple[Hand, ...], either_die: bool = False
) -> Contest:
    """The exact chances of winning, tying and losing an Opposed Test.

    Each side keeps its best die. There is no difficulty, so for a Test against one use
    `success_chance`.

    Args:
        hands: One `Hand` for each character on the side whose chances you want.
        rivals: The hands of everyone against them. Put several rival sides in this one tuple,
            since only the best of their dice matters.
        either_die: Whether the Charm may also raise the Legendary Die, as a house rule allows.

    Returns:
        The chances for `hands`. For `(Hand(6),)` against `(Hand(6),)` they are 5/12 to win, 1/6 to
        tie and 5/12 to lose.

    Raises:
        TypeError: If `hands` or `rivals` is empty, or is a list rather than a tuple.
        pydantic.ValidationError: If a hand's `size` is 1, or is more than 20.
    """
    ours, theirs = (
        _best([icepool.Die([die.rank for die in faces]) for faces in _faces(side, either_die)])
        for side in (hands, rivals)
    )
    win = _chance(icepool.map(lambda one, other: one > other, ours, theirs, star=False))
    tie = _chance(icepool.map(lambda one, other: one == other, ours, theirs, star=False))
    return Contest(win, tie, 1 - win - tie)
