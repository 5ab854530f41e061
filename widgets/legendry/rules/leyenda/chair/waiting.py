"""What a Test still waits for before Legendry may tell its result. All of it is public."""

from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.tests.retrying import used_so_far, why_not_ask_again
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.state import State


def next_try(state: State, test: Test) -> Test | None:
    """The Test that Tries this one Again, if there is one."""
    later_on = (one for one in state.all(Test) if not 0 < one.entry <= test.entry)
    alike = (one for one in later_on if one.plan.sides[0].threat == test.plan.sides[0].threat)
    return next((one for one in alike if test.retried and one.used == used_so_far(test)), None)


def may_yet_change(state: State, test: Test) -> bool:
    """Whether a Test has yet to be rolled, or has a choice left that could change its result."""
    if test.stage != "settled":
        return test.stage != "closed"
    if test.debts("price"):
        return True
    return test.untold and bool(
        test.debts("mark") or not why_not_ask_again(state, test) or next_try(state, test)
    )


def under_way(state: State) -> list[Test]:
    return [test for test in state.all(Test) if may_yet_change(state, test)]


def busy_heroes(state: State) -> set[str]:
    """Those who have a Test to finish, or a Strike to face, before they try anything else."""
    testing = {id for test in under_way(state) for id in test.plan.characters}
    return testing | {threat.character for threat in state.all(Threat)}


def faces_a_threat(test: Test) -> bool:
    return any(side.threat for side in test.plan.sides)
