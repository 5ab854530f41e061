"""One character as a small file, to be carried to another table."""

from collections.abc import Mapping
from typing import Literal

from pydantic import ConfigDict, JsonValue, ValidationError

from legendry.rules.character_import import ImportCharacter
from legendry.rules.model import Model
from legendry.rules.refusal import Refusal, need
from legendry.rules.registry import cover_of
from legendry.rules.state import View
from legendry.rules.world.appearance import appearance_of
from legendry.table.table import Table
from legendry.words import _

LARGEST_CHARACTER = 1_000_000


class CharacterFile(Model):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    legendry: Literal["character"]
    format: int
    game: str
    sheet: dict[str, JsonValue]
    picture: bytes = b""


def not_a_character() -> str:
    return _("That is not a character's file. A sheet has a button that makes one.")


def character_file(table: Table, view: View, character: str, drawing: Mapping[str, str]) -> str:
    """A character's file, as JSON.

    `drawing` holds the parts that they are drawn from, so that they look the same at another table.
    """
    look = appearance_of(view, character)
    arrive = table.game.arrive.from_character(view, character).but(
        chosen=dict(drawing), crop=look and look.crop, described=look and look.described
    )
    sheet = arrive.model_dump(mode="json", exclude={"id", "picture"})
    picture = table.picture(look.picture) if look else None
    file = CharacterFile(
        legendry="character", format=1, game=table.game.id, sheet=sheet, picture=picture or b""
    )
    return file.model_dump_json(indent=1)


def arrival_from(table: Table, data: bytes) -> ImportCharacter:
    """The command that brings a file's character to this table. Their picture is added now."""
    need(len(data) <= LARGEST_CHARACTER, not_a_character())
    try:
        file = CharacterFile.model_validate_json(data.decode("utf-8-sig"))
        need(file.format == 1, _("That character was saved by a newer Legendry."))
        need(
            file.game == table.game.id,
            _(
                "{component} is for {game}, and this table plays {other}.",
                component=_("That character"),
                game=cover_of(file.game).name,
                other=table.game.cover.name,
            ),
        )
        arrive = table.game.arrive.model_validate(file.sheet)
    except (ValidationError, UnicodeDecodeError):
        raise Refusal(not_a_character()) from None
    return arrive.but(picture=table.add_picture(file.picture) if file.picture else None)
