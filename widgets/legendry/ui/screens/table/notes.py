"""Notes that save by themselves."""

from typing import get_args

from legendry.table.notes import Pad, may_read, may_write
from legendry.table.notes_merge import Edit
from legendry.ui.shared.blocks import Blocks, Field, group, small
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Merged, act, action
from legendry.words import _


class NotesScreen(TableScreen):
    name = "notes"

    def summary(self) -> str:
        return repr(self.sitting.table.note(self.sitting.id, "table").text)

    def body(self) -> Blocks:
        return [self._pad(pad) for pad in get_args(Pad) if may_read(self.seat, pad)]

    def _pad(self, pad: Pad) -> Blocks:
        gm = self.sitting.game.cover.gm
        title, hint = {
            "table": (_("Table notes"), _("Names, clues and debts, for everyone to read")),
            "secret": (_("Secret notes"), _("Plans and surprises, for the {gm} alone", gm=gm)),
            "private": (_("Private notes"), _("Hunches and plans of your own")),
        }[pad]
        note = self.sitting.table.note(self.sitting.id, pad)
        marks = "eager merges" if may_write(self.seat, pad) else "readonly"
        box = Field(
            title,
            "text",
            note.text,
            hint,
            "long",
            act(self.save_note, pad=pad),
            style="tall",
            marks=marks,
            data=(("data-numbers", note.numbering.runs),),
        )
        kept = _("Nobody else is shown these, but the host's save file holds them.")
        return group(
            "card stack" if pad == "table" else "card stack private",
            box,
            small(kept) if pad == "private" else None,
            key=pad,
        )

    @action
    def save_note(self, pad: Pad, **typed: object) -> Merged:
        assert self.context.tap
        edit = Edit.model_validate({**typed, "id": self.context.tap.id})
        return Merged(self.sitting.table.edit_note(self.sitting.id, pad, edit))
