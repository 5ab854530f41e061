"""Who is where while the party is split, and the buttons that cut between its groups."""

from legendry.rules.state import View
from legendry.rules.world.whereabouts import Elsewhere
from legendry.ui.shared.blocks import Blocks, Button, Heading, Para, group
from legendry.ui.shared.game_screens import Setting, screens_of
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


def _where(view: View, away: Elsewhere) -> str:
    return view.name(away.where) if away.where else _("Not in this Scene")


def in_a_line(view: View, setting: Setting) -> Para | None:
    """Where the heroes are who are away from the scene, for the banner."""
    for away in setting.elsewhere:
        if away.where and not set(away.heroes).isdisjoint(view.seat.characters):
            return Para(_("You: {where}", where=view.name(away.where)), "elsewhere")
    groups = (
        _("{line}: {words}", line=_where(view, away), words=view.names(away.heroes))
        for away in setting.elsewhere
    )
    return Para(" · ".join(groups), "elsewhere") if setting.elsewhere else None


def _cut(screen: TableScreen, away: Elsewhere, label: str) -> Button | None:
    if not (away.cut and screen.sitting.may_send(away.cut)):
        return None
    about = _(
        "{line}: {words}", line=_where(screen.view, away), words=screen.view.names(away.heroes)
    )
    return Button(label, screen.sends(away.cut), "btn cut", about=about)


def next_cut(screen: TableScreen, setting: Setting) -> Button | None:
    """A button that cuts to another group. Pressed again and again, it visits each in turn."""
    waiting = (away for away in setting.elsewhere if away.cut)
    return next((_cut(screen, away, _("Switch")) for away in waiting), None)


def heading(screen: TableScreen, away: Elsewhere) -> Blocks:
    name = Heading(_where(screen.view, away), "label", 3)
    tags = screens_of(screen.sitting.game.id).tracks(screen.view, away.where or "")
    return group("split whereabouts", name, _cut(screen, away, _("Switch to them")), tags)


def gathering(screen: TableScreen, setting: Setting) -> Blocks:
    if not (setting.elsewhere and setting.gather and screen.sitting.may_send(setting.gather)):
        return None
    return Button(_("Bring everyone together"), screen.sends(setting.gather), "btn gather")
