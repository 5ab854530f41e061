from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from legendry.rules.elements.book import RULES
from legendry.rules.elements.odds import chances


@pytest.mark.parametrize(
    ("modifier", "percents"),
    [
        (-1, (58.3, 33.3, 8.3)),
        (0, (41.7, 41.7, 16.7)),
        (1, (27.8, 44.4, 27.8)),
        (2, (16.7, 41.7, 41.7)),
        (3, (8.3, 33.3, 58.3)),
    ],
)
def test_known_odds(modifier, percents):
    assert tuple(round(float(chance) * 100, 1) for chance in chances(modifier).values()) == percents


@pytest.mark.parametrize(("modifier", "upgrades"), list(product([-9, -3, 0, 2, 5, 12], range(3))))
def test_odds_match_a_count_of_every_throw(modifier, upgrades):
    totals = [a + b + modifier for a, b in product(range(1, 7), repeat=2)]
    counts = Counter(min(2, (total >= 7) + (total >= 10) + upgrades) for total in totals)
    expected = [Fraction(counts[tier], 36) for tier in range(3)]
    assert list(chances(modifier, upgrades).values()) == expected


def test_the_tiers_as_worded_leave_no_gap():
    assert RULES.number("miss", "most") + 1 == RULES.number("partial", "least")
    assert RULES.number("partial", "most") + 1 == RULES.number("full", "least")
