"""A move of a player's own, while Legendry is the MC."""

import pytest

from legendry.rules.elements.heroes.characters import party
from legendry.rules.elements.moves.effects import BonusGained
from legendry.rules.elements.rolls import Bonus, Roll
from legendry.rules.world.pronouns import SetPronouns
from tests.rules.elements.test_legendry_as_mc import FERRY
from tests.support.alone import run_by_legendry
from tests.support.screen import seated


def ferry():
    return run_by_legendry("elements", adventure=FERRY)


@pytest.mark.parametrize(("line", "aimed"), [("I call to the gulls", False), ("I beg Odo", True)])
def test_the_last_line_is_the_deed_and_only_a_name_aims_it(line, aimed):
    table = ferry()
    screen = seated(table)
    screen.tap("say_it", {"text": line}, screen="speaking")
    screen.tap("pick_move", {"move": "speak-honorably"}, screen="dock")
    screen.do("Roll")
    [roll] = table.state.all(Roll)
    assert (roll.plan.doing, bool(roll.plan.target)) == (line, aimed)


def test_a_bonus_is_told_with_the_heros_pronouns():
    table = ferry()
    ana = party(table.state)[0].id
    table.submit("host", SetPronouns(thing=ana, pronouns="she/her"))
    gained = BonusGained(bonus=Bonus(id="bonus", character=ana, amount=1, move="meditate"))
    assert gained.tell(table.view()) == "Ana gets +1 on her next roll"
