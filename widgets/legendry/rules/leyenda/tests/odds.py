"""Exact chances, by mapping every face through the functions that resolve a real Test."""

from fractions import Fraction
from functools import lru_cache, reduce
from typing import NamedTuple

import icepool

from legendry.rules.leyenda.tests.dice import SUCCESSES, Die, against_difficulty, charmed, sides_of


class Hand(NamedTuple):
    """What one character brings to a Test."""

    size: int
    trait: bool = False
    charm: bool = False


class Contest(NamedTuple):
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
    """Two at a time, so that a large group costs no more than the sum of its members."""
    return reduce(lambda one, other: icepool.map(max, one, other, star=False), dice)


def _chance(die: icepool.Die) -> Fraction:
    return Fraction(die.quantity(True), die.denominator())


@lru_cache(maxsize=1024)
def success_chance(hands: tuple[Hand, ...], difficulty: int, either_die: bool = False) -> Fraction:
    """The chance that some die on offer succeeds, a Partial Success included."""
    succeeding = [
        icepool.Die([against_difficulty(die, difficulty) in SUCCESSES for die in faces])
        for faces in _faces(hands, either_die)
    ]
    return _chance(_best(succeeding))


@lru_cache(maxsize=1024)
def contest_chances(
    hands: tuple[Hand, ...], rivals: tuple[Hand, ...], either_die: bool = False
) -> Contest:
    """Each side keeps its best-ranked die. Several rival sides count as one: the best of them."""
    ours, theirs = (
        _best([icepool.Die([die.rank for die in faces]) for faces in _faces(side, either_die)])
        for side in (hands, rivals)
    )
    win = _chance(icepool.map(lambda one, other: one > other, ours, theirs, star=False))
    tie = _chance(icepool.map(lambda one, other: one == other, ours, theirs, star=False))
    return Contest(win, tie, 1 - win - tie)
