"""A written result is led into by the Ability that was really rolled."""

import pytest

from legendry.rules.leyenda.tests.retrying import AskToTryAgain
from legendry.rules.leyenda.tests.test import Test as Tried
from tests.rules.leyenda.ferry import ferry, id_of, pick, roll, story, take


@pytest.mark.parametrize(
    ("die", "method", "result"),
    [
        (7, "Ada slows down and works at it, until there is a way.", "Marl moves over."),
        (3, "Ada slows down and works at it, but patience changes nothing.", "Marl spits."),
    ],
)
def test_a_second_try_tells_its_own_method_before_the_result(die, method, result):
    table = ferry("ada")
    take(table, "Beg Marl")
    roll(table, 3)
    table.submit(
        "host", AskToTryAgain(test=table.state.one(Tried).id, character=id_of(table, "Ada"))
    )
    roll(table, die)
    if die < 6:
        pick(table, "Accept")
    assert story(table).index(method) < story(table).index(result)


def test_the_ability_that_was_written_for_needs_no_leading_in():
    table = ferry("ada")
    take(table, "Beg Marl")
    roll(table, 7)
    assert "Marl moves over." in story(table) and "Ada turns to talk" not in story(table)
