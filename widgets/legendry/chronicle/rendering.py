"""Jinja for pages that stand apart from the screens."""

from functools import cache
from pathlib import Path

from jinja2 import Environment

from legendry.look import rendering
from legendry.rules.game import load_game

HERE = Path(__file__).parent


@cache
def environment(game: str, package: Path = HERE) -> Environment:
    """A package's common templates, with those for the game in front of them."""
    rules = load_game(game).rules
    jinja = rendering.environment([package / game / "templates", package / "templates"], rules.say)
    jinja.globals.update(game=load_game(game), RULES=rules)
    return jinja
