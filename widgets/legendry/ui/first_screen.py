"""Where play starts: a lesson, a new table of either game, a saved one, or one from a file."""

from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel

from legendry.rules.registry import GAMES, cover_of
from legendry.table import Table, folder, saves
from legendry.ui.component import Component
from legendry.ui.taps import Notice, action
from legendry.ui.visit import Visit
from legendry.words import Filled, _


class Copy(BaseModel):
    """A table that this browser has kept."""

    key: str
    title: str
    entries: int
    kept: datetime


class FirstScreen(Component):
    template = "first_screen.html"
    module = "first_screen.js"

    def __init__(
        self,
        visit: Visit,
        sit_at: Callable[[Table], None],
        learn: Callable[[str], None],
        **traits: Any,
    ) -> None:
        self._visit = visit
        self._folder = visit.folder
        self._sit_at = sit_at
        self._learn = learn
        self._copies: list[Copy] = []
        super().__init__(**traits)
        self.paint()

    def context(self) -> dict[str, object]:
        def ago(then: datetime) -> str:
            from babel.dates import format_timedelta  # Slow to load, and a first visit needs none.

            return format_timedelta(
                then - datetime.now(UTC), add_direction=True, locale=self.language
            )

        saved = folder.saved_tables(self._folder)
        deleted = folder.deleted_tables(self._folder)
        here = {table.id: table.entries for table in (*saved, *deleted)}
        return {
            "covers": [cover_of(game) for game in GAMES],
            "saved": saved,
            "deleted": deleted,
            "copies": [copy for copy in self._copies if copy.entries > here.get(copy.key, 0)],
            "keeps_copies": self._visit.rests_after is not None,
            "ago": ago,
            "largest_save": saves.LARGEST_SAVE,
            "too_large": saves.too_large(),
        }

    @action
    def play(self, game: str) -> None:
        self._sit_at(Table.quick_start(game, data_dir=self._folder))

    @action
    def learn(self, game: str) -> None:
        self._learn(game)

    @action
    def set_up(self, game: str) -> None:
        self._sit_at(Table.empty(game, data_dir=self._folder))

    @action
    def carry_on(self, table: str) -> None:
        self._sit_at(self._visit.open(table))

    @action
    def upload_save(self, upload: str) -> None:
        self._sit_at(saves.import_save(self.transfers.uploaded(upload), self._folder, self.report))

    @action
    def offer_copies(self, copies: list[Copy]) -> None:
        self._copies = sorted(copies, key=lambda copy: copy.kept, reverse=True)

    @action
    def rename(self, table: str, title: Filled) -> None:
        with closing(self._visit.open(table)) as opened:
            saves.rename(opened, str(title))

    @action
    def duplicate(self, table: str) -> None:
        with closing(Table.read(table, data_dir=self._folder)) as opened:
            saves.duplicate(opened, self._folder, self.report).close()

    @action
    def delete(self, table: str) -> Notice:
        folder.delete(table, self._folder)
        text = _("Deleted. It waits under “Deleted tables” in case you want it back.")
        return Notice(text, label=_("Bring it back"), action="undelete", args={"table": table})

    @action
    def undelete(self, table: str) -> None:
        folder.undelete(table, self._folder)

    @action
    def destroy(self, table: str) -> None:
        folder.destroy(table, self._folder)
