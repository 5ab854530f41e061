"""The panel in which a game's dice are thrown, on the screen or on the table."""

from legendry.ui.character_panel import CharacterPanel
from legendry.ui.taps import action


class DicePanel(CharacterPanel):
    urgent = True
    _real_dice = False

    def context(self) -> dict[str, object]:
        return {**super().context(), "real_dice": self._real_dice}

    @action
    def use_real_dice(self, on: bool) -> None:
        self._real_dice = on
