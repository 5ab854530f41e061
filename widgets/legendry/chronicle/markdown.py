"""Blocks as Markdown, in which whatever a person typed stays text."""

import re
from collections.abc import Iterable

from legendry.chronicle.blocks import Block, Figures
from legendry.words.emphasis import spans_of

_ESCAPES = {
    **{ord(mark): f"\\{mark}" for mark in "\\`*_{}[]#"},
    # Not every dialect takes a backslash before these.
    **{ord(mark): f"&#{ord(mark)};" for mark in "|~$"},
    ord("&"): "&amp;",
    ord("<"): "&lt;",
    ord(">"): "&gt;",
    # A terminal would act on these.
    **dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " "),
}
_STAND_IN = "\uffff"
"""It is no character, and holds the place of a real asterisk while the others are escaped."""
_LIST_MARK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+]))")


def escaped(text: str) -> str:
    """Escape text and put it on one line, so that only its start could be read as block markup."""
    lines = "<br>".join(line.translate(_ESCAPES).strip() for line in text.strip().splitlines())
    return _LIST_MARK.sub(r"\1\\", lines)


def _with_emphasis(text: str) -> str:
    """A typed line, escaped but for its emphasis."""
    spans = spans_of(text.replace(_STAND_IN, ""))
    marked = "".join(
        f"{_STAND_IN}{words}{_STAND_IN}" if kind == "em" else words for kind, words in spans
    )
    return escaped(marked).replace(_STAND_IN, "*")


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def markdown_of(block: Block | Figures) -> str:
    if isinstance(block, Figures):
        head, *rows = (_row(map(escaped, row)) for row in (block.headings, *block.rows))
        return "\n".join([head, _row(["---", *["--:"] * (len(block.headings) - 1)]), *rows])
    text = _with_emphasis(block.text) if block.formatted else escaped(block.text)
    label = escaped(block.label)
    text = f"*{escaped(block.question)}*<br>{text}" if block.question else text
    return {
        "title": f"# {text}\n\n*{label}*",
        "chapter": f"## {text}",
        "scene": f"### {text}",
        "date": f"*{text}*",
        "summary": f"> **{label}**<br>{text}",
        "note": f"*{text}*",
        "voice": f"> {text}\n>\n> — {label}",
        "speech": f"**{label}:** {text}",
        "secret": f"> *{text}*",
        "item": f"**{label}** — {text}",
    }.get(block.kind, text)
