"""A table's whole screen: a header, and the game's components laid out and linked."""

from collections.abc import Sequence
from typing import Any, Literal

import traitlets

from legendry.table import Table
from legendry.table.telling import headline
from legendry.table.undo import newest_action
from legendry.ui.character_panel import CharacterPanel
from legendry.ui.component import action
from legendry.ui.drawer import RulesDrawer
from legendry.ui.log import Log
from legendry.ui.notes import Notes
from legendry.ui.panel import Panel
from legendry.ui.screens import screens_of
from legendry.ui.sheet import Sheet

Tab = Literal["play", "sheet", "scene", "story", "rules", "gm"]
OUT_OF_SIGHT = ("rules", "gm")
"""Areas that show only while their tab is on, whatever the width of the screen."""


class PlayScreen(Panel):
    template = "play_screen.html"

    def __init__(self, table: Table, *, seat: str, language: str, **traits: Any) -> None:
        screens = screens_of(table.game.id)
        areas: dict[str, Sequence[type[Panel]]] = {
            "sheet": [Sheet],
            "play": screens.play,
            "scene": screens.scene,
            "log": [Log],
            "notes": [Notes],
            "rules": [RulesDrawer],
            "gm": screens.gm if table.view(seat).seat.is_gm else [],
        }
        self._tab: Tab = "play"
        self.areas: dict[str, list[Panel]] = {
            area: [
                kind(table, seat=seat, language=language, nested=True, asleep=area in OUT_OF_SIGHT)
                for kind in kinds
            ]
            for area, kinds in areas.items()
        }
        super().__init__(table, seat=seat, language=language, **traits)
        [sheet] = self.areas["sheet"]
        for panel in self.panels:
            traitlets.dlink((self, "language"), (panel, "language"))
            if isinstance(panel, CharacterPanel) and panel is not sheet:
                _follow(sheet, panel)
                _follow(panel, sheet)

    @property
    def panels(self) -> list[Panel]:
        return [panel for panels in self.areas.values() for panel in panels]

    def context(self) -> dict[str, object]:
        view = self.view
        newest = newest_action(self.table.history, view.seat)
        return {
            **super().context(),
            "areas": self.areas,
            "tab": self._tab,
            "standing": screens_of(self.game_id).standing(view),
            "on_disk": self.table.path is not None,
            "newest": headline(newest, view) if newest else "",
        }

    @action
    def show_tab(self, tab: Tab) -> None:
        self._tab = tab
        for area in OUT_OF_SIGHT:
            for panel in self.areas[area]:
                panel.asleep = tab != area


def _follow(leader: Panel, follower: Panel) -> None:
    """Show the same character, where the follower is able to."""

    def follow(change: dict[str, str | None]) -> None:
        if change["new"] in [character.id for character in follower.characters()]:
            follower.character = change["new"]

    leader.observe(follow, "character")
