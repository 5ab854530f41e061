"""Work that a first visitor would otherwise wait for. It opens no saved table."""

import gc

from legendry.rules.game import load_game
from legendry.rules.registry import GAMES
from legendry.table import Table
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.page import Page
from legendry.ui.shared.visit import Visit
from legendry.words import languages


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


def rehearse_a_browser() -> None:
    """Its memory is kept for later visits, so it must leave no file open."""
    from babel.dates import format_timedelta

    from legendry.ui.carriers import tabs  # noqa: F401
    from legendry.ui.screens.coach import coach  # noqa: F401

    for game in map(load_game, GAMES):
        for kind in (*game.commands.values(), *game.events.values(), *game.things.values()):
            kind.model_rebuild()
    for language in languages():
        format_timedelta(1, locale=language)
    rehearse()
