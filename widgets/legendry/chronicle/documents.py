"""Whole files, given a piece at a time so that a long chronicle is never held in memory."""

from collections.abc import Iterator
from datetime import tzinfo

from legendry.chronicle.edition import Edition
from legendry.chronicle.markdown import written
from legendry.chronicle.narrator import narrator_of
from legendry.chronicle.rendering import HERE, UI, environment, styles
from legendry.rules.refusal import need
from legendry.rules.state import DISPLAY, HOST
from legendry.table import Table
from legendry.words import _, speaking


def _spoken(language: str, pieces: Iterator[str]) -> Iterator[str]:
    """The language is set around each piece, as other work may come between two."""
    while True:
        with speaking(language):
            piece = next(pieces, None)
        if piece is None:
            return
        yield piece


def _page(game: str, template: str, language: str, **context: object) -> Iterator[str]:
    page = environment(game).get_template(template)
    return _spoken(language, page.generate(language=language, **context))


def as_markdown(
    table: Table,
    seat: str = HOST.id,
    *,
    secrets: bool = False,
    language: str = "en",
    zone: tzinfo | None = None,
) -> Iterator[str]:
    blocks = Edition(table, seat, secrets, language, zone).whole()
    return _spoken(language, (f"{written(block)}\n\n" for block in blocks))


def as_html(
    table: Table,
    seat: str = HOST.id,
    *,
    secrets: bool = False,
    language: str = "en",
    zone: tzinfo | None = None,
) -> Iterator[str]:
    """One file that needs no other."""
    edition, game = Edition(table, seat, secrets, language, zone), table.game.id
    css = styles(game, UI / "styles" / "7-retelling.css", HERE / "book.css")
    return _page(game, "book.html", language, edition=edition, css=css)


def character_sheets(table: Table, *, blank: bool = False, language: str = "en") -> Iterator[str]:
    """HTML with a page for each character, as the players know them, or one page to fill in."""
    view, game = table.view(DISPLAY.id), table.game.id
    characters = [None] if blank else table.game.characters(view)
    need(characters, _("This table has no characters in play."))
    return _page(
        game,
        "sheets.html",
        language,
        view=view,
        characters=characters,
        css=styles(game, HERE / "sheets.css"),
        **narrator_of(game).sheet_helpers,
    )
