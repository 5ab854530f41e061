"""The page: the first screen, and then the table that was picked there."""

from typing import Any

import traitlets

from legendry.rules.refusal import Refusal
from legendry.rules.state import HOST
from legendry.table import Table, data_folder
from legendry.table.folder import Folder
from legendry.ui.component import Component
from legendry.ui.first_screen import FirstScreen
from legendry.ui.play_screen import PlayScreen
from legendry.ui.visit import this_visit


class Dashboard(Component):
    """Given no table, it opens the one in the page's address, or else the first screen."""

    template = "dashboard.html"
    module = "dashboard.js"

    address = traitlets.Dict().tag(sync=True)
    """What the page's address and title should say, so that a reload comes back here."""

    def __init__(
        self,
        table: Table | None = None,
        *,
        seat: str = HOST.id,
        data_dir: Folder = None,
        **traits: Any,
    ) -> None:
        super().__init__(**traits)
        self.table: Table | None = None
        self.screen: Component | None = None
        self._problem = ""
        folder = data_folder(data_dir)
        visit = this_visit(folder)
        if visit.admitted and not table and visit.table:
            try:
                table = Table.open(visit.table, data_dir=folder)
            except Refusal as refusal:
                self._problem = str(refusal)
        if not visit.admitted:
            self.paint()
        elif table:
            self._sit_at(table, seat)
        else:
            self._show(FirstScreen(folder, self._sit_at, language=self.language, nested=True))

    def __repr__(self) -> str:
        return f"Dashboard({self.table.title if self.table else 'first screen'})"

    def context(self) -> dict[str, object]:
        return {"screen": self.screen, "problem": self._problem}

    def _show(self, screen: Component) -> None:
        self.screen = screen
        traitlets.dlink((self, "language"), (screen, "language"))
        self.paint()

    def _sit_at(self, table: Table, seat: str = HOST.id) -> None:
        self.table = table
        self._problem = ""
        with self.hold_sync():
            self.address = {"table": table.id if table.path else None, "title": table.title}
            self._show(PlayScreen(table, seat=seat, language=self.language, nested=True))
