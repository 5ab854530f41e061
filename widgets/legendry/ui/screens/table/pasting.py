"""Pasting a list into the Cast, and sorting what everyone will see from what stays secret."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from legendry.rules.refusal import Refusal, need
from legendry.rules.world.pasted_lists import Listed, Part
from legendry.ui.screens.table.pasted_list import Cell, PastedList
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Choices,
    Field,
    Para,
    Select,
    group,
    options,
    row,
    small,
)
from legendry.ui.shared.table_screen import TableTool
from legendry.ui.shared.taps import Query, act, act_on_input, action
from legendry.words import Typed, _, is_blank, ngettext, shortened

LONGEST_SAMPLE = 24
LAID_OUT_IN_FULL = 20
"""A list with more rows scrolls by itself, so that the button under it stays within reach."""


def _titles() -> dict[Cell, str]:
    return {"name": _("Name"), "about": _("Everyone sees"), "secret": _("Stays secret")}


class ListPaster(TableTool):
    """The box that a list is pasted into, and its preview."""

    remembered: ClassVar[dict[str, object]] = {"pasted": PastedList}
    pasted: PastedList | None = None

    @property
    def _list(self) -> PastedList:
        return self.pasted or PastedList()

    def controls(self) -> Blocks:
        if not self.sitting.runs_the_game:
            return None
        return self.screen.fold(_("Paste a list"), "paste", self._box_and_preview)

    def _box_and_preview(self) -> Iterator[Blocks]:
        yield Field(
            _("One to a line, as Name: look / secret, or copied from a spreadsheet"),
            "text",
            self._list.text,
            _("Old Bao: sells umbrellas / owes the Governor money"),
            "long",
            act_on_input(self.read_pasted),
            marks="eager",
        )
        try:
            if self._list.text.strip():
                yield group("stack preview", self._preview(self._list.rows), key="preview")
            else:
                yield small(_("You will see what stays secret before anything is added."))
        except Refusal as refusal:
            yield Para(str(refusal), "prompt")

    def _preview(self, rows: dict[str, Listed]) -> Iterator[Blocks]:
        pasted, kinds = self._list, self.sitting.game.add_listed.kinds
        yield small(
            _(
                "Once you reveal one, players read its name and what is under “Everyone sees”."
                " Anything in doubt starts as a secret. Tap any words to change them."
            )
        )
        parts = options([*_titles().items(), ("unused", _("Leave it out"))])
        yield group(
            "fields",
            (
                Select(
                    _("Column with “{words}”", words=shortened(words, LONGEST_SAMPLE)),
                    "part",
                    parts,
                    part,
                    act_on_input(partial(self.move_column, column=column)),
                )
                for column, (words, part) in enumerate(
                    zip(pasted.samples, pasted.parts, strict=True)
                )
            ),
        )
        yield row(Button(_("Swap seen and secret"), act(self.swap_columns), "more"))
        headings = (
            Para(title, f"label is-{cell}", icon="lock" * (cell == "secret"))
            for cell, title in _titles().items()
        )
        style = "understood scrolls" if len(rows) > LAID_OUT_IN_FULL else "understood"
        yield group(style, group("headings", headings), self._rows(rows))
        if len(kinds) > 1:
            titles = options((id, title) for id, (title, _kind) in kinds.items())
            yield Choices(
                _("They are"),
                "kind",
                titles,
                (pasted.kind,),
                "chips",
                saves=act_on_input(self.choose_kind),
            )
        count = sum(not is_blank(one.name) for one in rows.values())
        yield row(
            Button(_("Add them all"), act(self.add_pasted, seen=pasted.layout), "btn main"),
            small(
                ngettext(
                    "{count} was understood. It will start hidden.",
                    "{count} were understood. They will start hidden.",
                    count,
                )
            ),
        )

    def _rows(self, rows: dict[str, Listed]) -> Iterator[Blocks]:
        kinds = (kind for _title, kind in self.sitting.game.add_listed.kinds.values())
        known = {
            self.screen.say(one.name).casefold() for kind in kinds for one in self.view.all(kind)
        }
        titles = _titles()
        for key, one in rows.items():
            name, warning = one.name.strip().casefold(), ""
            if is_blank(name):
                warning = _("With no name, this row is left out.")
            elif name in known:
                warning = _("This name is in use already.")
            known.add(name)
            cells = (self._cell(key, cell, titles[cell], getattr(one, cell)) for cell in titles)
            yield group("entry", cells, small(warning), key=key, label=shortened(one.name))

    def _cell(self, key: str, cell: Cell, title: str, words: str) -> Blocks:
        """One cell's box. The style sheet sizes it by `data-words`, so that all its words show."""
        saves = act_on_input(partial(self.edit_cell, row=key, cell=cell))
        box = Field(title, "text", words, kind="long", saves=saves, style="bare", marks="eager")
        return group(f"cell is-{cell}", box, key=cell, data={"data-words": words})

    @action
    def read_pasted(self, text: Typed) -> None:
        self.pasted = self._list.with_text(text)

    @action
    def move_column(self, column: int, part: Part) -> None:
        self.pasted = self._list.with_column(column, part)

    @action
    def swap_columns(self) -> None:
        self.pasted = self._list.with_columns_swapped()

    @action
    def edit_cell(self, row: Query, cell: Cell, text: Typed) -> None:
        self.pasted = self._list.with_cell(row, cell, text)

    @action
    def choose_kind(self, kind: Query) -> None:
        self.pasted = self._list.but(kind=kind)

    @action
    def add_pasted(self, seen: Query) -> None:
        """`seen` is the layout that was on the page, which may be behind what has been typed."""
        pasted = self._list
        need(seen == pasted.layout, _("The list has changed. Look it over, and then add it."))
        named = (one for one in pasted.rows.values() if not is_blank(one.name))
        rows = tuple(Listed(**{cell: words.strip() for cell, words in one}) for one in named)
        need(rows, _("Nothing in this list has a name."))
        self.screen.submit(self.sitting.game.add_listed(kind=pasted.kind, rows=rows))
        self.pasted = None
        self.screen.unfold("paste", False)
