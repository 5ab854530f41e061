"""Carrying a character from one table to another."""

from legendry import art
from legendry.look.pictures import code_of
from legendry.rules.refusal import need
from legendry.table.character_files import (
    LARGEST_CHARACTER,
    arrival_from,
    character_file,
    not_a_character,
)
from legendry.table.saves import named
from legendry.ui.shared.blocks import Blocks, Button, Upload, row
from legendry.ui.shared.table_screen import Query, TableScreen
from legendry.ui.shared.taps import Notice, act, action
from legendry.ui.shared.transfers import Download
from legendry.words import _


class CarryingScreen(TableScreen):
    def carrying(self) -> Blocks:
        upload = Upload(
            _("Bring a character from another table"),
            act(self.bring_character),
            LARGEST_CHARACTER,
            not_a_character(),
        )
        return row(upload) if self.may(self.sitting.game.arrive) else None

    def carrying_away(self, id: str) -> Blocks:
        save = Button(
            _("Save this character for another table"),
            act(self.save_character, character=id),
            "more",
        )
        return row(save) if self.seat.plays(id) else None

    @action
    def bring_character(self, upload: Query) -> Notice | None:
        need(self.may(self.sitting.game.arrive), _("That is for another seat to do."))
        with self.context.transfers.uploaded(upload).open("rb") as file:
            return self.submit(arrival_from(self.sitting.table, file.read(LARGEST_CHARACTER + 1)))

    @action
    def save_character(self, character: Query) -> Download:
        need(self.seat.plays(character), _("That is for another seat to do."))
        drawing = art.parts_of(code_of(self.sitting.game, self.view, self.view.thing(character)))
        text = character_file(self.sitting.table, self.view, character, drawing)
        return Download(
            named(self.view.name(character), ".character.json"), [text], "application/json"
        )
