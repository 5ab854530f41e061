"""View models as HTML."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from markupsafe import Markup

from legendry.look.rendering import environment
from legendry.ui.shared.blocks import Block
from legendry.words import language_spoken

UI = Path(__file__).parents[1]
KEPT_BLOCKS = 1500
LARGEST_KEPT = 2500
"""Characters. A larger block is mostly made of smaller ones, and changes more often."""

_drawn: dict[tuple[Block, str], Markup] = {}


@cache
def _macros() -> dict[str, Callable[[Block], Markup]]:
    jinja = environment([UI / "templates"])
    jinja.globals.update(drawn=drawn)
    # A copy, as Python 3.14.2's collector empties these along with the object that they came from.
    return dict(vars(jinja.get_template("blocks.html").module))


def _one(block: Block, language: str) -> Markup:
    html = _drawn.get((block, language))
    if html is None:
        html = _macros()[block.macro](block)
        if len(_drawn) > KEPT_BLOCKS:
            _drawn.clear()
        if len(html) <= LARGEST_KEPT:
            _drawn[block, language] = html
    return html


def drawn(blocks: Iterable[Block]) -> Markup:
    language = language_spoken()
    return Markup("".join([_one(block, language) for block in blocks]))
