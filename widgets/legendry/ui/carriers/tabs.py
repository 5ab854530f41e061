"""The Web Worker carrier: a page for each of one browser's tabs, on the tables that it keeps."""

import json
from collections.abc import Callable
from pathlib import Path

from legendry.rules.state import HOST
from legendry.ui.carriers.framing import framed
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.page import Message, Page
from legendry.ui.shared.visit import Venue, Visit

Post = Callable[[str, str | bytes, bool], None]
"""Takes a tab's id, a frame, and whether it may be shown before the files are safe."""


class Tabs:
    def __init__(self, folder: str, post: Post) -> None:
        self._folder, self._post = Path(folder), post
        self._pages: dict[str, Page] = {}

    def seat(self, tab: str, arrival: str) -> None:
        """`arrival` is JSON: the tab's `query` and `language`, and the site's `binder` link."""
        told = json.loads(arrival)
        venue = Venue(self._folder, relaunch=told["binder"], in_the_browser=True)
        visit = Visit(venue, told["query"], told["language"], whole_page=True)
        seat = visit.query.get("seat", HOST.id)

        def send(message: Message, data: bytes | None) -> None:
            self._post(tab, framed(message, data), "progress" in message)

        self._pages[tab] = Page(visit, lambda context: DashboardScreen(context, seat=seat), send)

    def hear(self, tab: str, text: str, piece: bytes = b"") -> None:
        self._pages[tab].receive(json.loads(text), piece)
        for other in self._pages.keys() - {tab}:
            self._pages[other].look_around()

    def leave(self, tab: str) -> None:
        self._pages.pop(tab).root.close()
