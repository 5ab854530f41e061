"""The table's shared notes, and the secret ones of whoever runs the game."""

from typing import get_args

from legendry.table.notes import Pad, may_read, may_write
from legendry.ui.panel import Panel
from legendry.ui.taps import action


class Notes(Panel):
    """Text boxes that save as you pause and when you leave them."""

    template = "notes.html"

    def summary(self) -> str:
        return repr(self.table.note(self.seat, "table").text)

    def context(self) -> dict[str, object]:
        seat = self.view.seat
        pads = {
            pad: self.table.note(self.seat, pad) for pad in get_args(Pad) if may_read(seat, pad)
        }
        return {**super().context(), "pads": pads, "may_write": may_write}

    @action
    def save_note(self, pad: Pad, text: str, was: str) -> None:
        self.table.write_note(self.seat, pad, text, was=was)
