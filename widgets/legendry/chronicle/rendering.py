"""Jinja for the pages that are not screens: the chronicle, the sheets and the lab."""

from functools import cache
from pathlib import Path

from jinja2 import Environment

from legendry.look import rendering
from legendry.rules.game import load_game

HERE = Path(__file__).parent


@cache
def environment(game: str, package: Path = HERE) -> Environment:
    """An environment that looks in a package's templates for the game, then in its common ones."""
    rules = load_game(game).rules
    jinja = rendering.environment([package / game / "templates", package / "templates"], rules.say)
    jinja.globals.update(game=load_game(game), RULES=rules)
    return jinja
