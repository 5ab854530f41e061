"""This game's own public component."""

from legendry.ui.carriers.widgets import DicePanel


class Roller(DicePanel):
    """A character's moves with their odds, the newest result, and whatever is still owed."""

    for_game = "elements"


PART = {"Roller": Roller}
