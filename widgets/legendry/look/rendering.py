"""Jinja and the shared style sheets, set up alike for everything that makes HTML."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from legendry import prepared
from legendry.art import COLOURS
from legendry.rules.registry import GAMES
from legendry.words import Shipped, Text, _, isolated, listed, percent, signed
from legendry.words.emphasis import spans_of

HERE = Path(__file__).parent
TEMPLATES = HERE / "templates"
SIZE_SHEET = HERE / "styles" / "sizes.css"


_SPANS = {
    "text": Markup("{}"),
    "em": Markup("<em>{}</em>"),
    "link": Markup('<a href="{0}" target="_blank" rel="noopener noreferrer">{0}</a>'),
}


def formatted(text: str) -> Markup:
    """A typed line as HTML, with its emphasis and its links. All else in it is escaped."""
    return Markup().join(_SPANS[kind].format(words) for kind, words in spans_of(isolated(text)))


def environment(folders: Sequence[Path], say: Callable[[Text], str] = str) -> Environment:
    """Jinja that escapes every value, and keeps right-to-left text from reordering its line."""

    def finish(value: object) -> object:
        text = say(value) if isinstance(value, Shipped) else value
        return isolated(text) if type(text) is str else text

    compiled = prepared.TEMPLATES
    jinja = Environment(
        loader=FileSystemLoader([*folders, TEMPLATES]),
        bytecode_cache=FileSystemBytecodeCache(str(compiled)) if compiled.is_dir() else None,
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=finish,
    )
    jinja.globals.update(_=_)
    jinja.filters.update(formatted=formatted, listed=listed, percent=percent, signed=signed)
    return jinja


def colour_sheet(game: str | None = None) -> Path:
    """The source of a game's own colours, or with no game, of the shared ones."""
    return HERE / (game or "styles") / "colours.css"


def _character_colours() -> str:
    """A class for each colour that a character may have."""
    return "".join(
        f".legendry .c-{id} {{ --who: var(--light, {light}) var(--dark, {dark});"
        f" --lit: {dark}; }}\n"
        for id, (light, dark) in COLOURS.items()
    )


@cache
def styles(*sheets: Path) -> str:
    """The colours, sizes, type and basic layout that every page shares, followed by `sheets`."""
    shared = [HERE / "built" / "shared.css", *map(colour_sheet, GAMES)]
    return _character_colours() + "".join(sheet.read_text("utf-8") for sheet in (*shared, *sheets))
