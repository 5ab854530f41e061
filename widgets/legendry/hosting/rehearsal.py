"""Work that a first visitor would otherwise wait for. It opens no saved table."""

import gc

from legendry.rules.registry import GAMES
from legendry.table import Table
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.page import Page
from legendry.ui.shared.visit import Visit


def rehearse() -> None:
    for game in GAMES:
        table = Table.quick_start(game)
        page = Page(Visit(), lambda context: DashboardScreen(context, table), lambda *sent: None)  # noqa: B023
        page.receive({"hello": {"zone": "UTC"}})
        page.receive(
            {"id": "rehearsal", "screen": "speaking", "action": "say_it", "args": {"text": "."}}
        )
        table.close()
    gc.collect()
    gc.freeze()  # None of it will ever be freed, so the collector need not look at it again.


def rehearse_a_kernel() -> None:
    from legendry.ui.carriers import assets, widgets  # noqa: F401

    assets.script("widget.js"), assets.styles()
    rehearse()
