"""Asides, free dice, emphasis, links and mentions, as they are typed and as each seat gets them."""

from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from legendry import Table
from legendry.chronicle import as_html, as_markdown
from legendry.look.rendering import formatted
from legendry.rules.registry import GAMES
from legendry.rules.table_talk.mentions import mentioned
from legendry.table.story.previously import draft_recap
from legendry.ui.shared.typed_line import read_line
from tests.support.screen import seated

FEED = "[role=log]"
PLAYERS = {"elements": ("Suyin", "Tam", "Borro"), "leyenda": ("Ysolde", "Tam", "Wren")}


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


@pytest.mark.parametrize(
    ("typed", "in_character", "aside"),
    [
        ("((back soon))", "", "back soon"),
        ("((back soon", "", "back soon"),
        ("OOC: back soon", "", "back soon"),
        ("I jump ((is it far?)) and roll.", "I jump and roll.", "is it far?"),
        ("((one)) Hello ((two (really)))", "Hello", "one two (really)"),
        ("Oh no :(( not again :))", "Oh no :(( not again :))", None),
        ("Take (one) and (two)", "Take (one) and (two)", None),
        ("/run for it", "/run for it", None),
    ],
)
def test_an_aside_is_told_from_what_the_character_says(typed, in_character, aside):
    line = read_line(typed)
    assert line.in_character == in_character
    assert (line.outside_the_story and line.outside_the_story.text) == aside


@pytest.mark.parametrize(
    ("typed", "sides", "bonus", "reason"),
    [
        ("/r 2d6+1", (6, 6), 1, ""),
        ("/roll d20", (20,), 0, ""),
        ("/R 1D8 + 1d4 - 2 for the rope", (8, 4), -2, "for the rope"),
        ("/r2d10", (10, 10), 0, ""),
        ("/r d6 3 dumplings", (6,), 0, "3 dumplings"),
    ],
)
def test_free_dice_are_read_as_people_type_them(typed, sides, bonus, reason):
    dice = read_line(typed).outside_the_story
    assert (dice.sides, dice.bonus, dice.reason) == (sides, bonus, reason)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *[
            (one, "like this")
            for one in ("/r", "/r sword", "/r 7", "/r 2d6x2", "/r d6-d4", "/r d6 * 2")
        ],
        *[
            (f"/r {one}", "1 to 20 dice")
            for one in ("0d6", "21d6", "20d6+d6", "d1", "d1001", "d6+1001", "9" * 900 + "d6")
        ],
    ],
)
def test_dice_that_cannot_be_rolled_are_refused_and_change_nothing(table, typed, reason):
    assert reason in seated(table, "Tam").press("Send", {"text": typed})
    assert table.history.newest == 1


@pytest.mark.parametrize("game", GAMES)
def test_asides_and_free_dice_are_in_the_feed_and_in_no_retelling(game):
    table, (first, second, _third) = Table.quick_start(game, seed=1), PLAYERS[game]
    table.dice = lambda sides: sides - 1
    seated(table, first).say("I wait. ((pizza is here))").say("/r 2d6+1 dumplings")
    feed = seated(table, second).text(FEED)
    assert f"I wait. {first}, out of character pizza is here" in feed
    assert f"{first} rolls 2d6 + 1 dumplings 5 + 5 + 1 = 11" in feed
    stage = seated(table, "display").text()
    for told in ("".join(as_html(table)), "".join(as_markdown(table)), draft_recap(table), stage):
        assert "I wait." in told
        assert "pizza" not in told
        assert "dumplings" not in told


@pytest.mark.parametrize(("game", "taps"), [("elements", ["Meditate"]), ("leyenda", [])])
def test_an_aside_in_the_words_of_a_roll_stays_out_of_the_chronicle(game, taps):
    table = Table.quick_start(game, seed=1)
    player = seated(table, PLAYERS[game][0]).do(*taps, "Roll", words="I try. ((wish me luck))")
    assert "out of character wish me luck" in player.text(FEED)
    chronicle = "".join(as_markdown(table))
    assert "I try." in chronicle
    assert "luck" not in chronicle


def test_whispered_asides_and_dice_reach_nobody_else(table):
    others = [seated(table, seat) for seat in ("Borro", "host", "display")]
    seated(table, "Tam").do("Whisper").say("((MARKER))").say("/r d20 MARKER")
    assert seated(table, "MC").text(FEED).count("MARKER") == 2
    for screen in others:
        assert "MARKER" not in screen.text() + str(screen.sent)


def test_an_aside_can_be_withdrawn_and_free_dice_cannot_be_undone_unnoticed(table):
    tam = seated(table, "Tam").say("((oops))")
    tam.do("Correct or withdraw this line", "Withdraw it").say("/r d20").do("Undo")
    feed = seated(table, "Borro").text(FEED)
    assert "oops" not in feed
    assert "rolls" not in feed
    assert "Tam took a roll back" in feed


def test_a_hidden_speaker_is_not_revealed_by_an_aside(table):
    hidden = next(one for one in table.state if getattr(one, "hidden", False) and one.speaks)
    mc = seated(table, "MC")
    mc.tap("speak_as", {"voice": hidden.id}, screen="speaking")
    mc.say("((one moment))")
    assert "MC, out of character one moment" in seated(table, "Tam").text(FEED)
    assert table.state.thing(hidden.id).hidden


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("*very* _nearly_ **asleep**", "<em>very</em> <em>nearly</em> **asleep**"),
        ("我*很*好", "我<em>很</em>好"),
        ("2*3*4 and 5 * 3 * 2 and snake_case_name", None),
        ("# [a](b) `c` ~d~ *open", None),
        ("javascript:alert(1) data:x", None),
        ("*<b>*", "<em>&lt;b&gt;</em>"),
    ],
)
def test_only_our_own_markup_is_shown(typed, shown):
    assert formatted(typed) == (shown or typed)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("See https://example.org/a_b_c?d=1&e=2.", "https://example.org/a_b_c?d=1&e=2"),
        ("(http://example.org/map)", "http://example.org/map"),
        ("https://example.org/Go_(game)!", "https://example.org/Go_(game)"),
        ('https://example.org/"onclick="x', "https://example.org/"),
    ],
)
def test_a_link_shows_where_it_leads(typed, address):
    tree = html.fromstring(f"<p>{formatted(typed)}</p>")
    [link] = tree.cssselect("a")
    assert dict(link.attrib) == {"href": address, "target": "_blank", "rel": "noopener noreferrer"}
    assert (link.text, tree.text_content()) == (address, typed)


@given(st.lists(st.sampled_from([*"*_<>&\"' a()", "https://e", "<script>", "**"])).map("".join))
def test_no_line_loses_a_letter_or_gains_an_element(typed):
    tree = html.fromstring(f"<p>{formatted(typed)}</p>")
    assert {one.tag for one in tree.iter()} <= {"p", "em", "a"}
    no_marks = str.maketrans("", "", "*_")
    assert tree.text_content().translate(no_marks) == typed.translate(no_marks)


def test_emphasis_reaches_the_stage_and_the_chronicle_and_is_not_read_aloud(table):
    listener = seated(table, "Borro")
    seated(table, "Tam").say("It is *very* far. # [x](y) 2*3")
    assert listener.text(f"{FEED} em") == seated(table, "display").text(f"{FEED} em") == "very"
    assert "It is very far" in str([one.get("news") for one in listener.sent])
    assert "It is <em>very</em> far" in "".join(as_html(table))
    assert r"It is *very* far. \# \[x\](y) 2\*3" in "".join(as_markdown(table))


@pytest.mark.parametrize(
    ("typed", "called"),
    [
        ("@suyin, look", ["seat-pc-suyin"]),
        ("@Auntie Oshi and @TÁM!", ["seat-pc-oshi", "seat-pc-tam"]),
        ("@Oshi", ["seat-pc-oshi"]),
        ("@MC is it far?", ["gm"]),
        ("@Tamara, me@tam.example, @ Tam", []),
    ],
)
def test_whom_a_line_mentions(table, typed, called):
    assert [*mentioned(table.state, typed)] == called


def test_a_mention_calls_that_person_alone_until_they_act(table):
    suyin, borro = seated(table, "Suyin"), seated(table, "Borro")
    seated(table, "Tam").say("((@Suyin your turn))")
    assert ["Mentions you" in one.text(FEED) for one in (suyin, borro)] == [True, False]
    assert [one.page.facts["call"] for one in (suyin, borro)] == [True, False]
    assert not suyin.say("Here!").page.facts["call"]


def test_whispers_and_mentions_are_counted_on_the_story_tab_until_it_is_opened(table):
    suyin, borro = (seated(table, name).do("Sheet") for name in ("Suyin", "Borro"))
    mc = seated(table, "MC").say("Nothing for anyone.").say("@Suyin?")
    mc.tap("whisper", {"to": "seat-pc-suyin"}, screen="speaking")
    mc.say("Psst, do not tell @Borro").say("Never mind")
    assert (suyin.text(".unread-count"), borro.text(".unread-count")) == ("3", "")
    mc.do("Undo")
    assert suyin.text(".unread-count") == "2"
    assert suyin.do("Story", "Sheet").text(".unread-count") == ""


def test_times_show_on_request_in_the_readers_zone(table):
    tam = seated(table, "Tam", zone=ZoneInfo("Asia/Kathmandu")).say("Hello")
    assert not tam.select(".time")
    minute = (int(table.history.entries[-1].time[14:16]) + 45) % 60
    assert f":{minute:02}" in tam.do("Show times").select(".time")[-1].text_content()


def test_the_story_returns_from_a_search_hit_when_one_speaks(table):
    tam = seated(table, "Tam").say("The needle")
    for number in range(12):
        tam.say(f"Straw {number}")
    tam.tap("open_line", {"line": "2-0"}, screen="table")
    assert "Straw 11" not in tam.text(FEED)
    assert "Found it" in tam.say("Found it").text(FEED)


def test_the_stage_gives_an_earlier_answer_its_question():
    table = Table.quick_start("leyenda", seed=1)
    chorus = seated(table, "Chorus")
    question = chorus.text("[data-asks]")
    chorus.say("We bar the door.").say("We wait.")
    assert f"{question} " in seated(table, "display").text(".said")
