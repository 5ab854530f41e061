"""Our house rule: with no Director to judge a Trait, it helps only a few times in each Act."""

from collections.abc import Iterator

from legendry.rules.chair.chair import chair_of
from legendry.rules.events import Event
from legendry.rules.guide import IN_THE_OPEN, mark_followed, was_followed
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.tests.test import Plan, tests_of
from legendry.rules.state import State
from legendry.words import _


def uses_in_an_act() -> int:
    return RULES.number("no-game-master", "trait_uses")


def _unspent(state: State, hero: str) -> list[str]:
    marks = (f"trait:{hero}:{legend(state).act}:{use}" for use in range(uses_in_an_act()))
    return [mark for mark in marks if not was_followed(state, mark, IN_THE_OPEN)]


def trait_uses_left(state: State, hero: str, test: str) -> int:
    """The uses that a Test may draw on. One that is switched on for another Test is set aside."""
    others = (one for one in tests_of(state, hero, "declared") if one.id != test)
    promised = sum(one.plan.side_of(hero).lender == hero for one in others)
    return max(0, len(_unspent(state, hero)) - promised)


def why_no_trait(state: State, hero: str, test: str) -> str:
    """The reason that a hero's Trait cannot help in a Test, if there is one."""
    if not chair_of(state) or trait_uses_left(state, hero, test):
        return ""
    return _("House rule: your Trait can help again in the next Act.")


def spend_traits(state: State, plan: Plan) -> Iterator[Event]:
    """Count a use of each Trait that helps in a throw."""
    for side in plan.sides if chair_of(state) else ():
        for mark in _unspent(state, side.lender)[:1] if side.lender else ():
            yield from mark_followed(state, mark, IN_THE_OPEN)
