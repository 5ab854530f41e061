"""The campaign book: finding things, preparing them, pictures, handouts and characters' files."""

import json
from io import BytesIO

import pytest
from PIL import Image

from legendry import Table
from legendry.rules.overrides import Override
from legendry.rules.registry import GAMES
from legendry.rules.seats import seat_name
from legendry.rules.talk import Say
from legendry.rules.telling import Telling
from legendry.table.story.previously import draft_recap
from tests.support.screen import seated

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


def picture(kind="PNG", size=(40, 30)):
    Image.new("RGB", size, "teal").save(file := BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize("query", ["Íñigo", "inigo", "INIGO innkeper", "inkeeper"])
def test_a_search_forgives_accents_and_typos_and_opens_the_line_in_its_place(table, query):
    for text in ("The innkeeper is called Íñigo", *(f"Line {n}" for n in range(80))):
        table.submit("host", Say(text=text))
    screen = seated(table, "Tam").do("Cast", "Search the campaign", query=query)
    assert screen.do("The innkeeper").text(".marked") == "The innkeeper is called Íñigo"
    assert "Line 79" not in screen.text()
    assert "Line 79" in screen.do("Back to the latest").text()


def test_a_page_has_oaths_both_ways_and_its_history_and_the_feed_leads_there(table):
    table.submit("host", Say(text="Noodles!", speaker="npc-lu"))
    page = seated(table, "Tam")
    next(
        one
        for one in page.named("Noodle-seller Lu")
        if one.element.xpath("ancestor::*[@role='log']")
    ).press()
    assert "From Suyin:" in page.text(".opened")
    assert "Noodles!" in page.text(".past")


def test_someone_can_be_duplicated_archived_and_removed(table):
    mc = seated(table, "MC").do("Cast", "Noodle-seller Lu", "Edit", "Duplicate")
    assert mc.text(".opened h2") == "Noodle-seller Lu (2)"
    assert mc.do("Archive").text(".portrait .label") == "Archived"
    mc.do("Close this page")
    assert not mc.named("Noodle-seller Lu (2)")
    mc.do("Archived", "Noodle-seller Lu (2)", "Edit", "Remove")
    assert mc.text(".portrait .label") == "Removed"
    assert not mc.do("Close this page").named("Archived")


def test_seats_whose_characters_are_namesakes_are_told_apart(table):
    table.submit("host", Override(thing="pc-tam", field="name", value="Borro"))
    names = [seat_name(table.view(), seat) for seat in table.seats if seat.characters]
    assert names == ["Suyin", "Borro", "Auntie Oshi", "Borro (2)"]


@pytest.mark.parametrize(
    ("told", "ending"),
    [
        (f'Ren leans close. "Listen. {"It will not rain, " * 30}not here."', "Ren leans close."),
        ('Ren leans close. "Listen. Is it raining?" What do you say?', '"Listen. Is it raining?"'),
    ],
)
def test_previously_does_not_stop_inside_a_quotation(table, told, ending):
    table.submit("host", Say(text=told))
    assert draft_recap(table).endswith(ending)


def test_a_heading_is_parted_from_the_words_under_it_when_both_are_read_in_a_line():
    lines = [Telling("answer", "Rain.", question=asked).sentence for asked in ("A cost", "Why?")]
    assert lines == ["A cost: Rain.", "Why? Rain."]


def test_previously_says_nothing_twice(table):
    for _turn in range(40):
        table.submit("host", Say(text="The rain will not come.", speaker="pc-tam"))
    assert draft_recap(table).count("The rain will not come") == 1


def test_names_are_suggested_that_nobody_has(table):
    mc = seated(table, "MC").do("Change scene", "Add someone", "Suggest names")
    first = mc.text(".naming .pill").split()
    mc.do("Others")
    assert len({*first, *mc.text(".naming .pill").split()}) == 12


def test_previously_is_drafted_from_the_evening_and_opens_the_next_on_every_screen(table):
    seated(table, "Suyin").say("That rain belongs to everyone")
    mc = seated(table, "MC").do("Change scene", "End session 1")
    draft = mc.select("[name=previously]")[0].text
    assert "That rain belongs to everyone" in draft
    mc.do("Start session 2", previously=f"{draft} Then it rained.")
    for seat in ("Tam", "display"):
        assert "Then it rained." in seated(table, seat).text()
    assert "Then it rained." in seated(table, "Tam").do("Cast", "Previously…").text(".recap")


def test_a_handout_is_simple_markdown_that_loads_nothing_and_waits_to_be_shown(table):
    text = "# Wanted\n**Alive** ![x](http://x.test/) [a](javascript:x) <script>x</script>"
    mc = seated(table, "MC").do("Cast", "Add to the Cast", "New handout")
    mc.do("Add it", name="Poster", text=text).do(
        "Poster", "Show one person", "Show it", to="seat-pc-tam"
    )
    tam, borro = seated(table, "Tam"), seated(table, "Borro")
    assert (tam.text(".written strong"), tam.select(".written a, .written img, script")) == (
        "Alive",
        [],
    )
    assert "Alive" not in borro.text()
    mc.do("Show everyone")
    assert "Alive" in borro.text(".written")


def test_art_can_be_shuffled_and_a_part_changed_by_whoever_may_edit_it(table):
    def face():
        return seated(table, "Borro").select(".party [data-key=pc-tam] img")[0].get("data-picture")

    tam, faces = seated(table, "Tam").do("Sheet", "Change the look"), [face()]
    faces.append(tam.do("Shuffle") and face())
    select = next(one for one in tam.controls() if one.action == "choose_part")
    select.press({"option": select.element.cssselect("option:not([selected])")[0].get("value")})
    assert len({*faces, face()}) == 3
    assert not seated(table, "Borro").do("Sheet", "Tam").named("Change the look")


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        *((picture(kind), "") for kind in ("PNG", "JPEG", "WEBP", "GIF")),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "JPEG, PNG"),
        (picture("BMP"), "JPEG, PNG"),
        (picture(size=(1601, 10)), "1,600"),
        (picture() + bytes(500_000), "500"),
    ],
    ids=range(8),
)
def test_the_server_checks_each_picture(table, data, refusal):
    answer = seated(table, "Tam").do("Sheet").upload("Add a picture", data)
    assert (refusal in answer, bool(answer), len(table.picture_names())) == (
        True,
        bool(refusal),
        int(not refusal),
    )


def test_a_hidden_things_picture_cannot_be_fetched_until_it_is_revealed(table):
    hidden = next(one for one in table.state if getattr(one, "speaks", False) and one.hidden)
    mc, tam = seated(table, "MC").do("Cast", str(hidden.name)), seated(table, "Tam")
    mc.upload("Add a picture", picture())
    [name] = table.picture_names()
    assert not tam.tap("give_picture", {"name": name}, asks=True)["done"]
    mc.do("Reveal")
    assert (tam.tap("give_picture", {"name": name}, asks=True)["type"], tam.data) == (
        "image/png",
        picture(),
    )


def carried(game):
    table = Table.quick_start(game)
    seat = next(seat for seat in table.seats if seat.characters)
    screen = seated(table, seat.id).do("Sheet")
    screen.upload("Add a picture", picture())
    table.write_note(seat.id, "private", "My own hunch")
    return screen, screen.do("Save this character for another table").downloaded()


@every_game
@pytest.mark.parametrize(
    "saved", [bytes, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")]
)
def test_a_character_is_carried_to_another_table_with_their_moves_and_picture(game, saved):
    (was, file), table = carried(game), Table.quick_start(game)
    assert b"hunch" not in file
    seat = table.submit("host", table.game.commands["AddSeat"]()).events[0].seat
    screen = seated(table, seat.id)
    assert screen.upload("Bring a character from another table", saved(file)) == ""
    screen.do("Sheet")
    for part in (".crest", "[data-key=tracks]", "[data-key=moves]"):
        assert screen.text(part) == was.text(part)
    assert table.picture(screen.select(".crest img")[0].get("data-picture")) == picture()


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda file: file[:200], "not a character's file"),
        (lambda file: file.decode().encode("utf-16"), "not a character's file"),
        (lambda file: carried("leyenda")[1], "is for Leyenda"),
        (lambda file: json.dumps({**json.loads(file), "format": 2}).encode(), "newer Legendry"),
        (lambda file: file.replace(b'"fluid"', b'"luck"'), "no such stat"),
    ],
)
def test_a_bad_characters_file_gives_its_reason_and_changes_nothing(table, change, reason):
    screen = seated(table).do("Cast", "Add to the Cast")
    assert reason in screen.upload(
        "Bring a character from another table", change(carried("elements")[1])
    )
    assert table.history.newest == 1
