"""A table's whole screen: a header, and the game's components laid out and linked."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from itertools import permutations
from typing import Any, Literal

import traitlets

from legendry.rules.seats import seat_name, seats_asked
from legendry.table import Table
from legendry.table.telling import headline
from legendry.table.undo import newest_action
from legendry.ui.character_panel import CharacterPanel, follow
from legendry.ui.drawer import RulesDrawer
from legendry.ui.herald import Herald
from legendry.ui.invite import Invite
from legendry.ui.keeping import BrowserCopy, DownloadSave
from legendry.ui.log import Log
from legendry.ui.notes import Notes
from legendry.ui.painting import put_off
from legendry.ui.panel import Panel
from legendry.ui.retelling import Retelling
from legendry.ui.screens import screens_of
from legendry.ui.sheet import Sheet
from legendry.ui.taps import action
from legendry.ui.visit import Visit
from legendry.words import speaking

Tab = Literal["play", "sheet", "scene", "story", "rules", "gm", "invite", "chronicle"]
OUT_OF_SIGHT = ("rules", "gm", "invite", "chronicle")
"""Areas that show only while their tab is on, whatever the width of the screen."""

Maker = Callable[..., Panel]


def _areas(table: Table, seat: str, visit: Visit | None) -> dict[str, Sequence[Maker]]:
    screens, sitter = screens_of(table.game.id), table.view(seat).seat
    areas: dict[str, Sequence[Maker]] = {
        "play": screens.play,
        "sheet": [Sheet],
        "scene": screens.scene,
        "log": [Log],
        "notes": [Notes],
        "rules": [RulesDrawer],
        "chronicle": [Retelling],
        "gm": screens.gm if sitter.is_gm else [],
    }
    if visit and sitter.is_host:
        areas["download"] = [DownloadSave]
        if visit.rests_after is not None:
            areas["copy"] = [BrowserCopy]
        if visit.keyring and table.path:
            areas["invite"] = [
                partial(Invite, keyring=visit.keyring, lan_address=visit.lan_address)
            ]
    return areas


class PlayScreen(Panel):
    """With no `visit` it is a table alone: nobody is invited to it, and it is not downloaded."""

    template = "play_screen.html"

    page_address = traitlets.Unicode()

    def __init__(
        self, table: Table, *, seat: str, language: str, visit: Visit | None = None, **traits: Any
    ) -> None:
        self._visit = visit
        self._tab: Tab = "play"
        self._tools_open = False
        self._present = self._who_is_here(table)
        self._herald = Herald(table, table.view(seat).seat.id, self._present)
        self.areas = {
            area: [
                make(table, seat=seat, language=language, nested=True, asleep=area in OUT_OF_SIGHT)
                for make in makers
            ]
            for area, makers in _areas(table, seat, visit).items()
        }
        super().__init__(table, seat=seat, language=language, **traits)
        for panel in self.panels:
            traitlets.dlink((self, "language"), (panel, "language"))
            if isinstance(panel, Invite):
                traitlets.dlink((self, "page_address"), (panel, "page_address"))
        for pair in permutations((p for p in self.panels if isinstance(p, CharacterPanel)), 2):
            follow(*pair)

    @property
    def panels(self) -> list[Panel]:
        return [panel for panels in self.areas.values() for panel in panels]

    def _who_is_here(self, table: Table) -> frozenset[str]:
        keyring = self._visit.keyring if self._visit else None
        return keyring.present(table.id) if keyring else frozenset()

    @property
    def _asked(self) -> set[str]:
        return seats_asked(self.view, screens_of(self.game_id).waiting_for(self.view))

    def refresh(self) -> None:
        if not put_off(self._announce, urgent=False):
            self._announce()
        super().refresh()

    def _announce(self) -> None:
        with speaking(self.language):
            news = self._herald.news(self.seat in self._asked, self._present)
        if news and not self.asleep:
            self.send({"news": [asdict(line) for line in news]})

    def look_around(self) -> None:
        """See who has come or gone."""
        present = self._who_is_here(self.table)
        if present != self._present:
            self._present = present
            self._announce()
            for panel in (self, *self.areas.get("invite", ())):
                panel.paint()

    def context(self) -> dict[str, object]:
        view, screens = self.view, screens_of(self.game_id)
        newest = newest_action(self.table.history, view.seat)
        asked = self._asked
        company = [
            # The host, who is always here, can answer for whoever runs the game.
            (
                seat.id,
                seat_name(view, seat),
                seat.is_gm or seat.id in self._present,
                seat.id in asked,
            )
            for seat in self.table.seats
            if seat.roles and (seat.id in self._present or seat.id in asked)
        ]
        return {
            **super().context(),
            "areas": self.areas,
            "log_under_play": screens.log_under_play,
            "tab": self._tab,
            "tools_open": self._tools_open,
            "standing": screens.standing(view),
            "on_disk": self.table.path is not None,
            "newest": headline(newest, view) if newest else "",
            "lab": self._visit.lab if self._visit else "",
            "paused": self.table.paused,
            "own_name": seat_name(view, view.seat),
            "company": company if self._present else [],
            "your_call": view.seat.id in asked,
        }

    @action
    def show_tab(self, tab: Tab) -> None:
        self._tab, self._tools_open = tab, False
        for area in OUT_OF_SIGHT:
            for panel in self.areas.get(area, ()):
                panel.asleep = tab != area

    @action
    def show_tools(self, shown: bool) -> None:
        self._tools_open = shown

    @action
    def pause(self, on: bool) -> None:
        self.table.pause(on)
