"""Joining someone else's Test: the Intents at stake, and the buttons to help or oppose."""

from collections.abc import Iterator

from legendry.rules.leyenda.declaring import JoinTest
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.state import View
from legendry.ui.shared.blocks import Blocks, Para
from legendry.ui.shared.dock import Dock
from legendry.words import _, shortened

LONGEST_SHOWN = 200


def intents_to_join(view: View, test: Test) -> Iterator[Blocks]:
    for side in (side for side in test.plan.sides if side.intent):
        intent = _("“{words}”", words=shortened(str(side.intent), LONGEST_SHOWN))
        yield Para(intent, "small typed", _("{name}'s Intent:", name=view.name(side.lead)))


def joining(dock: Dock, test: Test, hero: str, style: str = "btn") -> Iterator[Blocks]:
    """Buttons for one hero to Cooperate with each side, or to oppose them all."""
    name, lead = dock.view.name(hero), test.plan.sides[0].lead
    for side in test.plan.sides:
        helps = _("{name} helps {other}", name=name, other=dock.view.name(side.lead))
        join = JoinTest(test=test.id, character=hero, other_character=side.lead)
        yield dock.button(helps, join, "cooperation", style)
    opposes = _("{name} opposes {other}", name=name, other=dock.view.name(lead))
    oppose = JoinTest(test=test.id, character=hero, other_character=lead, opposing=True)
    yield dock.button(opposes, oppose, "opposed-tests", style)
