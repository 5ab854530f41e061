"""What an author sees in the workshop is what a player sees, and the story is read first."""

import pytest

from legendry.look.pictures import picture_of
from legendry.rules.leyenda.legend.opening import TakeAdventure
from legendry.rules.packs.reading import read_whole
from legendry.rules.workshop.manuscript import HANDLE, manuscript_of
from legendry.rules.world.appearance import SetAppearance
from legendry.table import Table
from legendry.table.drafts import as_pack, draft_of_pack, draft_of_table, try_from
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.screens.workshop import pictures
from legendry.ui.shared.visit import Venue, Visit
from tests.support.screen import Screen, seated

PACK = """
adventures:
  - name: The Salt Bride
    people: [{name: Marina}]
    places: [{name: The chapel, about: Candles float in the aisle.}]
    handouts: [{name: The wet note}, {name: The chart, text: North.}]
    scenes:
      - name: The steps
        read: {read: The tide is in at the harbour., hands_out: The wet note}
        here: [Marina]
        leads_to: [Vows]
      - {name: Vows, place: The chapel, read: Snow falls on a forest., leads_to: [Ebb]}
    endings:
      - {name: Ebb, read: The water draws back.}
"""


def tried(game, scene=0):
    draft = draft_of_pack(PACK, game)
    manuscript = manuscript_of(draft.state)
    at, written = manuscript.adventures[0], manuscript.pack["adventures"][0]
    return written, try_from(draft, at, written["scenes"][scene][HANDLE])


def shown(table, name):
    things = (one for kind in table.state.things.values() for one in kind.values())
    thing = next(one for one in things if one.pictured and one.looks_like()[0] == name)
    return thing.id, picture_of(table.game, table.state, thing.id).name


@pytest.mark.parametrize("game", ["elements", "leyenda"])
def test_pictures_that_nobody_chose_are_played_as_the_workshop_shows_them(game):
    written, table = tried(game)
    parts = ("scene", written), ("scene", written["scenes"][0]), ("face", written["people"][0])
    for kind, part in parts:
        assert shown(table, part["name"])[1] == pictures.picture_of(kind, part).name


def test_a_scene_is_played_under_the_picture_of_its_place():
    written, table = tried("leyenda", scene=1)
    assert shown(table, "Vows")[1] == pictures.picture_of("scene", written["places"][0]).name


def test_a_look_chosen_at_the_table_replaces_the_author_s():
    table = Table.empty("leyenda")
    gm = next(seat.id for seat in table.seats if seat.sees_secrets)
    table.submit(gm, TakeAdventure(adventure=read_whole(PACK).adventures[0]))
    id, before = shown(table, "Marina")
    table.submit(gm, SetAppearance(thing=id, chosen={"drawn": "chorus"}))
    assert shown(table, "Marina")[1] != before


def test_a_handout_with_nothing_on_it_has_a_check():
    checks = seated(draft_of_pack(PACK, "leyenda")).text(".checks")
    assert "“The wet note” has no words and no picture to show." in checks
    assert "“The chart” has no words" not in checks


@pytest.fixture
def shelf(tmp_path):
    screen = Screen(Visit(venue=Venue(folder=tmp_path)), DashboardScreen)
    return screen.do("Pick or invent a story: Legend of the Elements")


def begun(screen):
    return screen.do("Step 3: Heroes", "Take these heroes", "Step 4: Begin", "Begin the story")


def test_a_group_reads_the_whole_opening_first(shelf):
    assert "Also alone" not in shelf.text()
    story = begun(shelf.do("Eight Strokes Owing")).text("[role=log]")
    assert story.startswith("Session 1")
    assert "A week of snow" in story and "Barred on the inside" in story
    assert "swore to" not in story and "arrived" not in story
    assert shelf.select("[role=log][data-start]")
    shelf.say("Snow slides from the roof.")
    assert not shelf.select("[role=log][data-start]")


def test_a_group_that_legendry_leads_is_told_all_of_the_opening(shelf):
    screen = begun(shelf.do("Eight Strokes Owing", "Legendry It sets"))
    assert "Barred on the inside" in screen.text("[role=log]")


def test_the_cast_is_described_after_the_opening_and_not_inside_it(shelf):
    story = shelf.do("Eight Strokes Owing", "Play alone").text("[role=log]")
    assert story.index("everybody starts shouting") < story.index("Tall, courteous")


def test_an_invented_story_keeps_what_it_asks_after_each_ending(shelf):
    draft = draft_of_table(begun(shelf.do("Give me an idea")).page.root.table)
    assert "asks about" not in seated(draft).text(".checks")
    [adventure] = read_whole(as_pack(draft)).adventures
    assert f'"when":["told:{adventure.endings[0].id}"]' in adventure.model_dump_json()
