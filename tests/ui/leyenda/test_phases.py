"""Setting up a legend, and its Interlude and Epilogue."""

import pytest

from legendry import Table
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.legend.legend import legend
from tests.rules.leyenda.river_town import RiverTown
from tests.support.screen import seated


@pytest.fixture
def town():
    return RiverTown()


def test_an_answer_written_after_the_verdict_is_kept(town):
    town.do("EndAct", anyway=True)
    seated(town.table).do("Answered", "How has it been answered", answer="At a price")
    assert (town.legend.answered, town.legend.answer) == (True, "At a price")


def test_a_pending_strike_shows_on_the_sheet_and_before_the_act_ends(town):
    town.do("GiveStrike", character="Ana", ability="ritual", pending=True)
    screen, line = seated(town.table), "1 Strike on Ritual hangs over Ana"
    assert line in screen.do("Change scene", "End the Act").text("[data-key=end-act]")
    assert line in screen.do("Sheet").text(".sheet")
    assert line not in screen.do("Beto").text(".sheet")


def test_a_spread_that_is_not_one_of_each_is_pointed_out():
    table = Table.empty("leyenda")
    screen = seated(table)
    screen.do("Her Worship the Goat", "Begin the Introduction", "Local worthy", *["Next"] * 3)
    assert "not one of each" not in screen.text()
    dice = table.state.one(Character).dice
    least = min(dice, key=dice.get)
    screen.do(least.title(), **{f"dice.{least}": 10})
    assert "d6, d8, d10 and d10, which is not one of each" in screen.text()
    screen.do("Finish")


def test_every_example_in_a_scenario_of_your_own_is_in_sight_before_it_can_be_begun():
    table = Table.empty("leyenda")
    screen = seated(table).do("Write your own")
    shown = " ".join(
        field.get("value") or field.text or "" for field in screen.select(".interval [name]")
    )
    parts = [
        one
        for one in table.state
        if type(one).__name__ in ("Principle", "Background", "ScenePrompt", "Npc")
    ]
    assert parts
    for words in (
        legend(table.state).premise,
        legend(table.state).secrets,
        *(one.name for one in parts),
    ):
        assert str(words) in shown
    assert not screen.do("Story").named("Begin the Introduction")


def test_a_legend_can_be_brought_to_its_end_from_one_screen(town):
    screen = seated(town.table).do("Change scene", "End the Act", "End the Act anyway")
    screen.do("Answered", "Begin the Epilogue", *["That is the last scene"] * 3)
    screen.do(*["Name the Archetype"] * 3, own="The one who stayed")
    next(one for one in screen.controls() if one.action == "NamePattern").press()
    assert "The one who stayed" in screen.do("End the legend").text()
    assert "Page 1 of 2" in screen.do("Read it from the start").text()
    assert town.legend.phase == "told"
