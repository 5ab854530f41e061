"""A portrait's crop, the pictures that open full size, and what the Cast leaves out."""

from io import BytesIO

import pytest
from PIL import Image
from pydantic import ValidationError

from legendry import Refusal, Table
from legendry.chronicle.documents import as_html, character_sheets
from legendry.rules.talk import Say, TellPreviously
from legendry.rules.world.appearance import SetAppearance, appearance_of
from legendry.rules.world.handouts import ShowHandout
from legendry.table.character_files import arrival_from, character_file
from tests.support.screen import seated


def give_portrait(table, size):
    Image.new("RGB", size, "teal").save(file := BytesIO(), "PNG")
    table.submit("host", SetAppearance(thing="pc-tam", picture=table.add_picture(file.getvalue())))
    return file.getvalue()


def positions(screen):
    return {one.get("style") for one in screen.select("img[style]")}


@pytest.fixture
def table():
    return Table.quick_start("elements")


def test_a_tall_portrait_starts_at_the_head_and_its_moved_crop_shows_everywhere(table):
    whole = give_portrait(table, (30, 90))
    tam = seated(table, "Tam").do("Sheet", "Change the look", "Show higher up")
    assert positions(tam) == {"object-position:50% 0%"}
    tam.do("Show lower down", "Show lower down", "Show lower down", "Show higher up")
    table.submit("host", Say(text="Here I am", speaker="pc-tam"))
    for seat in ("Borro", "MC", "display"):
        assert positions(seated(table, seat)) == {"object-position:50% 20%"}
    for page in (as_html(table), character_sheets(table)):
        assert "background-position: 50% 20%" in "".join(page)
    assert table.picture(appearance_of(table.state, "pc-tam").picture) == whole


def test_the_crop_goes_with_a_characters_file_but_not_with_another_picture(table):
    give_portrait(table, (90, 30))
    seated(table, "Tam").do("Sheet", "Change the look", "Show more of the right")
    file = character_file(table, table.view("host"), "pc-tam", {})
    table.submit("host", arrival_from(table, file.encode()))
    arrived = table.game.characters(table.view("host"))[-1]
    assert appearance_of(table.state, arrived.id).crop == (60, 0)
    give_portrait(table, (30, 30))
    assert appearance_of(table.state, "pc-tam").crop == (50, 0)
    assert not seated(table, "Tam").do("Sheet", "Change the look").select(".cropping")


def test_a_crop_stays_on_the_picture_and_is_only_its_players_to_move(table):
    with pytest.raises(ValidationError):
        SetAppearance(thing="pc-tam", crop=(50, 101))
    with pytest.raises(Refusal):
        table.submit("seat-pc-borro", SetAppearance(thing="pc-tam", crop=(50, 50)))


def test_a_handouts_picture_opens_from_the_feed_and_the_stage_has_nothing_to_tap(table):
    table.submit("host", ShowHandout(handout="handout-auction"))
    opener = seated(table, "Tam").select(".handout [data-marks='page:enlarge']")[0]
    assert opener.get("aria-label") == "See the picture: Notice of auction"
    stage = seated(table, "display")
    assert stage.select(".handout img")
    assert not stage.select(".handout button")


def test_previously_waits_folded_in_the_cast(table):
    table.submit("host", TellPreviously(text="It did not rain."))
    tam = seated(table, "Tam").do("Cast")
    assert "It did not rain." not in tam.text(".cast")
    assert "It did not rain." in tam.do("Previously…").text(".cast")


def test_only_a_seat_that_can_add_something_is_offered_to(table):
    legend = Table.quick_start("leyenda")
    for seat in ("Tam", "Chorus"):
        assert not seated(legend, seat).do("Cast").select(".finder .fold")
    assert "Add an NPC" in seated(legend, "Director").do("Cast", "Add to the Cast").text(".finder")
    assert "Add someone" in seated(table, "Tam").do("Cast", "Add to the Cast").text(".finder")
