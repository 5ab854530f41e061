"""Jinja and the dashboard's own style sheets, for pages that stand apart from it."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from legendry.rules.game import load_game
from legendry.words import Shipped, _, listed, percent, signed

HERE = Path(__file__).parent
UI = HERE.parent / "ui"


@cache
def styles(game: str, *sheets: Path) -> Markup:
    """Colours and type are read from where the dashboard sets them, and then `sheets`."""
    every = (UI / "styles" / "1-base.css", UI / game / "style.css", *sheets)
    return Markup("\n".join(sheet.read_text("utf-8") for sheet in every))


@cache
def environment(game: str, package: Path = HERE) -> Environment:
    """A package's common templates, with those for the game in front of them."""
    rules = load_game(game).rules
    jinja = Environment(
        loader=FileSystemLoader([package / game / "templates", package / "templates"]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: rules.say(value) if isinstance(value, Shipped) else value,
    )
    jinja.globals.update(_=_, game=load_game(game), RULES=rules)
    jinja.filters.update(listed=listed, percent=percent, signed=signed)
    return jinja
