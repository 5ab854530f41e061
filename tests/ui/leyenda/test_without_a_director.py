"""The screens while Legendry is the Director."""

from random import Random

import pytest

from legendry.rules.leyenda.heroes.characters import hero
from tests.rules.leyenda.ferry import ferry, go_on, id_of, pick, roll, take
from tests.support.screen import seated


@pytest.mark.parametrize("seed", range(3))
def test_the_marked_controls_alone_lead_to_the_end_and_never_wait_for_a_director(seed):
    table, random = ferry("ada", seed=seed), Random(seed)
    screen = seated(table)
    for _tap in range(60):
        assert "the Director" not in screen.text()
        if table.game.running.is_over(table.state):
            break
        ways = [one for one in screen.controls() if one.element.get("data-way-on") is not None]
        assert random.choice(ways).press() == ""
    assert "The end" in screen.text()


def test_a_failure_waits_on_a_card_that_gives_the_chance_of_another_try():
    table = ferry("ada")
    take(table, "Beg")
    roll(table, 1)
    screen = seated(table)
    assert "With Practice, for a price: 50%" in screen.text()
    assert "Marl spits" in screen.do("Accept the result").text()


def test_an_interlude_heals_rewrites_and_bonds_with_nothing_typed():
    table = ferry("ada")
    take(table, "Wade")
    roll(table, 1)
    pick(table, "Accept the result")
    pick(table, "Take 1 Strike")
    go_on(table)
    screen = seated(table).do("That it was madness", "Heal a Strike on Practice")
    screen.do("Make a Bond", "Marl")
    screen.do("Has this Act changed Ada?", "The river knows me")
    ada = hero(table.state, id_of(table, "Ada"))
    assert (sum(ada.strikes.values()), str(ada.trait)) == (0, "The river knows me")
    assert "Ada to Marl" in screen.do("Sheet").text()
