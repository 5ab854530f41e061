"""Wording for a move that is printed in full."""

from legendry.rules.elements.moves.shape import Outcome
from legendry.words import _


def picks(outcome: Outcome) -> str:
    """How many options a result gives, and who chooses them if the roller does not."""
    count = outcome.choose
    if outcome.chooser == "mc":
        return _("The MC chooses {count}", count=count)
    if outcome.chooser == "target":
        return _("They choose {count}", count=count)
    if outcome.up_to:
        return _("Choose up to {count}", count=count)
    return _("Choose {count}", count=count)
