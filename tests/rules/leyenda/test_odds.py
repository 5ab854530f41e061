from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from legendry.rules.leyenda.tests.odds import Hand, contest_chances, success_chance
from legendry.rules.leyenda.tests.planning import chance_of

PERCENT = {
    4: [(25, 100), (0, 41.7), (0, 41.7), (0, 41.7)],
    6: [(50, 100), (16.7, 100), (0, 41.7), (0, 41.7)],
    8: [(62.5, 100), (37.5, 100), (12.5, 100), (0, 41.7)],
    10: [(70, 100), (50, 100), (30, 100), (10, 100)],
}
HANDS = [Hand(*hand) for hand in product(PERCENT, (False, True), (False, True))]


def best_values(hands, either_die=False):
    """The best die of every possible throw, worked out with none of the product's code."""
    dice = []
    for size, trait, charm in hands:
        dice.append([face + 3 * charm for face in range(1, size + 1)])
        if trait:
            dice.append([size + 3 * (charm and either_die)] * 7 + [100] * 2 + [200] * 3)
    return [max(throw) for throw in product(*dice)]


@pytest.mark.parametrize("size", PERCENT)
def test_the_table_of_chances_alone_and_with_the_trait(size):
    found = [
        tuple(round(100 * float(success_chance((Hand(size, t),), n)), 1) for t in (False, True))
        for n in (4, 6, 8, 10)
    ]
    assert found == PERCENT[size]


@pytest.mark.parametrize(
    ("size", "difficulty", "chance"), [(4, 6, "17/24"), (6, 8, "11/18"), (8, 10, "9/16")]
)
def test_the_trait_and_the_charm_together(size, difficulty, chance):
    assert success_chance((Hand(size, True, True),), difficulty) == Fraction(chance)


@pytest.mark.parametrize("either_die", [False, True])
@pytest.mark.parametrize("helpers", [(), (Hand(6),), (Hand(4, charm=True), Hand(8))])
def test_success_matches_a_count_of_every_throw(helpers, either_die):
    for hand, difficulty in product(HANDS, (4, 6, 8, 10, 13)):
        values = best_values((hand, *helpers), either_die)
        counted = Fraction(sum(value >= difficulty for value in values), len(values))
        assert success_chance((hand, *helpers), difficulty, either_die) == counted


@pytest.mark.parametrize("rivals", [(Hand(8),), (Hand(6, True),), (Hand(10, charm=True), Hand(4))])
def test_opposed_chances_match_a_count_of_every_throw(rivals):
    for hand in HANDS:
        pairs = product(best_values([hand]), best_values(rivals))
        ends = Counter((ours > theirs) - (ours < theirs) for ours, theirs in pairs)
        counted = tuple(Fraction(ends[end], ends.total()) for end in (1, 0, -1))
        assert contest_chances((hand,), rivals) == counted


def test_a_declared_tests_chance_counts_insights_and_helpers(town):
    def chance():
        return chance_of(town.state, town.declared("Beto").plan, town["Beto"].id)

    town.plan("Beto", "avoid", "ritual", 6)
    assert chance() == 0
    town.learn("Beto", "avoid")
    assert chance() == Fraction(1, 2)
    town.join("Ana", "Beto", "ritual")
    assert chance() == Fraction(3, 4)
