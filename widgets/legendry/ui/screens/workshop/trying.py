"""A trial run: a draft played alone from one scene, at a table that is only in memory."""

from legendry.rules.state import HOST
from legendry.table.drafts import try_from
from legendry.ui.screens.table.play import PlayScreen
from legendry.ui.screens.workshop.workshop import WorkshopScreen
from legendry.ui.shared.blocks import Blocks, Button, Para, group
from legendry.ui.shared.screen import Tool
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.taps import act, action
from legendry.words import _


class Trial(Tool):
    def __init__(self, workshop: WorkshopScreen) -> None:
        self._workshop = workshop
        self.play: PlayScreen | None = None

    def strip(self) -> Blocks:
        if not self.play:
            return None
        text = Para(_("Nothing that happens here is kept."), label=_("You are trying your draft."))
        back = Button(_("Back to writing"), act(self.back_to_writing), icon="quill")
        return group("strip trial", text, back, key="trial")

    @action
    def try_it(self) -> None:
        """From the open scene, or from the start if the open page is not a scene's."""
        workshop = self._workshop
        table = try_from(workshop.table, workshop.adventure, workshop.page)
        self.back_to_writing()
        self.play = PlayScreen(
            workshop.context, Sitting(table, HOST.id, shared=True), practice=True
        )

    @action
    def back_to_writing(self) -> None:
        if self.play:
            self.play.sitting.table.close()
        self.play = None
