"""A list that has been pasted and not yet added, with all that has been changed in its preview."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from typing import Literal, Self

from pydantic import Field

from legendry.rules.model import Model
from legendry.rules.refusal import Missing, Refusal
from legendry.rules.world.pasted_lists import Listed, Part, columns_of, listed_from
from legendry.words import Typed

Cell = Literal["name", "about", "secret"]
_SWAPPED = {"about": "secret", "secret": "about"}


def _digest(*values: object) -> str:
    return sha256(ascii(values).encode()).hexdigest()[:12]


@lru_cache(maxsize=4)
def _read(text: str) -> tuple[dict[str, list[str]], list[Part]]:
    """A row's key comes from its own words, so that it stays the same as other lines change."""
    rows, parts = columns_of(text)
    keyed, seen = {}, Counter[str]()
    for cells in rows:
        seen[words := _digest(*filter(None, cells))] += 1
        keyed[f"{words}-{seen[words]}"] = cells
    return keyed, parts


class PastedList(Model):
    """Reading its columns or its rows raises `Refusal` if the text is not a list."""

    text: Typed = ""
    kind: Typed = "npc"
    moved: dict[int, Part] = Field(default_factory=dict)
    """The columns that have been sent to another part than the one that they started in."""
    edits: dict[Typed, dict[str, Typed]] = Field(default_factory=dict)
    """What has been typed into cells, by the key of their row."""
    swapped: bool = False

    @property
    def parts(self) -> list[Part]:
        return [self.moved.get(column, part) for column, part in enumerate(_read(self.text)[1])]

    @property
    def samples(self) -> list[str]:
        """The first words in each column."""
        columns = zip(*_read(self.text)[0].values(), strict=True)
        return [next(filter(None, column), "") for column in columns]

    @property
    def rows(self) -> dict[str, Listed]:
        parts = self.parts
        return {
            key: listed_from(cells, parts).but(**self.edits.get(key, {}))
            for key, cells in _read(self.text)[0].items()
        }

    @property
    def layout(self) -> str:
        """Changes whenever words move in the preview, other than by being typed into a cell."""
        return _digest(self.text, self.parts, self.swapped)

    def with_text(self, text: str) -> Self:
        """Another list starts afresh, so that no column of it is public by an earlier choice."""
        if text.strip():
            with suppress(Refusal):
                (rows, parts), (old_rows, old_parts) = _read(text), _read(self.text)
                same = parts == old_parts and any(old_rows.get(key) == rows[key] for key in rows)
                return self.but(text=text, moved=self.moved if same else {})
        return self.but(text=text, moved={}, edits=self.edits if text.strip() else {})

    def with_column(self, column: int, part: Part) -> Self:
        return self.but(moved={**self.moved, column: part})

    def with_cell(self, row: str, cell: Cell, text: str) -> Self:
        """Once a row's words have been sorted by hand, moving a column no longer changes them."""
        if row not in (rows := self.rows):
            raise Missing
        both = {} if cell == "name" else rows[row].model_dump(exclude={"name"})
        return self.but(edits={**self.edits, row: {**self.edits.get(row, {}), **both, cell: text}})

    def with_columns_swapped(self) -> Self:
        return self.but(
            moved={column: _SWAPPED.get(part, part) for column, part in enumerate(self.parts)},
            edits={
                row: {_SWAPPED.get(cell, cell): text for cell, text in cells.items()}
                for row, cells in self.edits.items()
            },
            swapped=not self.swapped,
        )
