"""A widget's state as traits: read, set, observed, linked, and given as arguments."""

import json
import logging

import pytest
from traitlets import TraitError, link

import legendry
from legendry import (
    Cast,
    ChorusPrompts,
    Coach,
    Dashboard,
    Log,
    Notes,
    Refusal,
    Roller,
    Sheet,
    Stage,
    Table,
)
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan
from legendry.rules.leyenda.roles.questions import AskChorus
from legendry.rules.talk import Say
from legendry.rules.world.handouts import WriteHandout
from legendry.table import Undo
from tests.support.screen import Screen

GAME_OF = {"TestWizard": "leyenda", "ChorusPrompts": "leyenda"}
WIDGETS = sorted(set(dir(legendry)) - {"Table", "Refusal", "Workshop"})
"""Those that can change seats. A draft has only the host's."""
RENS_SECRET = "She would hand over the jar"


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


def made(name, **arguments):
    game = GAME_OF.get(name, "elements")
    return getattr(legendry, name)(
        game if name == "Coach" else Table.quick_start(game), **arguments
    )


@pytest.mark.parametrize("name", WIDGETS)
def test_a_seat_is_an_argument_and_a_trait_that_is_observed_and_linked(name):
    widget, other, heard = made(name, seat="host"), made(name, seat="host"), []
    link((widget, "seat"), (other, "seat"))
    widget.observe(lambda change: heard.append((change.old, change.new)), "seat")
    widget.seat = "tam"
    widget.seat = "Tam"
    assert heard == [("host", "seat-pc-tam")]
    assert other.seat == "seat-pc-tam"
    assert widget.html == other.html == made(name, seat="Tam").html


@pytest.mark.parametrize("name", WIDGETS)
@pytest.mark.parametrize(
    ("trait", "value", "words"),
    [
        ("seat", "Nobody", "is called “Nobody”"),
        ("seat", None, "not a value that can go there"),
        ("language", "xx", "no language called “xx”"),
    ],
)
def test_a_bad_value_is_refused_in_words_and_changes_nothing(name, trait, value, words):
    widget, heard = made(name), []
    before = widget.html, getattr(widget, trait)
    widget.observe(heard.append)
    with pytest.raises(Refusal, match=words):
        setattr(widget, trait, value)
    assert (widget.html, getattr(widget, trait)) == before
    assert heard == []


@pytest.mark.parametrize("name", WIDGETS)
def test_a_bad_argument_is_an_error(name):
    with pytest.raises(TypeError, match="no argument called 'saet'"):
        made(name, saet="Tam")
    for argument in ("seat", "language"):
        with pytest.raises(Refusal, match="“xx”"):
            made(name, **{argument: "xx"})


@pytest.mark.parametrize(
    ("component", "taps", "secret"),
    [
        (Log, [], "a whisper"),
        (Notes, [], "a plot"),
        (Cast, ["Captain Ren"], RENS_SECRET),
        (Dashboard, ["MC", "Cast", "Captain Ren"], RENS_SECRET),
    ],
)
def test_nothing_of_the_old_seats_secrets_is_left(table, component, taps, secret):
    table.submit("host", Say(text="a whisper", whisper_to="seat-pc-borro"))
    table.write_note("host", "secret", "a plot")
    screen = Screen.of(widget := component(table)).do(*taps)
    assert secret in screen.text()
    screen.sent.clear()
    widget.seat = "Tam"
    screen.receive({"hello": {}})
    assert screen.sent[0] == {"reseated": True}
    assert secret not in json.dumps(
        [screen.sent, widget.get_state(), widget.trait_values()], default=str
    )


def test_a_new_seat_acts_with_its_own_rights_and_cannot_fetch_the_old_seats_download(table):
    screen = Screen.of(dashboard := Dashboard(table)).do("Download save")
    token = screen.answer["download"]["token"]
    dashboard.seat = "Tam"
    screen.tap("give_piece", {"token": token}, asks=True)
    assert not screen.data
    screen.say("Here I am")
    assert table.entries(1)[0].seat == "seat-pc-tam"


def test_the_character_follows_the_seat_when_both_are_linked(table):
    sheet, roller = Sheet(table), Roller(table)
    for trait in ("character", "seat"):
        link((sheet, trait), (roller, trait))
    for seat, character in [("Tam", "pc-tam"), ("Borro", "pc-borro"), ("host", "pc-borro")]:
        sheet.seat = seat
        assert sheet.character == roller.character == character


def test_a_roller_is_refused_a_character_that_its_seat_does_not_play(table):
    roller = Roller(table, seat="Tam")
    with pytest.raises(Refusal, match="Borro is not played from this seat"):
        roller.character = "Borro"
    assert roller.character == "pc-tam"
    with pytest.raises(TraitError, match="read-only"):
        roller.result = None


def test_no_character_means_the_seats_own(table):
    sheet = Sheet(table, "Borro", seat="Tam")
    sheet.character = None
    assert sheet.character == "pc-tam"


def test_the_cast_searches_and_opens_only_what_its_seat_knows(table):
    screen = Screen.of(cast := Cast(table, query="captain"))
    assert cast.subject is None
    screen.do("Captain Ren")
    assert table.view().name(cast.subject) == "Captain Ren"
    table.submit("host", WriteHandout(name="Orders", text="Not shown yet"))
    with pytest.raises(Refusal, match="Nobody at this table"):
        Cast(table, seat="Tam", subject="Orders")
    assert "Not shown yet" in Cast(table, subject="Orders").html
    cast.subject = None
    assert RENS_SECRET not in screen.text()


def test_a_lone_cast_opens_the_notes_and_the_story_that_it_finds(table):
    table.write_note("Tam", "table", "A lantern in the notes")
    table.submit("Tam", Say(text="A lantern in the story"))
    screen = Screen.of(Cast(table, seat="Tam", query="lantern"))
    screen.do("A lantern in the notes").do("Table notes", text="A lantern, lit")
    assert table.note("host", "table").text == "A lantern, lit"
    [line] = [one for one in screen.do("Back").controls() if one.action == "open_line"]
    line.press()
    assert "A lantern in the story" in screen.text("[role=log] .marked")


def test_notes_the_log_and_the_stage_follow_the_table(table):
    notes, other, log, stage = Notes(table, text="One"), Notes(table), Log(table), Stage(table)
    link((notes, "text"), (other, "text"))
    Screen.of(notes).do("Table notes", text="One, two")
    assert notes.text == other.text == table.note("Tam", "table").text == "One, two"
    with pytest.raises(Refusal, match="not yours to change"):
        Notes(table, seat="display").text = "Gone"
    table.submit("host", Say(text="Thunder"))
    assert "Thunder" in log.latest
    Screen.of(stage).do("Pause")
    assert stage.paused
    stage.paused = False
    assert not table.paused


def test_a_dashboard_says_which_table_and_tab_are_open():
    screen, opened = Screen.of(dashboard := Dashboard()), []
    dashboard.observe(lambda change: opened.append(change.new.title), "table")
    with pytest.raises(Refusal, match="Nobody is playing"):
        dashboard.seat = "Tam"
    screen.do("Play Legend of the Elements", "MC")
    assert (opened, dashboard.tab) == (["The Stolen Monsoon"], "gm")
    dashboard.seat, dashboard.tab, dashboard.character = "Tam", "sheet", "Borro"
    assert "Kiln Keeper" in screen.text("main")
    with pytest.raises(Refusal, match="no tab called “gm”"):
        dashboard.tab = "gm"


def test_a_coach_opens_a_lesson_at_that_lessons_seat():
    coach = Coach("leyenda", seat="Director")
    coach.lesson = "try-again"
    assert (coach.seat, repr(coach)) == ("seat-pc-ysolde", "Coach(try-again, 0 of 3 steps done)")
    with pytest.raises(Refusal, match="no lesson called"):
        coach.lesson = "cooking"
    assert coach.lesson == "try-again"


def test_a_given_question_stays_until_it_is_answered_skipped_or_overtaken():
    table = Table.quick_start("leyenda")
    screen = Screen.of(chorus := ChorusPrompts(table, question="Who rang?"))
    assert screen.text(".quote") == "Who rang?"
    screen.say("The miller")
    assert "Who rang? The miller" in Screen.of(Log(table)).text()
    drawn = chorus.question
    assert drawn == screen.text(".quote") != "Who rang?"
    chorus.question = "Who ran?"
    screen.do("Another question")
    assert chorus.question == drawn
    chorus.question = "Who sang?"
    table.submit("host", AskChorus(text="Why?"))
    assert chorus.question == "Why?"


def test_linked_questions_still_answer_the_director():
    table = Table.quick_start("leyenda")
    first, second = ChorusPrompts(table), ChorusPrompts(table)
    link((first, "question"), (second, "question"))
    table.submit("host", AskChorus(text="Why?"))
    Screen.of(second).say("For love")
    assert first.question == second.question != "Why?"
    first.question = ""
    assert Screen.of(second).named("Suggest a question")


def test_a_watcher_that_raises_is_logged_and_harms_nothing(table, caplog):
    def broken():
        raise ValueError("my own bug")

    table.watch(broken)
    log = Log(table)
    assert table.submit("host", Say(text="Thunder"))
    assert "Thunder" in log.html
    assert table.submit("host", Undo())
    assert "Thunder" not in log.html
    table.unwatch(broken)
    table.pause()
    logged = [(one.levelno, str(one.exc_info[1])) for one in caplog.records]
    assert logged == [(logging.ERROR, "my own bug")] * 2


def test_watching_with_a_method_does_not_keep_its_object_alive(table):
    calls = []

    class Listener:
        def hear(self):
            calls.append(table.paused)

    table.watch((listener := Listener()).hear)
    table.pause()
    del listener
    table.pause(False)
    assert calls == [True]


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda table: Roller("elements"), "takes a Table"),
        (lambda table: Dashboard("elements"), "takes a Table"),
        (lambda table: Sheet(table, seat=table.seats[1]), "its id or its name"),
        (lambda table: table.submit("host", Say), "Expected a command"),
        (lambda table: roll(table, "Tam", "stand-fast"), "write “pc-tam”"),
        (lambda table: roll(table, "pc-tam", "Stand Fast"), "write “stand-fast”"),
    ],
)
def test_a_newcomers_mistake_is_answered_with_what_to_write(table, mistake, advice):
    with pytest.raises((TypeError, Refusal), match=advice):
        mistake(table)
    assert table.history.newest == 1


def roll(table, character, move):
    table.submit("host", RollMove(character=character, plan=Plan(move=move)))


def test_every_seat_has_a_name_that_finds_it(table):
    names = table.seat_names
    assert [table.view(name).seat.id for name in names.values()] == [*names]
    assert names["seat-pc-tam"] == "Tam"


@pytest.mark.parametrize("wanted", ["The Stolen Monsoon", "0123abcd"])
def test_a_table_that_is_not_found_tells_a_program_where_it_was_sought(tmp_path, wanted):
    with pytest.raises(Refusal) as caught:
        Table.open(wanted, data_dir=tmp_path)
    assert f"{wanted!r} in {tmp_path}" in caught.value._render_traceback_()[1]
    assert str(tmp_path) not in str(caught.value)
