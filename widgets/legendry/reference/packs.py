"""A group's own packs, as pages of a private site."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from legendry.reference.contents import Contents
from legendry.reference.pages import render
from legendry.rules.packs.reading import read_file
from legendry.rules.shelf import Item, not_replaced_by

Packed = Mapping[str, Sequence[Item]]
"""The items for each game."""


def gathered(files: Iterable[Path]) -> Packed:
    """Read packs. As at a table, an item replaces one of the same name from an earlier file."""
    packed: dict[str, list[Item]] = {}
    for file in files:
        for game, items in read_file(file).items():
            packed[game] = [*not_replaced_by(items, packed.get(game, [])), *items]
    return packed


def _literal(text: object) -> str:
    """Write punctuation as character references, which neither Markdown nor a browser acts on."""
    return re.sub(
        r"[!-/:-@\[-`{-~]", lambda sign: f"&#{ord(sign[0])};", " ".join(str(text).split())
    )


def pack_page(contents: Contents, items: Sequence[Item]) -> str:
    """The packs' page. No pack supplies its title, which the theme puts into HTML unescaped."""
    return render(
        "packs.md", page=contents.page("packs"), contents=contents, items=items, literal=_literal
    )
