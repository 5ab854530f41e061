"""What stands in for a Director's judgement when Legendry runs the game."""

import pytest

from legendry.rules.leyenda.declaring import ShapeTest
from legendry.rules.leyenda.tests import test as tests
from legendry.rules.refusal import Refusal
from legendry.table import Undo
from tests.rules.leyenda.ferry import PACK, ferry, go_on, id_of, pick, roll, story, take
from tests.support.screen import seated


def shape(table, **changes):
    table.submit("host", ShapeTest(character=id_of(table, "Ada"), **changes))


def succeed_with_the_trait(table):
    shape(table, intent="Hum", ability="practice", trait=True)
    roll(table, 9, 3)


def test_a_trait_helps_twice_in_an_act_and_the_switch_keeps_count():
    table = ferry("ada")
    succeed_with_the_trait(table)
    shape(table, intent="Hum")
    assert "Legendary Die. House rule: 1 of 2 left" in seated(table).text()
    succeed_with_the_trait(table)
    table.submit("host", Undo())
    succeed_with_the_trait(table)
    take(table, "Beg")
    assert "can help again in the next Act" in seated(table).text()
    with pytest.raises(Refusal, match="next Act"):
        shape(table, trait=True)
    roll(table, 8)
    go_on(table)
    seated(table).do("That it was madness")
    go_on(table)
    shape(table, intent="Hum")
    assert "2 of 2 left" in seated(table).text()


def test_another_try_does_not_carry_a_trait_that_is_spent():
    table = ferry("ada")
    succeed_with_the_trait(table)
    take(table, "Beg")
    shape(table, trait=True)
    roll(table, 1, 1)
    pick(table, "Consensus")
    pick(table, "Try Again")
    assert tests.declared_by(table.state, id_of(table, "Ada")).plan.sides[0].lender is None


@pytest.mark.parametrize(("dice", "stage"), [((7, 3), "settled"), ((7, 11), "open")])
def test_a_die_is_asked_for_only_when_the_results_differ(dice, stage):
    table = ferry("ada")
    take(table, "Beg")
    shape(table, trait=True)
    roll(table, *dice)
    assert tests.newest_test(table.state).stage == stage


def test_the_last_line_becomes_the_intent_and_an_unknown_deed_is_influence():
    table = ferry("ada")
    take(table, "Wade")
    roll(table, 10)
    screen, line = seated(table), "I sing Spring a lullaby to calm her"
    screen.tap("say_it", {"text": line}, screen="speaking")
    screen.tap("start_test", {}, screen="dock")
    [side] = tests.declared_by(table.state, id_of(table, "Ada")).plan.sides
    assert (side.intent, side.intent_class) == (line, "influence")


def test_the_kind_of_price_is_shown_before_another_try():
    table = ferry("ada")
    take(table, "Beg")
    roll(table, 1)
    assert "a Strike or a step on the clock “The flood”" in seated(table).text()


def test_the_chorus_never_repeats_a_line():
    sinks = "{read: It sinks., breaks: The ferry is always paid}"
    pack = PACK.replace(sinks, f"[{sinks}, {{read: You row., upholds: Row hard}}]")
    table = ferry(
        "ada", pack=pack.replace("always paid]\n    back", "always paid, Row hard]\n    back")
    )
    take(table, "Beg")
    roll(table, 8)
    go_on(table)
    seated(table).do("That it was madness")
    go_on(table)
    take(table, "Throw")
    go_on(table)
    assert story(table).count("It is easy to say") == 1
    assert story(table).count("We will tell the children") == 1
