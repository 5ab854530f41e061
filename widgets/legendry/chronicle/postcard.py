"""An evening as one picture to share. It holds only what the shared display may see."""

from collections.abc import Sequence
from contextlib import suppress
from textwrap import wrap
from unicodedata import east_asian_width

from legendry.chronicle.rendering import environment
from legendry.look.pictures import Picture, data_url, file_of, picture_of
from legendry.rules.refusal import need
from legendry.rules.state import DISPLAY
from legendry.table import Table
from legendry.table.current_log import newest_first
from legendry.table.story.feed import Line, Teller
from legendry.table.story.previously import last_evening_of
from legendry.table.story.recap.moments import Moment
from legendry.table.story.revised import as_revised
from legendry.words import _, on_one_line, shortened

LATEST_OFFERED = 4
"""How many of the latest lines a person can choose from, besides the evening's best."""
MOST_LINES = 3
MOST_HEROES = 8
ROW_LENGTH = 74
"""The number of characters in a row of text."""


def _last_lines(moments: Sequence[Moment]) -> list[Line]:
    """The line that tells how each moment came out."""
    return [one.lines[-1] for one in moments if one.kind != "setting"]


def best_lines(table: Table) -> list[Line]:
    """The lines to tick at first: the last evening's most telling, and its ending."""
    evening = last_evening_of(table)
    return [*_last_lines(evening.best())[: MOST_LINES - 1], *_last_lines(evening.ending)[-1:]]


def quotable(table: Table) -> list[Line]:
    """The lines that may go on the postcard: the last evening's best, and the very latest."""
    view, history = table.view(DISPLAY.id), table.history
    latest = Teller(table.game, view, view).newest(
        newest_first(table, history, history.newest), 30, headed=False
    )
    # A recap is of another evening, and may quote a line that has been taken out since.
    latest = [
        one
        for one in as_revised(latest, view)
        if (one.roll or one.told.text) and one.told.form not in ("scene", "previously")
    ]
    evening = last_evening_of(table)
    told = _last_lines([*evening.best(), *evening.ending])
    lines = {one.key: one for one in (*told, *latest[-LATEST_OFFERED:])}
    return sorted(lines.values(), key=lambda one: (one.entry.number, one.place))


def _rows(text: str, width: int, most: int = 1) -> list[str]:
    """Wrap text into at most `most` rows. Control characters go, as they would break the SVG."""
    text = on_one_line(text)
    # A wide character takes twice the room.
    wide = sum(east_asian_width(letter) in ("W", "F") for letter in text)
    width = width * len(text) // (len(text) + wide) if wide else width
    rows = wrap(text, width) if most > 1 else [text]
    return [*rows[: most - 1], *filter(None, [shortened(" ".join(rows[most - 1 :]), width)])]


def _fitted(text: str, width: int) -> str:
    return "".join(_rows(text, width))


def postcard(table: Table, shows: str, place: str, chosen: Sequence[str]) -> str:
    """A self-contained SVG of the picture of `shows`, the heroes, and the `chosen` lines."""
    need(len(chosen) <= MOST_LINES, _("Choose up to {count}", count=MOST_LINES))
    view = table.view(DISPLAY.id)

    def address(id: str) -> str:
        picture = picture_of(table.game, view, id)
        with suppress(KeyError):
            return data_url(*file_of(picture.name, table, view)) if picture else ""
        return ""

    def alignment(id: str) -> str:
        return (picture_of(table.game, view, id) or Picture("")).alignment

    heroes = table.game.characters(view)[:MOST_HEROES]
    lines = (line.sentence for line in quotable(table) if line.key in chosen)
    return (
        environment(table.game.id)
        .get_template("postcard.svg")
        .render(
            scene=address(shows),
            title=_fitted(table.title, 40),
            place=_fitted(place, 70),
            heroes=[
                (_fitted(view.name(one.id), 14), address(one.id), alignment(one.id))
                for one in heroes
            ],
            quotes=[_rows(line, ROW_LENGTH, 2) for line in lines],
        )
    )
