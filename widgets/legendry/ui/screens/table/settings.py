"""The table's own settings."""

from legendry.rules.table_settings import Story
from legendry.ui.shared.blocks import Blocks, Heading, group
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.packs import PackTools
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


class Settings(TableScreen):
    name = "settings"

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting)
        self.packs = PackTools(self)
        self.tools = (self.packs,)

    def body(self) -> Blocks:
        own = screens_of(self.sitting.game.id).settings(self) if self.seat.is_gm else None
        story = self.editor(self.view.one(Story))
        return group(
            "card stack",
            Heading(_("The table")),
            story,
            own,
            self.house_rules(),
            self.packs.controls(),
        )
