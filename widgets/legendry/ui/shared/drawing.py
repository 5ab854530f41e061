"""View models as HTML, and a change to that HTML as the lines that differ."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from markupsafe import Markup

from legendry.look.rendering import environment
from legendry.ui.shared.blocks import Block
from legendry.words import language_spoken

UI = Path(__file__).parents[1]
KEPT_BLOCKS = 3000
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


Change = list[str | list[int]]
"""Each item is a new line, or where a run of old lines starts and how long it is."""


def change(old: list[str], new: list[str]) -> Change:
    first = {
        line: place for place, line in zip(range(len(old) - 1, -1, -1), reversed(old), strict=True)
    }
    steps: Change = []
    run: list[int] = []
    for line in new:
        if run and (following := run[0] + run[1]) < len(old) and old[following] == line:
            run[1] += 1
        elif line in first:
            steps.append(run := [first[line], 1])
        else:
            steps.append(line)
            run = []
    return steps
