"""Stopping play. Nothing says who asked."""

from legendry.rules.table_settings import Story
from legendry.ui.shared.blocks import Blocks, Button, Group, Heading, Para, group, label
from legendry.ui.shared.table_screen import TableTool
from legendry.ui.shared.taps import act, action
from legendry.words import _


class Pausing(TableTool):
    """The Pause button, and the card that covers the screen while play is paused."""

    def pause_button(self) -> Button:
        return Button(
            _("Pause"), act(self.pause, on=True), "tool pauses", icon="pause", marks="stays"
        )

    def limits(self) -> Blocks:
        story = self.view.one(Story)
        agreed = Para(
            str(story.limits) or _("This table has not written down any limits."), "typed"
        )
        change = self.screen.fold(
            _("Change them"), "limits", lambda: self.screen.editor(story, "limits")
        )
        return (
            label(_("What we agreed")),
            agreed,
            change if self.seat.is_gm or self.seat.is_host else None,
        )

    def unless_paused(self, style: str, *blocks: Blocks) -> Blocks:
        """The blocks, made inert under a card while play is paused, so nothing typed in them is
        lost.
        """
        paused = self.sitting.table.paused
        return group(
            style, blocks, key="play", data={"inert": ""} if paused else None
        ), self._paused() if paused else None

    def _paused(self) -> Group:
        why = _(
            "Someone has asked to stop. Nobody is told who, and nobody has to say why. Talk it"
            " over, skip or change whatever needs it, and go on when everyone is ready."
        )
        onward = Button(_("Carry on"), act(self.pause, on=False), "btn main big", marks="stays")
        card = group("card stack", Heading(_("Play is paused")), Para(why), self.limits(), onward)
        return group(
            "paused",
            card,
            role="alertdialog",
            label=_("Play is paused"),
            key="paused",
            data={"aria-modal": "true", "tabindex": "-1"},
        )

    @action
    def pause(self, on: bool) -> None:
        self.sitting.table.pause(on)
