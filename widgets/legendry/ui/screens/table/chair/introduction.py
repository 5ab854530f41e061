"""Tells a seat whom it plays, after the first passage of a story that Legendry runs."""

from collections.abc import Sequence

from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Group, Para, group
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.sitting import Sitting
from legendry.words import _


def introduction(sitting: Sitting, heroes: Sequence[str]) -> Group | None:
    """A screen that several heroes share gives only the name and the role of each."""
    view, game, is_one = sitting.view, screens_of(sitting.game.id), len(heroes) == 1

    def card(id: str) -> Group:
        name = _("You are {name}", name=view.name(id)) if is_one else view.name(id)
        about = game.chair.about_a_hero(view, id) if is_one else None
        words = group("", Para(f"· {game.role(view, id)}", "whom", name), about)
        return group("yours", parts.face(sitting.picture(id)), words)

    if not heroes:
        return None
    return group("told you-are", map(card, heroes), game.chair.at_stake(view), key="introduction")
