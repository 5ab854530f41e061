"""What each seat is told as it happens."""

import pytest

from legendry import Table
from legendry.rules.elements.world.cast import AddNpc
from legendry.rules.elements.world.plots import HatchPlot
from legendry.rules.elements.world.tags import PlaceTag
from legendry.rules.overrides import Override
from legendry.table import Undo
from legendry.table.story.news import news_since


def news(table, seat, heard=1):
    return list(news_since(table.history, heard, table.view(seat)))


@pytest.mark.parametrize(
    "secret",
    [
        HatchPlot(name="A coup"),
        AddNpc(name="A spy", hidden=True),
        Override(thing="npc-captain", field="notes", value="A traitor"),
    ],
    ids=lambda command: type(command).__name__,
)
def test_a_secret_is_news_only_to_the_mc_and_so_is_its_undo(secret):
    table = Table.quick_start("elements")
    for command in (secret, Undo(), Undo(entry=3)):
        table.submit("host", command)
    assert news(table, "Borro") == []
    [done, undone, redone] = news(table, "seat-mc")
    assert (undone, redone) == (f"Taken back: {done}", f"Put back: {done}")


def test_only_what_is_new_is_told_and_not_ones_own_undo():
    table = Table.quick_start("elements")
    table.submit("host", PlaceTag(bearer="npc-captain", text="Dazed"))
    table.submit("host", Undo())
    assert news(table, "Borro", heard=2) == ["Taken back: Captain Ren got the Tag “Dazed”"]
    assert news(table, "host", heard=2) == []
