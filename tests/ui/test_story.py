"""Speaking, whispering and correcting, and the feed that tells it."""

import re
from random import Random

import pytest

from legendry import Table
from legendry.rules.registry import GAMES
from legendry.rules.talk import Say
from tests.support.fuzzing import Fuzzer
from tests.support.screen import seated

LOG = "[role=log]"


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


def test_a_whisper_is_seen_by_its_sender_its_hearer_and_the_mc_and_the_page_says_so(table):
    suyin = seated(table, "Suyin").do("Whisper", "Whisper to", to="seat-pc-tam")
    assert "The MC sees every whisper." in suyin.text(".speaking")
    suyin.say("The jar said your name")
    hears = {
        seat: "said your name" in seated(table, seat).text()
        for seat in ("Suyin", "Tam", "MC", "Borro", "host", "display")
    }
    assert [seat for seat, heard in hears.items() if heard] == ["Suyin", "Tam", "MC"]
    assert "Suyin whispers to you" in seated(table, "Tam").text(LOG)


def test_words_typed_before_a_roll_go_with_it_unless_they_are_a_whisper(table):
    suyin = seated(table, "Suyin").do("Meditate").roll(6, 6, words="I close my eyes")
    assert "A whisper" in suyin.do("Whisper", "Stand Fast").press(
        "Roll", {"words": "I have the key"}
    )
    told = seated(table, "Borro").text(LOG)
    assert "Suyin I close my eyes" in told
    assert "the key" not in told


def test_a_speaker_corrects_or_withdraws_their_own_line(table):
    suyin, borro = seated(table, "Suyin").say("I am going op"), seated(table, "Borro")
    assert not borro.named("Correct or withdraw this line")
    suyin.do("Correct or withdraw this line", "Correct it", text="I am going up")
    assert borro.text(LOG).endswith("Suyin I am going up")
    suyin.do("Correct or withdraw this line", "Withdraw it")
    assert "going" not in borro.text(LOG)


def test_the_mc_speaks_as_anyone_and_is_asked_before_speaking_as_someone_hidden(table):
    mc = seated(table, "MC").say("The bell rings")
    next(one for one in mc.named("Captain Ren") if one.action == "speak_as").press()
    mc.say("Stand aside")
    assert "The bell rings Captain Ren Stand aside" in seated(table, "Tam").text(LOG)
    hidden = next(one for one in table.state if getattr(one, "speaks", False) and one.hidden)
    mc.do("Speaking as", "Speak as someone else", "Speak as them", voice=hidden.id)
    assert (
        "Speaking as them reveals them"
        in mc.tap("say_it", {"text": "Boo"}, screen="speaking")["notice"]
    )
    assert table.state.thing(hidden.id).hidden


def test_a_line_of_two_thousand_characters_is_shown_and_a_longer_one_refused(table):
    screen = seated(table, "Tam").say("a" * 2000)
    assert "a" * 2000 in screen.text(LOG)
    assert (
        screen.press("Send", {"text": "a" * 2001})
        == "That is too long: text stops at 2,000 characters."
    )


def test_markup_stays_text(table):
    words = '<img src=x onerror=alert(1)> **b** {{ 7 }} {name} &amp; "'
    screen = seated(table, "Tam").say(words)
    assert words in screen.text(LOG)
    assert not screen.select("[onerror]")


def test_someone_who_comes_back_finds_where_they_stopped_reading(table):
    for number in range(60):
        table.submit("host", Say(text=f"Line {number}."))
    screen = seated(table, "Tam")
    assert "Line 10." not in screen.text(LOG)
    screen.tap("mark_read", {"entry": 11}, screen="feed")
    assert "You stopped reading here Line 10." in screen.text(LOG)
    assert "Ninety days" in screen.do("Show earlier").text(LOG)
    screen.say("I am back.")
    assert "You stopped reading here" not in screen.text(LOG)


def test_back_closes_what_is_open_a_thing_at_a_time(table):
    screen = seated(table, "Tam").do("Cast", "Captain Ren")
    steps = 0
    while screen.page.facts["open"]:
        steps += screen.tap("go_back", screen="table")["done"]
    assert (steps, bool(screen.select(LOG))) == (2, True)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_feed_that_has_been_open_all_along_reads_as_a_fresh_one_does(game):
    table = Table.quick_start(game, seed=5)
    seats = [table.seats[1].id, next(seat.id for seat in table.seats if seat.characters)]
    screens = [seated(table, seat) for seat in seats]
    for _step in Fuzzer(table, Random(5)).play(120):
        for seat, screen in zip(seats, screens, strict=True):
            assert screen.text(".told") == seated(table, seat).text(".told")


def test_nobody_rolls_again_unnoticed(table):
    suyin, mc = seated(table, "Suyin"), seated(table, "MC")
    suyin.do("Meditate").roll(1, 2).do("Undo", "Meditate").roll(6, 6)
    assert re.search("Suyin took a roll back.*Meditate", mc.text(LOG))
    assert mc.text(LOG).replace("Meditate adds", "").count("Meditate") == 1
    assert "Suyin took a roll back" in seated(table, "display").text(LOG)


def test_a_roll_that_was_coming_is_told_once_when_it_has_come(table):
    suyin = seated(table, "Suyin").do("Meditate", "Wait for Help")
    assert "Coming up" in suyin.text(LOG)
    assert "Coming up" not in suyin.roll(6, 6).text(LOG)


def test_the_chorus_answers_what_the_director_has_just_asked_it():
    table, asked = Table.quick_start("leyenda"), "Chorus, what did you burn?"
    chorus = seated(table, "Chorus")
    seated(table, "Director").do(
        "Chorus and Principles", "Ask the Chorus", "Send the question", text=asked
    )
    assert chorus.text(".cue .quote") == asked
    assert chorus.say("The pews").text(".told .chorus").endswith(f"{asked} The pews")
    assert chorus.text(".cue .quote") != asked
    assert (
        chorus.do("Speak without a question")
        .say("Hush")
        .text(".told .chorus")
        .endswith("The Chorus Hush")
    )
