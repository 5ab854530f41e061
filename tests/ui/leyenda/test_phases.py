"""Setting up a legend, and its Interlude and Epilogue."""

import pytest

from legendry import Table
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.scenario.scenarios import Background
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
    screen, line = seated(town.table), "Ana is about to take 1 Strike on Ritual"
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
    assert screen.press("Name the Archetype") == "Pick one, or write your own."
    for _hero in range(3):
        screen.do("Name the Archetype", own="The one who stayed")
    next(one for one in screen.controls() if one.action == "NamePattern").press()
    assert "The one who stayed" in screen.do("End the legend").text()
    assert "Page 1 of 2" in screen.do("Read it from the start").text()
    assert town.legend.phase == "told"


def test_a_verdict_changed_from_a_stale_page_keeps_anothers_words(town):
    town.do("EndAct", anyway=True)
    [stale] = seated(town.table).named("Not answered yet")
    seated(town.table, "Chorus").do("Answered", answer="At a price")
    assert stale.press() == ""
    assert (town.legend.answered, town.legend.answer) == (False, "At a price")
    assert seated(town.table, "Ana").text("[role=log]").count("At a price") == 1


def test_the_last_scene_can_be_corrected_on_its_card_and_in_the_story(town):
    town.do("EndAct", anyway=True)
    town.do("RuleOnPremise", answered=True)
    town.do("BeginEpilogue")
    ana = seated(town.table, "Ana").do("That is the last scene", text="By the rivr")
    ana.do("Correct the last scene", "Correct it", text="By the river")
    assert (ana.text().count("By the river"), ana.text().count("rivr")) == (2, 0)
    ana.do("Correct or withdraw this line", "Correct it", text="By the sea")
    assert (ana.text().count("By the sea"), ana.text().count("By the river")) == (2, 0)


@pytest.mark.parametrize("scenario", ["Write your own", "The Winter Guest"])
def test_heroes_made_from_the_defaults_differ(scenario):
    table = Table.empty("leyenda")
    screen = seated(table).do(scenario, "Begin the Introduction")
    for _hero in range(4):
        screen.do(str(table.state.one(Background).name), *["Next"] * 3, "Finish")
    heroes = table.state.all(Character)
    assert len({str(hero.name) for hero in heroes}) == 4
    assert len({(hero.origin, hero.trait, hero.drive) for hero in heroes}) == 4
    for line in ("origin", "trait", "drive", "dice"):
        assert len({str(getattr(hero, line)) for hero in heroes[:3]}) == 3


def test_a_second_tap_on_next_does_not_settle_the_following_step():
    screen = seated(Table.empty("leyenda")).do("Write your own", "Begin the Introduction")
    [onward] = screen.do("Born here").named("Next")
    assert [onward.press(), onward.press()] == ["", "That character is at another step now."]


def test_answers_that_were_folded_away_still_frame_the_scene(town):
    town.do("CloseScene")
    [opening] = seated(town.table).named("Open the Scene")
    assert "answers.where" in [field.get("name") for field in opening.fields]
