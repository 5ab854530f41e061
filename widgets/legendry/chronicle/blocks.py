"""The pieces of a chronicle. They hold plain text, which each format escapes in its own way."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from legendry.words import _

Kind = Literal[
    "title",
    "chapter",
    "scene",
    "date",
    "summary",
    "note",
    "prose",
    "more",
    "speech",
    "voice",
    "secret",
    "item",
]
"""The kinds of block. `prose` starts a paragraph, and `more` continues one if there is room.

An `item` is a label with its text.
"""

FULL_PARAGRAPH = 700
"""The length in characters after which nothing more is added to a paragraph."""


@dataclass(frozen=True)
class Block:
    kind: Kind
    text: str
    label: str = ""
    """Who speaks, or what an item is."""
    question: str = ""
    shows: str = ""
    """The id of a person or place whose picture goes with it."""
    line: str = ""
    """The key of the feed's line that the block tells, by which it can be revised."""
    left_out: bool = False
    formatted: bool = False
    """Whether the text is a typed line, whose emphasis and links are to be shown."""


@dataclass(frozen=True)
class Figures:
    """A small table, whose first column names its rows."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    kind: Literal["figures"] = "figures"


def sentence(text: object) -> str:
    """The text with a full stop, unless it already ends as a sentence does."""
    words = str(text).strip()
    ended = words.rstrip("”’\"'»)").endswith(tuple(".!?…"))
    return words if ended or not words else _("{sentence}.", sentence=words)


def in_paragraphs(blocks: Iterable[Block]) -> Iterator[Block]:
    """Join each `more` block to the paragraph before it where it fits, and drop empty blocks."""
    held: Block | None = None
    for block in blocks:
        if not block.text.strip():
            continue
        has_room = held and held.kind == "prose" and len(held.text) < FULL_PARAGRAPH
        has_room = has_room and not (block.line or (held and held.question))
        if held and has_room and block.kind == "more":
            held = replace(held, text=f"{sentence(held.text)} {block.text}")
            continue
        if held:
            yield held
        held = replace(block, kind="prose") if block.kind == "more" else block
    if held:
        yield held
