"""A pasted list of people or places: cutting it into columns, and adding them all at once."""

import csv
import re
from collections.abc import Iterator
from statistics import mode
from typing import ClassVar, Literal

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event
from legendry.rules.model import Model
from legendry.rules.refusal import Missing, need
from legendry.rules.world.cast import CastMember
from legendry.rules.world.list_patterns import BREAK, list_patterns
from legendry.words import Shipped, Typed, _, is_blank, on_one_line

Part = Literal["name", "about", "secret", "unused"]
MOST_LISTED, MOST_COLUMNS = 200, 40


class Listed(Model):
    name: str
    about: str = ""
    secret: str = ""


def _cells(lines: list[str]) -> tuple[list[list[str]], list[Part]]:
    """The rows, with what their columns hold if they are typed as `Name: look / secret`."""
    mark = "\t"
    if "\t" not in lines[0].strip() and sum("\t" in line.strip() for line in lines) < 2:
        lines = [on_one_line(line.strip().replace("\t", " - ")) for line in lines]
        mark = mode([at[0] for line in lines if (at := re.search(rf"[,;]|{BREAK}", line))] or ":")
    if mark in "\t|,;":
        try:
            return [*csv.reader((f"{one}\n" for one in lines), delimiter=mark, strict=True)], []
        except csv.Error:  # A quote that is never closed must not swallow the rows below it.
            return [next(csv.reader([one], delimiter=mark), []) for one in lines], []
    rows = []
    for line in lines:
        name, *rest = re.split(BREAK, line)
        sure = re.fullmatch(r"[^:/]+:[^:/]+ / .+", line) and "secret" not in rest[0].lower()
        rows.append([name, *rest] if sure else [name, "", "", *rest])
    return rows, ["name", "about", "secret"]


def _part(heading: str) -> Part | None:
    """What a column with this heading holds, if the heading is a known one."""
    patterns = list_patterns()
    headings: dict[Part, str] = {
        "name": patterns.name_heading,
        "about": patterns.about_heading,
        "secret": patterns.secret_heading,
        "unused": patterns.unused_heading,
    }
    return next((to for to, words in headings.items() if re.fullmatch(words, heading, re.I)), None)


def columns_of(text: str) -> tuple[list[list[str]], list[Part]]:
    """Cut a pasted list into rows of equal length, and guess what each column holds.

    A column that is in doubt is taken for a secret.
    """
    plain = re.sub(list_patterns().markup, "", "\n".join(text.lstrip("\ufeff").splitlines()))
    rows, parts = _cells(plain.lstrip("\n").split("\n"))
    rows = [[*map(on_one_line, row)] for row in rows]
    rows = [row for row in rows if not is_blank(re.sub("[-:]", "", "".join(row)))]
    known = [{*map(_part, row)} - {None} for row in rows[:5]]
    top = max(range(len(known)), key=lambda place: len(known[place]), default=0)
    if rows and known[top] & {"name", "about"} and (top == 0 or len(known[top]) > 1):
        parts = [_part(heading) or "secret" for heading in rows[top]]
        rows = [row for row in rows[top:] if row != rows[top]]
    need(rows, _("Paste or type a list first, one to a line."))
    need(len(rows) <= MOST_LISTED, _("A list stops at {most} lines.", most=MOST_LISTED))
    worded = (n for row in rows for n, cell in enumerate(row) if cell.strip("#.0123456789"))
    name = parts.index("name") if "name" in parts else min(worded, default=0)
    parts = parts or ["unused" for _column in range(name + 1)]
    parts = [
        "name" if n == name else "secret" if to == "name" else to for n, to in enumerate(parts)
    ]
    for row in rows:
        if len(row) != len(parts):  # Its cells may have slipped from under their headings.
            cells = {n: cell for n, cell in enumerate(row) if parts[n : n + 1] != ["unused"]}
            row[:] = [cells.pop(name, "") if to == "name" else "" for to in parts]
            row += cells.values()
        pieces = re.split(list_patterns().end_of_name, row[name], maxsplit=1)
        row[name], *aside = map(str.strip, pieces)
        row += aside
    used = sorted({name, *(n for row in rows for n, cell in enumerate(row) if cell)})
    need(len(used) <= MOST_COLUMNS, _("A list stops at {most} columns.", most=MOST_COLUMNS))
    rows = [[row[n] if n < len(row) else "" for n in used] for row in rows]
    return rows, [parts[n] if n < len(parts) else "secret" for n in used]


def listed_from(cells: list[str], parts: list[Part]) -> Listed:
    def joined(part: Part) -> str:
        return " / ".join(
            cell for cell, to in zip(cells, parts, strict=True) if cell and to == part
        )

    return Listed(name=joined("name"), about=joined("about"), secret=joined("secret"))


class AddListed(GmCommand):
    """Add a list of people or places, all hidden. Each game says which kinds there are."""

    kinds: ClassVar[dict[str, tuple[Shipped, type[CastMember]]]]
    kind: str = "npc"
    rows: tuple[Listed, ...] = ()
    text: Typed = ""
    """A list that nobody has checked, so everything in it but the names is kept secret."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        if self.kind not in self.kinds:
            raise Missing
        cells, parts = ([], []) if self.rows else columns_of(self.text)
        parts = ["secret" if to == "about" else to for to in parts]
        need(len(self.rows) <= MOST_LISTED, _("A list stops at {most} lines.", most=MOST_LISTED))
        for one in self.rows or [listed_from(row, parts) for row in cells]:
            need(not is_blank(one.name), _("This line has no name: {words}", words=one.secret))
            id, kind = turn.new_id(self.kind), self.kinds[self.kind][1]
            yield kind(id=id, name=one.name, about=one.about, notes=one.secret, hidden=True).added()
