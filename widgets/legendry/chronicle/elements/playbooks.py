"""What is printed about a playbook and its moves."""

from legendry.rules.elements.heroes.playbooks import Playbook
from legendry.rules.elements.moves.shape import Outcome
from legendry.words import Shipped, _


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


def is_ours(book: Playbook) -> bool:
    """Whether a playbook is one of Legendry's designs, and not the book's or a pack's."""
    return isinstance(book.name, Shipped) and not book.by_hand
