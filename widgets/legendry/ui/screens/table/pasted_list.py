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
    """The rows by key, and what each column holds. A row keeps its key when other rows change."""
    rows, parts = columns_of(text)
    keyed, seen = {}, Counter[str]()
    for cells in rows:
        seen[words := _digest(*filter(None, cells))] += 1
        keyed[f"{words}-{seen[words]}"] = cells
    return keyed, parts


class PastedList(Model):
    """The text and its changes. Reading `parts` or `rows` raises `Refusal` if it is no list."""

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
        """A digest that changes whenever words move in the preview, but not as cells are typed in."""
        return _digest(self.text, self.parts, self.swapped)

    def with_text(self, text: str) -> Self:
        """The list with new text. Another list resets the columns, so none is made public."""
        if text.strip():
            with suppress(Refusal):
                (rows, parts), (old_rows, old_parts) = _read(text), _read(self.text)
                same = parts == old_parts and any(old_rows.get(key) == rows[key] for key in rows)
                return self.but(text=text, moved=self.moved if same else {})
        return self.but(text=text, moved={}, edits=self.edits if text.strip() else {})

    def with_column(self, column: int, part: Part) -> Self:
        return self.but(moved={**self.moved, column: part})

    def with_cell(self, row: str, cell: Cell, text: str) -> Self:
        """The list with one cell typed over. Moving a column then leaves that row as it is."""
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
