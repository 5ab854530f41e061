"""The table's shared notes, and the secret ones of whoever runs the game."""

from typing import Any, get_args

from legendry.table import Table
from legendry.table.notes import EditedMeanwhile, Pad, may_read, may_write
from legendry.ui.component import Component
from legendry.ui.panel import Panel
from legendry.ui.taps import Outcome, Tap, action


class Notes(Panel):
    """Text boxes that save as you pause and when you leave them."""

    template = "notes.html"

    def __init__(self, table: Table, **traits: Any) -> None:
        self._clashes: set[Pad] = set()
        self._own_revisions: dict[Pad, tuple[int, int]] = {}
        super().__init__(table, **traits)

    def summary(self) -> str:
        return repr(self.table.note(self.seat, "table").text)

    def context(self) -> dict[str, object]:
        seat = self.view.seat
        pads = {
            pad: self.table.note(self.seat, pad) for pad in get_args(Pad) if may_read(seat, pad)
        }
        return {**super().context(), "pads": pads, "clashes": self._clashes, "may_write": may_write}

    def perform_late(self, tap: Tap) -> Outcome:
        return Component.perform(self, tap)

    @action
    def save_note(self, pad: Pad, text: str, revision: int) -> None:
        """`revision` is the one that the typing began from. Our own saves since are no clash."""
        first, last = self._own_revisions.get(pad, (revision, revision))
        if not first <= revision <= last:
            first = last = revision
        try:
            note = self.table.write_note(self.seat, pad, text, revision=last)
        except EditedMeanwhile:
            self._clashes.add(pad)
            raise
        self._own_revisions[pad] = (first, note.revision)
        self._clashes.discard(pad)

    @action
    def settle_clash(self, pad: Pad, text: str, revision: int, keep_both: bool) -> None:
        theirs = self.table.note(self.seat, pad).text
        self.save_note(pad, f"{theirs}\n\n{text}" if keep_both else text, revision)
