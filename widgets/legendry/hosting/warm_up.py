"""Does ahead of time the work that a first visitor would wait for. It opens no saved table."""

import gc

from legendry.rules.game import load_game
from legendry.rules.registry import GAMES
from legendry.table import Table
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.page import Page
from legendry.ui.shared.visit import Visit
from legendry.words import languages


def warm_up() -> None:
    """Draw and tap a throwaway table of each game, to load its rules, models and templates."""
    for game in GAMES:
        table = Table.quick_start(game)
        page = Page(Visit(), lambda context: DashboardScreen(context, table), lambda *sent: None)  # noqa: B023
        page.receive({"hello": {"zone": "UTC"}})
        page.receive(
            {"id": "warm-up", "screen": "speaking", "action": "say_it", "args": {"text": "."}}
        )
        table.close()
    gc.collect()
    gc.freeze()  # What is loaded now is never freed, so the collector need not scan it again.


def warm_up_kernel() -> None:
    from legendry.ui.carriers import assets, widgets  # noqa: F401

    assets.script("widget.js"), assets.styles()
    warm_up()


def warm_up_browser() -> None:
    """Prepare Pyodide's memory to be saved for later visits. No file may be left open."""
    from babel.dates import format_timedelta

    from legendry.ui.carriers import tabs  # noqa: F401
    from legendry.ui.screens.coach import coach  # noqa: F401

    for game in map(load_game, GAMES):
        for kind in (*game.commands.values(), *game.events.values(), *game.things.values()):
            kind.model_rebuild()
    for language in languages():
        format_timedelta(1, locale=language)
    warm_up()
