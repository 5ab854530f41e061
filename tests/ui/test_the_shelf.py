"""Starting any story on the shelf, and reading no story but the one that is played."""

import pytest

from legendry import Table
from legendry.rules.adventure import shelf
from legendry.rules.adventure.script import first_story
from legendry.rules.chair.chair import chair_of, offers_of
from legendry.rules.leyenda.scenario.scenarios import our_scenario
from legendry.rules.registry import GAMES
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue, Visit
from tests.support.screen import Screen, seated
from tests.support.shelf import one_story_by_default
from tests.ui.test_starting import TO_BEGIN, make_a_hero, table_of


@pytest.fixture
def visit(tmp_path):
    def visit(**query):
        return Screen(Visit(Venue(tmp_path, in_the_browser=True), query=query), DashboardScreen)

    return visit


@pytest.fixture
def read(monkeypatch):
    """The ids of the stories whose files are opened from now on."""
    opened, built_file = set(), shelf.built_file
    monkeypatch.setattr(shelf, "built_file", lambda one: opened.add(one.id) or built_file(one))
    shelf.our_story.cache_clear()
    our_scenario.cache_clear()
    return opened


@one_story_by_default()
def test_its_link_starts_it_alone_and_carries_on_only_with_the_same_story(visit, story):
    first = table_of(visit(alone=story.game, story=story.id))
    assert first_story(first.state) == story.id and chair_of(first.state).alone
    assert table_of(visit(alone=story.game, story=story.id)).id == first.id
    other = next(one.id for one in shelf.stories_for("leyenda") if one.id != story.id)
    assert first_story(table_of(visit(alone="leyenda", story=other)).state) == other


@one_story_by_default()
def test_its_link_opens_the_steps_where_one_player_can_make_a_hero_for_it(visit, read, story):
    screen = visit(start=story.game, story=story.id)
    assert screen.text(".tale[aria-pressed=true] .tale-name") == str(story.name)
    assert not read
    screen.tap("choose_runner", {"runner": "legendry"}, screen="starting")
    table = table_of(make_a_hero(screen, story.game).do(*TO_BEGIN))
    [hero] = table.game.characters(table.state)
    assert all(offer.heroes == (hero.id,) for offer in offers_of(table.state).approaches)
    assert screen.select("[data-way-on]")
    assert read == {story.id}


@pytest.mark.parametrize(
    ("story", "reason"), [("nothing", "no longer"), ("stolen-monsoon", "not for Leyenda")]
)
def test_a_link_to_a_story_that_the_game_lacks_starts_no_table(visit, tmp_path, story, reason):
    screen = visit(alone="leyenda", story=story)
    assert reason in screen.text() and not table_of(screen)
    assert "The Winter Guest" in visit(start="leyenda", story=story).text("[aria-pressed=true]")


@pytest.mark.parametrize("game", GAMES)
def test_the_first_screen_a_quick_start_and_a_guest_read_no_other_story(visit, read, game):
    visit()
    assert not read
    table = Table.quick_start(game)
    seated(table)
    assert read == {shelf.stories_for(game)[0].id}
    read.clear()
    shelf.our_story.cache_clear()
    seated(table, next(seat.id for seat in table.seats[1:] if seat.characters)).do("Sheet", "Cast")
    assert not read


def test_picking_a_scenario_at_the_table_reads_only_that_one(read):
    table = Table.empty("leyenda")
    [preparing] = table.game.decisions(table.view())
    assert "Her Worship the Goat" in [one.label for one in preparing.options]
    table.submit("host", table.game.commands["PickScenario"](scenario="goat-mayor"))
    assert read == {"goat-mayor"}
