"""A character's sheet, drawn by the game's own `sheet.html`."""

from legendry.ui.character_panel import CharacterPanel


class Sheet(CharacterPanel):
    """One character's sheet, for either game."""

    template = "sheet.html"

    def summary(self) -> str:
        return self.view.thing(self.character).summary() if self.character else "nobody yet"
