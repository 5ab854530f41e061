"""The table's own settings."""

from legendry.rules.table_settings import Story
from legendry.ui.shared.blocks import Blocks, Heading, group
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.packs import PackScreen
from legendry.words import _


class Settings(PackScreen):
    name = "settings"

    def body(self) -> Blocks:
        own = screens_of(self.sitting.game.id).settings(self)
        story = self.editor(self.view.one(Story))
        return group(
            "card stack", Heading(_("The table")), story, own, self.house_rules(), self.packs()
        )
