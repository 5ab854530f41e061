"""Drawing a screen changes nothing."""

import gc
from copy import copy
from weakref import ref

import pytest

from legendry import Table
from legendry.rules.registry import GAMES
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.screens.table.feed import Feed
from legendry.ui.shared.screen import every
from tests.support.monkey import wander
from tests.support.screen import seated
from tests.support.touring import TABS

CACHES = ("_block_cache", "_characters_cache", "_teller_cache", "_pages")


def attributes(owner):
    return {
        name: copy(value) if isinstance(value, list | dict | set) else value
        for name, value in vars(owner).items()
        if name not in CACHES
    }


def state_of(root):
    owners = [owner for screen in every(root) for owner in (screen, *screen.tools)]
    table = root.table
    stored = table and (table.stamp, [set(table.known(seat.id)) for seat in table.seats])
    return [*map(attributes, owners)], [*root.context.news], stored


@pytest.fixture
def changed(monkeypatch):
    """The names of the drawing methods that have changed something."""
    found = []

    def watch(name):
        draw = getattr(DashboardScreen, name)

        def watched(root):
            before, drawn = state_of(root), draw(root)
            found.extend([name] * (state_of(root) != before))
            return drawn

        monkeypatch.setattr(DashboardScreen, name, watched)

    for name in ("block", "facts", "memories"):
        watch(name)
    return found


@pytest.mark.parametrize("game", GAMES)
def test_no_screen_changes_itself_or_its_table_as_it_is_drawn(game, changed):
    table = Table.quick_start(game, seed=3)
    host, player = seated(table), seated(table, table.seats[1].id)
    for tab in (*TABS, "gm"):
        host.tap("show_tab", {"tab": tab}, screen="table")
    for seed, screen in enumerate([host, player, host.do("Story")]):
        table.pause(False)
        assert len([*wander(screen, seed, 25)]) == 25
    seated(None).do("Play Leyenda")
    assert table.history.newest > 3
    assert changed == []


def test_a_screen_that_did_would_be_noticed(changed, monkeypatch):
    monkeypatch.setattr(Feed, "body", lambda feed: feed.opened.append("again"))
    seated(Table.quick_start("elements"))
    assert changed == ["block"]


@pytest.mark.parametrize("game", GAMES)
def test_a_dropped_page_lets_go_of_its_table_at_once_whatever_it_was_showing(game):
    """Windows cannot move an open file, and the collector may not come for hours."""
    table = Table.quick_start(game, seed=3)
    screen = seated(table)
    [*wander(screen, 1, 12)]
    held = ref(table)
    gc.collect()
    gc.disable()
    try:
        screen.page = None
        del table
        assert held() is None
    finally:
        gc.enable()
