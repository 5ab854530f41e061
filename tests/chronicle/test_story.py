"""What a chronicle tells, to whom, and what it leaves out."""

from datetime import datetime, timedelta, timezone

import lxml.html
import pytest
from markdown import markdown
from markdown_it import MarkdownIt

from legendry import Refusal, Table
from legendry.chronicle import Pages, as_html, as_markdown, character_sheets, log_reader
from legendry.chronicle.retelling import Choices
from legendry.rules.elements.heroes.characters import SetPresence
from legendry.rules.registry import GAMES
from legendry.rules.talk import Correct, Say
from legendry.table import Undo, history
from tests.rules.elements.evening import Evening
from tests.rules.leyenda import test_replay as legend
from tests.rules.leyenda.river_town import RiverTown
from tests.support.screen import seated

AWKWARD = '1. <b>"x"</b> &amp; *y* `z` [a](b) {{ 7 }} {% c %} a|b ~~d~~ \\\n\n# e\n- f.'


def told(table, *seat, **options):
    return "".join(as_markdown(table, *seat, **options))


def test_a_legend_goes_by_act_and_scene_and_closes_with_its_figures():
    town = RiverTown()
    for part in (legend.first_act, legend.interlude, legend.second_act, legend.ending):
        part(town)
    story = told(town.table)
    place = 0
    for words in (
        "## Act 1",
        "### The council",
        "The council will remember this",
        "Beto uses secret arts (Ritual), to ward off harm. It is a disaster.",
        "No child goes to the river",
        "## Act 2",
        "It is a deadlock.",
        "## Epilogue",
        "Tragedy",
        "| Ana | 5 | 33% |",
        "| Some die met the difficulty | 3 | 4.4 |",
    ):
        place = story.index(words, place)
    assert "Insight" not in story


def test_a_roll_is_told_as_it_ended_and_counted_as_it_landed():
    play = Evening.begin()
    play.roll("Pell", "speak-honorably", 3, 2, target="Magistrate", doing="I bow low")
    play.on_last("SpendRespect")
    story = told(play.table)
    assert "**Pell:** I bow low" in story
    assert "Pell tries to Speak Honorably. It works, at a cost." in story
    assert "| 6 or less · a miss | 1 | 0.3 |" in story


def test_the_ready_made_opening_labels_a_look_and_names_its_place_once():
    story = told(Table.quick_start("elements"))
    assert "Kite Courier. Look: wind-burned face" in story
    assert story.count("The night market") == 1
    assert "joins the" not in story


def test_what_is_taken_back_is_not_told_until_it_is_put_back():
    play = Evening.begin()
    play.roll("Mei", "meditate", 6, 6, doing="I listen")
    undone = play.table.submit("host", Undo())
    assert "I listen" not in told(play.table)
    assert "The dice" not in told(play.table)
    play.table.submit("host", Undo(entry=undone.number))
    assert "I listen" in told(play.table)


@pytest.mark.parametrize("game", GAMES)
def test_secrets_go_only_to_a_host_who_asks(game):
    table = Table.quick_start(game)
    table.write_note("host", "secret", "The well is poisoned")
    notes = [str(thing.notes) for thing in table.state if getattr(thing, "notes", "")]
    player = next(seat.id for seat in table.seats if seat.characters)

    def read(*seat, **options):
        return lxml.html.fromstring("".join(as_html(table, *seat, **options))).text_content()

    for secret in ["The well is poisoned", *notes]:
        assert secret in read(secrets=True)
        assert secret not in read() + read(player)
    with pytest.raises(Refusal, match="Only whoever runs the game"):
        read(player, secrets=True)


@pytest.mark.parametrize(
    "as_page",
    [
        lambda table: "".join(as_html(table)),
        lambda table: markdown(told(table), extensions=["tables"]),
        lambda table: MarkdownIt().enable(["table", "strikethrough"]).render(told(table)),
    ],
)
def test_a_persons_text_stays_text(as_page):
    play = Evening.begin()
    play.roll("Mei", "meditate", 6, 6, doing=AWKWARD)
    play.table.write_note("host", "table", AWKWARD)
    play.do("Override", thing="Mei", field="name", value=AWKWARD)
    page = lxml.html.fromstring(as_page(play.table).replace("<br>", "\n"))
    assert AWKWARD in [one.text_content() for one in page.xpath("//p")]
    assert AWKWARD in [one.text_content() for one in page.xpath("//td | //th")]
    assert page.text_content().count(AWKWARD) >= 5


@pytest.mark.parametrize("shrink", [10, pytest.param(1, marks=pytest.mark.slow)])
def test_pages_tell_each_action_once_and_a_tap_reads_only_the_newest(shrink, monkeypatch):
    """The story, its pages and undo's reach are all `shrink` times shorter than in real play."""
    for module, name in (
        (log_reader, "SECTION_LENGTH"),
        (history, "UNDO_REACH"),
        (history, "SLACK"),
    ):
        monkeypatch.setattr(module, name, getattr(module, name) // shrink)
    deeds = range(800 // shrink)
    play = Evening.begin()
    pages, plain = Pages(play.table, "host"), Choices()
    for number in deeds:
        play.roll("Mei", "meditate", 1, 1, doing=f"deed {number} done")
        if number % 7 == 0:
            play.table.submit("host", Undo())
        if number % (90 // shrink) == 0:
            pages.page(None, plain)
    latest = pages.page(None, plain)
    every = "".join(repr(pages.page(number + 1, plain)) for number in range(latest.of))
    for story in (every, told(play.table)):
        counts = [story.count(f"deed {number} done") for number in deeds]
        assert counts == [int(number % 7 != 0) for number in deeds]
    assert "Session 1, continued" in repr(latest)
    monkeypatch.setattr("legendry.chronicle.pages.REPORTED_EVERY", 300 // shrink)
    reports = []
    assert latest == Pages(play.table, "host", reports.append).page(None, plain)
    *shares, end = reports
    assert (0 < shares[0] < shares[-1] < 1, end) == (True, None)

    asked, stored = [], play.table.stored
    monkeypatch.setattr(
        play.table, "stored", lambda after, until: asked.append(after) or stored(after, until)
    )
    pages.page(None, plain)
    assert play.table.history.settled > 2 * log_reader.SECTION_LENGTH
    assert all(
        after > play.table.history.settled - 2 * log_reader.SECTION_LENGTH for after in asked
    )


def test_there_are_no_sheets_once_every_hero_has_left_the_story():
    table = Table.quick_start("elements")
    for hero in table.game.characters(table.state):
        table.submit("host", SetPresence(character=hero.id, presence="retired"))
    with pytest.raises(Refusal, match="no characters in play"):
        character_sheets(table)


def test_an_earlier_evening_keeps_the_words_that_were_true_then():
    play = Evening(Table.quick_start("elements"))
    play.do("EndSession")
    play.do("Override", thing="place-market", field="about", value="Between evenings")
    play.do("StartSession")
    play.do("Override", thing="place-market", field="about", value="Burnt to the ground")
    first = "".join(as_markdown(play.table)).split("Session 2")[0]
    assert "ox cart" in first
    assert "Burnt" not in first
    assert "Between evenings" not in first


def test_the_date_is_the_readers():
    table = Table.quick_start("elements")
    began = datetime.fromisoformat(table.entries(1)[0].time)
    for hours in (-11, 14):
        zone = timezone(timedelta(hours=hours))
        day = began.astimezone(zone)
        assert f"{day:%B} {day.day}, {day.year}" in "".join(as_markdown(table, zone=zone))


def test_it_reads_as_what_people_said_with_no_whisper_or_withdrawn_line():
    table = Table.quick_start("elements")
    table.submit("seat-pc-tam", Say(text="Good evening", speaker="pc-tam"))
    table.submit("seat-pc-tam", Say(text="I stole it", speaker="pc-tam", whisper_to="gm"))
    line = table.submit("seat-pc-tam", Say(text="Oops", speaker="pc-tam"))
    table.submit("seat-pc-tam", Correct(line=line.number))
    assert "**Tam:** Good evening" in told(table)
    assert "stole" not in told(table) + told(table, secrets=True) + told(table, "Tam")
    assert "stole" in told(table, whispers=True)
    assert "Oops" not in told(table, secrets=True, whispers=True)


def test_its_author_can_reword_hide_or_add_a_line_and_keep_to_our_words():
    table = Table.quick_start("elements")
    seated(table, "Tam").say("First").say("Second").do("Stand Fast").roll(6, 6, words="I hold")
    mc = seated(table, "MC").do("Read the chronicle", "Reword, hide or add lines", on=True)

    def revise(words, **values):
        next(
            one for one in mc.named("Revise") if words in one.element.get("aria-description")
        ).press()
        mc.do("Keep the change", **values)

    revise("First", wording="Foremost", added="The wind rose.")
    revise("Second", left_out=True)
    story = told(table)
    assert (
        story.index("Foremost") < story.index("The wind rose.") < story.index("tries to Stand Fast")
    )
    assert "Second" not in story
    ours = told(table, own_words=True)
    assert ("I hold" in ours, "tries to" in ours) == (True, False)
