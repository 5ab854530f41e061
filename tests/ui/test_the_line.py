"""The ways to speak under the speaker's face, and the move that fits what was typed."""

import pytest

from legendry import Table
from tests.support.screen import seated, text_of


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
