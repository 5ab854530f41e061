"""An evening as one picture to share. It holds only what the shared display may see."""

from collections.abc import Sequence
from contextlib import suppress
from textwrap import shorten, wrap

from legendry.chronicle.rendering import environment
from legendry.look.pictures import as_address, file_of, picture_of
from legendry.rules.refusal import need
from legendry.rules.state import DISPLAY
from legendry.table import Table
from legendry.table.feed import Line, Teller
from legendry.table.standing import backwards
from legendry.words import _

OFFERED = 12
MOST_LINES = 3
MOST_HEROES = 8
ROW = 74
"""The characters in a row of text."""


def quotable(table: Table) -> list[Line]:
    view, history = table.view(DISPLAY.id), table.history
    lines = Teller(table.game, view, view).newest(backwards(table, history, history.newest), 60)
    told = (one for one in lines if one.is_story and (one.roll or one.told.text))
    return [one for one in told if one.told.form != "scene"][-OFFERED:]


def postcard(table: Table, shows: str, place: str, chosen: Sequence[str]) -> str:
    """An SVG that needs no other file."""
    need(len(chosen) <= MOST_LINES, _("Choose up to {count}", count=MOST_LINES))
    view = table.view(DISPLAY.id)

    def address(id: str) -> str:
        picture = picture_of(table.game, view, id)
        with suppress(KeyError):
            return as_address(*file_of(picture.name, table, view)) if picture else ""
        return ""

    heroes = table.game.characters(view)[:MOST_HEROES]
    lines = (line.sentence for line in quotable(table) if line.key in chosen)
    return (
        environment(table.game.id)
        .get_template("postcard.svg")
        .render(
            scene=address(shows),
            title=shorten(table.title, 40, placeholder="…"),
            place=shorten(place, 70, placeholder="…"),
            heroes=[
                (shorten(view.name(one.id), 14, placeholder="…"), address(one.id)) for one in heroes
            ],
            quotes=[wrap(line, ROW, max_lines=2, placeholder="…") for line in lines],
        )
    )
