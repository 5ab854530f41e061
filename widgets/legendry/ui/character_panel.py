"""A panel that shows one character at a time."""

from typing import Any

import traitlets

from legendry.rules.refusal import Refusal
from legendry.rules.state import Thing
from legendry.table import Table
from legendry.ui.panel import Panel
from legendry.ui.taps import action
from legendry.words import _


class CharacterPanel(Panel):
    character = traitlets.Unicode(None, allow_none=True)
    """The id of the character shown. It can be set by name too."""

    def __init__(self, table: Table, character: str | None = None, **traits: Any) -> None:
        super().__init__(table, **traits)
        self.observe(lambda change: self.character_changed(), "character")
        if character is not None:
            self.character = character

    def characters(self) -> list[Thing]:
        """Those that this seat can switch between."""
        return list(self.table.game.characters(self.view))

    @traitlets.validate("character")
    def _known_character(self, proposal: dict[str, str | None]) -> str | None:
        wanted = proposal["value"]
        if wanted is None:
            return None
        for character in self.table.game.characters(self.view):
            if wanted.casefold() in (character.id, character.called(self.view).casefold()):
                return character.id
        raise Refusal(_("Nobody at this table is called “{name}”.", name=wanted))

    def character_changed(self) -> None:
        self.paint()

    def refresh(self) -> None:
        ids = [character.id for character in self.characters()]
        if self.character not in ids:
            own = [id for id in ids if id in self.view.seat.characters]
            self.character = next(iter(own or ids), None)
        super().refresh()

    def context(self) -> dict[str, object]:
        characters = self.characters()
        shown = next((one for one in characters if one.id == self.character), None)
        return {**super().context(), "characters": characters, "pc": shown}

    @action
    def show_character(self, character: str) -> None:
        self.character = character


def follow(leader: CharacterPanel, follower: CharacterPanel) -> None:
    """Have one panel show the same character as another, where it is able to."""

    def turn_to(change: dict[str, str | None]) -> None:
        if change["new"] in [character.id for character in follower.characters()]:
            follower.character = change["new"]

    leader.observe(turn_to, "character")
