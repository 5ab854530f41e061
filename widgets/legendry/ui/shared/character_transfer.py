"""Moving a character from one table to another, as a file."""

from legendry import art
from legendry.look.pictures import code_of
from legendry.rules.refusal import need
from legendry.table.character_files import (
    LARGEST_CHARACTER,
    arrival_from,
    character_file,
    not_a_character,
)
from legendry.table.saves import safe_file_name
from legendry.ui.shared.blocks import Blocks, Button, Upload, row
from legendry.ui.shared.table_screen import TableTool
from legendry.ui.shared.taps import Notice, Query, act, act_on_input, action
from legendry.ui.shared.transfers import Download
from legendry.words import _


class CharacterTransfer(TableTool):
    """The controls that save a character as a file, and bring one in from such a file."""

    def upload_button(self) -> Blocks:
        upload = Upload(
            _("Bring a character from another table"),
            act_on_input(self.bring_character),
            LARGEST_CHARACTER,
            not_a_character(),
        )
        return row(upload) if self.screen.may(self.sitting.game.arrive) else None

    def save_button(self, id: str) -> Blocks:
        save = Button(
            _("Save this character for another table"),
            act(self.save_character, character=id),
            "more",
        )
        return row(save) if self.seat.plays(id) else None

    @action
    def bring_character(self, upload: Query) -> Notice | None:
        need(
            self.screen.may(self.sitting.game.arrive),
            _("Only someone else at the table can do that."),
        )
        with self.screen.context.transfers.uploaded(upload).open("rb") as file:
            return self.screen.submit(
                arrival_from(self.sitting.table, file.read(LARGEST_CHARACTER + 1))
            )

    @action
    def save_character(self, character: Query) -> Download:
        need(self.seat.plays(character), _("Only someone else at the table can do that."))
        drawing = art.parts_of(code_of(self.sitting.game, self.view, self.view.thing(character)))
        text = character_file(self.sitting.table, self.view, character, drawing)
        return Download(
            safe_file_name(self.view.name(character), ".character.json"), [text], "application/json"
        )
