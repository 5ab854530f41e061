"""What every game's character sheet has around its own cards."""

from collections.abc import Iterable

from legendry.ui.shared import parts
from legendry.ui.shared.appearance_editor import AppearanceEditor
from legendry.ui.shared.blocks import Blocks, Para, group, small
from legendry.ui.shared.character_transfer import CharacterTransfer
from legendry.ui.shared.portraits.enlarging import enlargeable
from legendry.ui.shared.portraits.pronouns import name_heading
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import CharacterScreen
from legendry.words import _


class SheetScreen(CharacterScreen):
    name = "sheet"

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting)
        self.appearance, self.transfer = AppearanceEditor(self), CharacterTransfer(self)
        self.tools = self.appearance, self.appearance.cropper, self.transfer

    def subtitle(self, id: str) -> str:
        raise NotImplementedError

    def cards(self, id: str) -> Blocks:
        raise NotImplementedError

    def summary(self) -> str:
        return self.view.thing(self.character).summary() if self.character else "nobody yet"

    def out_of_sight(self) -> Iterable[str]:
        shown = self.character
        return (one.id for one in self.characters() if one.id != shown)

    def body(self) -> Blocks:
        if not (id := self.character):
            return Para(_("A character's sheet shows here once they are made."), "card soft")
        picture, name = self.sitting.picture(id), self.view.name(id)
        words = group(
            "stack",
            group("", name_heading(name, self.view.thing(id)), small(self.subtitle(id))),
            self.appearance.controls(id),
        )
        head = group(f"crest lacquer {parts.colour(picture)}", enlargeable(picture, name), words)
        return self.switcher(), group(
            "stack", head, group("leaves", self.cards(id)), self.transfer.save_button(id), key=id
        )
