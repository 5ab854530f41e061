"""The Web Worker carrier: a page for each of one browser's tabs, on the tables that it keeps."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from legendry.rules.state import HOST
from legendry.table import Table
from legendry.ui.carriers.framing import framed
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.messages import Message
from legendry.ui.shared.page import Page
from legendry.ui.shared.room import Rooms
from legendry.ui.shared.visit import Venue, Visit

Post = Callable[[str, str | bytes, bool], None]
"""Sends a frame to the tab with that id. The flag is True if it need not wait for the save."""


@dataclass(eq=False)
class _Tab:
    page: Page

    def refresh(self) -> None:
        self.page.refresh()


class Tabs:
    """The object that the worker's JavaScript calls. It names each tab by an id."""

    def __init__(self, folder: str, post: Post) -> None:
        self._folder, self._post = Path(folder), post
        self._tabs: dict[str, _Tab] = {}
        self._rooms = Rooms()

    def _open_table(self, id: str) -> Table:
        return self._rooms.table(id) or Table.open(id, data_dir=self._folder)

    def seat(self, tab: str, arrival: str) -> None:
        """Open a tab's page. `arrival` is JSON: its `query`, `language` and `binder` link."""
        given = json.loads(arrival)
        venue = Venue(
            self._folder, relaunch=given["binder"], open_table=self._open_table, in_the_browser=True
        )
        visit = Visit(venue, given["query"], given["language"], whole_page=True)
        seat = visit.query.get("seat", HOST.id)

        def send(message: Message, data: bytes | None) -> None:
            self._post(tab, framed(message, data), "progress" in message)

        page = Page(visit, lambda context: DashboardScreen(context, seat=seat), send)
        self._tabs[tab] = _Tab(page)
        self._rooms.add(self._tabs[tab])

    def hear(self, tab: str, text: str, piece: bytes = b"") -> None:
        """Answer one tab's message, and then show the other tabs what it changed."""
        self._tabs[tab].page.receive(json.loads(text), piece)
        self._rooms.check()

    def leave(self, tab: str) -> None:
        gone = self._tabs.pop(tab)
        self._rooms.remove(gone)
        gone.page.root.close()
