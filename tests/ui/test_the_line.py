"""The ways to speak under the speaker's face, and the move that fits what was typed."""

import pytest
from lxml import html

from legendry import Table
from tests.support.screen import Control, seated, text_of


def typing(screen, words):
    assert screen.tap("find_what_fits", {"words": words}, screen="dock")["done"]
    return screen


def moves(screen):
    return [one.get("aria-label").split(",")[0] for one in screen.select(".move")]


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("I try to sneak past the ferry guards", "Move With Intention"),
        ("I punch the captain in the face", "Commit Open Violence"),
    ],
)
def test_the_move_that_fits_comes_first_and_nothing_is_rolled(words, first):
    table = Table.quick_start("elements")
    suyin, newest = seated(table, "Suyin"), table.history.newest
    usual = moves(suyin)
    assert usual[0] != first
    assert moves(typing(suyin, words)) == [first, *(one for one in usual if one != first)]
    assert suyin.text(".tray .label") == "Fits your words"
    assert (table.history.newest, suyin.select(".call")) == (newest, [])
    assert (moves(typing(suyin, "")), suyin.select(".fits")) == (usual, [])


def test_a_line_that_is_sent_keeps_its_move_marked_until_a_roll_or_mere_talk():
    suyin = seated(Table.quick_start("elements"), "Suyin")
    assert suyin.say("I sneak past the guards").select(".move.fits")
    assert not suyin.say("Good evening, captain").select(".fits")
    suyin.say("I sneak past the guards").do("Move With Intention").roll(1, 1)
    assert not suyin.select(".fits")


def test_all_moves_says_what_each_is_for_and_closes_when_one_is_picked():
    suyin = seated(Table.quick_start("elements"), "Suyin")
    assert not suyin.select(".move small")
    notes = [text_of(one) for one in suyin.do("All moves").select(".move small")]
    assert len(notes) == len(moves(suyin))
    assert "You study a person or a situation closely." in notes
    assert not suyin.do("Meditate").select(".listed")


def test_a_test_begins_with_the_ability_that_fits():
    wren = seated(Table.quick_start("leyenda"), "Wren")
    assert "Violence fits your words" in typing(wren, "I punch Garrick").text(".tray")
    assert "Violence" in wren.do("Test").text(".using")


def test_the_face_turns_the_line_into_asides_and_back():
    table = Table.quick_start("elements")
    tam = seated(table, "Tam").do("Speaking as", "Out of character").say("Back in five")
    assert not tam.select("[data-marks~=words][name=text]")
    tam.do("Back in character").say("I am here")
    suyin = seated(table, "Suyin")
    assert "Back in five" in suyin.text(".out-of-character")
    assert "I am here" in suyin.text(".speech")


@pytest.mark.parametrize(
    ("words", "target"),
    [
        ("I hit noodle-seller lu", "Noodle-seller Lu"),
        ("I hit out with Tam", "Captain Ren"),
        ("I hit", "Captain Ren"),
    ],
)
def test_a_move_starts_out_against_whoever_the_words_name(words, target):
    suyin = typing(seated(Table.quick_start("elements"), "Suyin"), words)
    suyin.do("Commit Open Violence").roll(6, 6)
    assert f"against {target}" in suyin.text("[role=status]")


@pytest.mark.parametrize("sent_first", [False, True])
def test_the_director_reads_what_was_typed_for_a_test(sent_first):
    table, words = Table.quick_start("leyenda"), "I punch Garrick"
    wren = seated(table, "Wren")
    wren.say(words).do("Test") if sent_first else wren.do("Test", words=words)
    director = seated(table, "Director")
    assert f"Wren: {words}" in director.text(".call")
    assert director.text("[role=log] .speech").count(words) == 1
    assert "Target: Garrick" in wren.text(".call")


def test_another_chats_way_to_whisper_is_not_sent_to_everyone():
    table = Table.quick_start("elements")
    assert "not sent" in seated(table, "Tam").press("Send", {"text": "/w Suyin MARKER"})
    assert "MARKER" not in seated(table, "Borro").text()


def test_the_mc_who_narrates_over_a_miss_is_asked_whether_that_answered_it():
    table = Table.quick_start("elements")
    seated(table, "Tam").do("Stand Fast").roll(1, 1)
    mc = seated(table, "MC").say("The stall comes down on you.")
    [yes] = html.fromstring(mc.answer["notice"]).cssselect("[data-action]")
    assert mc.select(".call")
    assert Control(mc, yes).press() == ""
    assert not mc.select(".call")
