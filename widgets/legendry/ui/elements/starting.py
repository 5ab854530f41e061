"""This game's part in the four steps by which a group starts to play."""

from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.first_scene import BeginPlay
from legendry.rules.elements.heroes.backstory import newcomers
from legendry.rules.state import View
from legendry.rules.table_settings import Story
from legendry.ui.shared.blocks import Blocks
from legendry.ui.shared.setup_steps import Starting
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


def _adjusting(screen: TableScreen) -> Blocks:
    def boxes() -> Blocks:
        return screen.editor(screen.view.one(Story)), screen.editor(campaign(screen.view), "tone")

    return screen.fold(_("Change the story's title or tone"), "adjust", boxes), screen.house_rules()


def _left_out(view: View) -> str:
    note = _(
        "Beginning now skips the introductions, where new heroes get their first Oaths and"
        " Respect. They are under Heroes."
    )
    return note if newcomers(view) else ""


STARTING = Starting(
    has_begun=lambda view: bool(campaign(view).session),
    before_heroes=None,
    begin=BeginPlay,
    adjusting=_adjusting,
    left_out=_left_out,
)
