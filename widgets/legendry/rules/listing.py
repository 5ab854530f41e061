"""A pasted list of people or places: reading it as it was typed, and adding them all at once."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from typing import ClassVar

from legendry.rules.cast import CastMember
from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event
from legendry.rules.model import Model
from legendry.rules.refusal import Missing, need
from legendry.words import Shipped, Typed, _, is_blank

MOST_LISTED = 200
_BULLET = re.compile(r"^(?:[-*+•◦▪·–—]|\d{1,3}[.)]|\[[ x]\])\s+")
_AFTER_THE_NAME = re.compile(r"(?<!\d)[:\uff1a]|[:\uff1a](?!\d)|\s[-–]+\s|—")
_PAIR = r"he|she|they|him|her|them|and|or|él|ella|elle|y|o|\d+"
_BEFORE_THE_SECRET = (
    re.compile(r"\s/+\s*|/+\s|\s*\|\s*"),
    re.compile(rf"/+(?!(?:{_PAIR})\b)", re.IGNORECASE),
)
_CALLED_A_SECRET = re.compile(
    r"[\s,;/|]*[(\[]?\b(?:secret(?:o?s?)|gm|mc|hidden)\s*[:\uff1a=]\s*"
    r"|(?:\s*[,;/|(\[]|(?<=\.))\s*secret(?:o?s?)\s*[-–—]+\s*",
    re.IGNORECASE,
)
_HEADINGS = {"name", "names", "npc", "who", "place", "nombre", "pnj", "lugar"}
_SECRET_HEADING = re.compile(r"secret|not[ea]s|hidden|ocult|\b(gm|mc)\b", re.IGNORECASE)
_LOOK_HEADINGS = {"look", "about", "description", "aspecto", "descripción"}
LINES_ABOVE_HEADINGS = 4


class Listed(Model):
    name: str
    about: str = ""
    secret: str = ""


def _tidy(cell: str) -> str:
    return " ".join(cell.replace("**", "").split())


def _typed(line: str) -> list[str]:
    line = _BULLET.sub("", line.strip())
    public, *secret = _CALLED_A_SECRET.split(line, maxsplit=1)
    if secret and public and "|" not in secret[0]:
        name, *rest = _typed(public)
        closed = secret[0].count(")") > secret[0].count("(") or secret[0].endswith("]")
        return [name, *(rest or [""]), secret[0].rstrip(".")[:-1] if closed else secret[0]]
    if line.count("|") > 1 or line.startswith("|"):
        return line.strip("|").split("|")
    name, *rest = _AFTER_THE_NAME.split(line, maxsplit=1)
    for mark in _BEFORE_THE_SECRET:
        if len(halves := mark.split(rest[0] if rest else name, maxsplit=1)) > 1:
            return [name, *halves] if rest else [halves[0], "", halves[1]]
    return [name, *rest]


def _are_headings(cells: list[str], place: int) -> bool:
    """Below the first line it takes two known headings, as a person may be called Who."""
    words = [one.strip('" ').casefold() for one in cells]
    others = any(one in _LOOK_HEADINGS or _SECRET_HEADING.match(one) for one in words)
    leads = not place and len(words) > 1 and words[0] in _HEADINGS
    return leads or (others and not _HEADINGS.isdisjoint(words))


def _rows(text: str) -> list[list[str]]:
    """Cells come with tabs between them, or under a row of headings with commas or semicolons."""
    top = text.splitlines()[: LINES_ABOVE_HEADINGS + 1]
    comma = next(
        (mark for n, line in enumerate(top) for mark in ",;" if _are_headings(line.split(mark), n)),
        "",
    )
    if not comma and not re.search(r"\S *\t", text):
        return [_typed(line) for line in text.splitlines()]
    rows = csv.reader(StringIO(text, newline=None), delimiter=comma or "\t")
    return [row if any(row[1:]) else _typed("".join(row)) for row in rows]


def _by_their_headings(rows: list[list[str]]) -> list[list[str]]:
    """As name, look and secrets. A further column is taken for a secret, to be safe."""
    top = next(
        (n for n, row in enumerate(rows[: LINES_ABOVE_HEADINGS + 1]) if _are_headings(row, n)), None
    )
    if top is None:
        return rows
    headings = rows[top]
    name = next(n for n, one in enumerate(headings) if one.casefold() in _HEADINGS)
    public = (n for n, one in enumerate(headings) if one and not _SECRET_HEADING.search(one))
    look = next((n for n in public if n != name), -1)

    def ordered(row: list[str]) -> list[str]:
        cells = dict(enumerate(row))
        return [cells.pop(name, ""), cells.pop(look, ""), *cells.values()]

    return [ordered(row) for row in rows[top + 1 :]]


def read_list(text: str) -> list[Listed]:
    """One to a line, as `Name: look / secret`, or in a spreadsheet's columns."""
    rows = (
        [*map(_tidy, row)] for row in _rows(re.sub(r"(?m)^```.*", "", text).lstrip("\ufeff \r\n"))
    )
    filled = _by_their_headings([row for row in rows if not is_blank("".join(row).strip("-:"))])
    need(filled, _("Paste or type a list first, one to a line."))
    need(len(filled) <= MOST_LISTED, _("A list stops at {most} lines.", most=MOST_LISTED))
    for row in filled:
        need(not is_blank(row[0]), _("This line has no name: {words}", words=" ".join(row).strip()))
    return [
        Listed(name=name, about="".join(rest[:1]), secret=" / ".join(filter(None, rest[1:])))
        for name, *rest in filled
    ]


class AddListed(GmCommand):
    """They start hidden. Each game says which kinds there are."""

    kinds: ClassVar[dict[str, tuple[Shipped, type[CastMember]]]]
    kind: str = "npc"
    text: Typed

    def decide(self, turn: Turn) -> Iterator[Event]:
        if self.kind not in self.kinds:
            raise Missing
        for one in read_list(self.text):
            id, kind = turn.new_id(self.kind), self.kinds[self.kind][1]
            yield kind(id=id, name=one.name, about=one.about, notes=one.secret, hidden=True).added()
