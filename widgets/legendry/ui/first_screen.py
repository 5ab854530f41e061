"""Where play starts: a new table of either game, or a saved one."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.dates import format_timedelta

from legendry.rules.game import GAMES, cover_of
from legendry.table import Table
from legendry.table.folder import saved_tables
from legendry.ui.component import Component, action


class FirstScreen(Component):
    template = "first_screen.html"

    def __init__(self, folder: Path, sit_at: Callable[[Table], None], **traits: Any) -> None:
        self._folder = folder
        self._sit_at = sit_at
        super().__init__(**traits)
        self.paint()

    def context(self) -> dict[str, object]:
        def ago(then: datetime) -> str:
            return format_timedelta(
                then - datetime.now(UTC), add_direction=True, locale=self.language
            )

        covers = [cover_of(game) for game in GAMES]
        return {"covers": covers, "saved": saved_tables(self._folder), "ago": ago}

    @action
    def play(self, game: str) -> None:
        self._sit_at(Table.quick_start(game, data_dir=self._folder))

    @action
    def set_up(self, game: str) -> None:
        self._sit_at(Table.empty(game, data_dir=self._folder))

    @action
    def carry_on(self, table: str) -> None:
        self._sit_at(Table.open(table, data_dir=self._folder))
