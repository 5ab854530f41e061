"""The lab's composed chances against every way that the dice can fall."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from legendry.lab.elements.odds import help_would_matter, helped_chances
from legendry.lab.leyenda import house_rules, single_tests
from legendry.lab.leyenda.odds import chain
from legendry.lab.questions import questions_of
from legendry.rules.game import load_game
from legendry.rules.registry import GAMES

TOTALS = [one + other for one, other in product(range(1, 7), repeat=2)]


def tier(total):
    return "full" if total >= 10 else "partial" if total >= 7 else "miss"


def share(happens):
    happens = list(happens)
    return Fraction(sum(happens), len(happens))


@pytest.mark.parametrize(("stat", "respect"), [(-1, 0), (2, 2)])
def test_help(stat, respect):
    tiers = Counter(
        tier(own + stat + 2 * (max(helps) + respect >= 7))
        for own, *helps in product(TOTALS, repeat=3)
    )
    expected = {name: Fraction(count, 36**3) for name, count in tiers.items()}
    assert helped_chances(stat, 2, bool(respect)) == expected
    assert help_would_matter(stat) == share(tier(n + stat) != tier(n + stat + 2) for n in TOTALS)


@pytest.mark.parametrize(
    ("dice", "trait"), [((10, 8, 6, 4), False), ((4, 6, 8, 10), False), ((6, 4), True)]
)
@pytest.mark.parametrize(("difficulty", "held"), list(product((6, 8, 10), (0, 1, 2))))
def test_a_try_again_chain(dice, trait, difficulty, held):
    def succeeds(failures, size, face, legendary):
        by_legend = trait and (legendary >= 8 or size >= difficulty)
        return by_legend or face + 3 * (held + failures >= 2) >= difficulty

    throws = [product(range(1, size + 1), range(1, 13) if trait else [0]) for size in dice]
    ways = [[succeeds(n, dice[n], *one) for n, one in enumerate(way)] for way in product(*throws)]
    expected = [share(any(way[: n + 1]) for way in ways) for n in range(len(dice))]
    assert chain(dice, difficulty, trait, held) == expected


@pytest.mark.parametrize(("size", "difficulty"), list(product((4, 6, 8, 10), repeat=2)))
def test_the_house_rules_on_the_charm(size, difficulty):
    throws = list(product(range(1, size + 1), range(1, 13)))

    def chance(on_ability, on_legendary):
        return share(
            legendary >= 8 or max(face + on_ability, size + on_legendary) >= difficulty
            for face, legendary in throws
        )

    only, either = house_rules.charm_on_legendary(size, difficulty).bars
    assert (only.chances[0], either.chances[0]) == (chance(3, 0), chance(3, 3))
    seen, blind = house_rules.charm_timing(size, difficulty, True).bars
    assert seen.chances[:2] == (chance(0, 0), chance(3, 0) - chance(0, 0))
    assert blind.chances[:2] == (0, chance(3, 0))


def test_an_even_chance_may_lie_between_the_usual_difficulties():
    sentence = single_tests.even_chance(8, 0, 0, 0, False, False).sentence
    assert sentence.endswith("Set it at 5 for 50%.")


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_has_a_question_and_every_setting_an_answer(game):
    questions = questions_of(game)
    with_settings = {rule.id for rule in load_game(game).rules.house_rules if rule.choices}
    assert with_settings <= {q.id for q in questions}
    for question in questions:
        start = {setting.name: setting.start for setting in question.settings}
        for setting in question.settings:
            for value in setting.options or (False, True):
                answer = question.answer(**{**start, setting.name: value})
                for bar in answer.bars:
                    assert (sum(bar.chances), len(bar.chances)) == (1, len(answer.series))
                    assert min(bar.chances) >= 0


def test_playing_never_imports_panel():
    play = (
        "import sys, legendry.cli; from legendry import Dashboard, Table;"
        "Dashboard(Table.quick_start('leyenda')); sys.exit('panel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", play], check=False).returncode == 0
