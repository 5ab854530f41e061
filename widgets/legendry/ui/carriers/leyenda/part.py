"""This game's own public components."""

from legendry.rules.leyenda.roles.chorus import CHORUS
from legendry.ui.carriers.widgets import DicePanel, Panel
from legendry.ui.leyenda.chorus import ChorusLine
from legendry.ui.leyenda.dock import TestsDock
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting


class TestWizard(DicePanel):
    """A character's next Test with its odds, the newest result, and whatever is still owed."""

    __test__ = False  # Its name would have pytest collect it wherever it is imported.
    for_game = "leyenda"


class ChorusPrompts(Panel):
    """A question for the Chorus, drawn from this table, and the line in which to answer it."""

    for_game = "leyenda"

    def make(self, context: Context, sitting: Sitting) -> ChorusLine:
        line = ChorusLine(context, sitting, TestsDock(context, sitting))
        line.speak_as(CHORUS)
        return line


PART = {"TestWizard": TestWizard, "ChorusPrompts": ChorusPrompts}
