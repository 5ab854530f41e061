"""The chronicle and the sheets as files, yielded in pieces so that they use little memory."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo

from markupsafe import Markup

from legendry.chronicle.edition import Edition
from legendry.chronicle.markdown import markdown_of
from legendry.chronicle.narrator import narrator_of
from legendry.chronicle.rendering import HERE, environment
from legendry.chronicle.retelling import Choices
from legendry.look.pictures import data_url, file_of, picture_of
from legendry.look.rendering import styles
from legendry.rules.refusal import need
from legendry.rules.shelf import Item
from legendry.rules.state import DISPLAY, HOST, View
from legendry.table import Table
from legendry.words import SOURCE_LANGUAGE, _, speaking


def _translated(language: str, pieces: Iterator[str]) -> Iterator[str]:
    """Make each piece in `language`. It is set afresh for each, as other work may come between."""
    while True:
        with speaking(language):
            piece = next(pieces, None)
        if piece is None:
            return
        yield piece


def _page(game: str, template: str, language: str, **context: object) -> Iterator[str]:
    page = environment(game).get_template(template)
    return _translated(language, page.generate(language=language, **context))


def as_markdown(
    table: Table,
    seat: str = HOST.id,
    *,
    secrets: bool = False,
    whispers: bool = False,
    own_words: bool = False,
    language: str = SOURCE_LANGUAGE,
    zone: tzinfo | None = None,
) -> Iterator[str]:
    """The table's story as Markdown, in pieces to be joined or written in turn.

    `secrets` and `whispers` add those, and raise `Refusal` unless `seat` runs the game. `own_words`
    keeps only what people typed. Dates are in `zone`, or else in local time.
    """
    blocks = Edition(table, seat, Choices(secrets, whispers, own_words), language, zone).whole()
    return _translated(language, (f"{markdown_of(block)}\n\n" for block in blocks))


class Pictures:
    """Gives the HTML for a thing's picture. Each is embedded once, as a reusable CSS class."""

    def __init__(self, table: Table, view: View) -> None:
        self._table, self._view = table, view
        self._classes: dict[str, str] = {}

    def __call__(self, id: str) -> Markup:
        picture = picture_of(self._table.game, self._view, id)
        if picture is None:
            return Markup()
        kind, address = self._view.thing(id).pictured, ""
        if picture.name not in self._classes:
            try:
                address = data_url(*file_of(picture.name, self._table, self._view))
            except KeyError:
                return Markup()
            self._classes[picture.name] = f"p{len(self._classes)}"
        template = environment(self._table.game.id).get_template("picture.html")
        name = self._classes[picture.name]
        return Markup(template.render(name=name, kind=kind, address=address, picture=picture))


def as_html(
    table: Table,
    seat: str = HOST.id,
    *,
    secrets: bool = False,
    whispers: bool = False,
    own_words: bool = False,
    language: str = SOURCE_LANGUAGE,
    zone: tzinfo | None = None,
) -> Iterator[str]:
    """The table's story as one self-contained HTML file. The arguments are as for `as_markdown`."""
    edition = Edition(table, seat, Choices(secrets, whispers, own_words), language, zone)
    css = Markup(styles(HERE / "story.css", HERE / "book.css"))
    pictures = Pictures(table, edition.view)
    return _page(table.game.id, "book.html", language, edition=edition, css=css, picture=pictures)


def character_sheets(
    table: Table, *, blank: bool = False, language: str = SOURCE_LANGUAGE
) -> Iterator[str]:
    """HTML with a page for each character, as the players know them, or one page to fill in."""
    characters = [None] if blank else table.game.characters(table.view(DISPLAY.id))
    need(characters, _("This table has no characters in play."))
    return _sheets(table, characters, language)


def sheet_to_make_a_hero(table: Table, kind: Item, language: str) -> Iterator[str]:
    """HTML with one page to fill in, which lists a playbook's choices to be ticked."""
    return _sheets(table, [None], language, kind)


def _sheets(
    table: Table, characters: Sequence[object], language: str, kind: Item | None = None
) -> Iterator[str]:
    view, game = table.view(DISPLAY.id), table.game.id
    return _page(
        game,
        "sheets.html",
        language,
        view=view,
        characters=characters,
        kind=kind,
        css=Markup(styles(HERE / "sheets.css")),
        picture=Pictures(table, view),
        **narrator_of(game).sheet_helpers,
    )
