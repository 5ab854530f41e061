"""The coach on the real components, pressed as the browser would press them."""

import json
import re

import pytest
from ipywidgets.widgets.widget import _instances as live_widgets

from legendry import Coach, Dashboard, Refusal
from legendry.lessons import course_of
from legendry.rules.registry import GAMES
from legendry.table import data_folder
from legendry.table.folder import saved_tables
from tests.support import pseudo
from tests.support.screen import Control, Screen


def includes(whole, part):
    if not isinstance(part, dict):
        return whole == part
    return all(includes((whole or {}).get(name), value) for name, value in part.items())


def follow(screen):
    """Press what the coach points at, and return its name."""
    for component, tree in screen.parts():
        for element in tree.cssselect("[data-next-step]"):
            assert Control(component, element).press() == ""
            return Control(component, element).name
    pointer = json.loads(screen.select("[data-pointer]")[0].get("data-pointer"))
    for wanted in pointer["controls"]:
        [control, *_rest] = [
            control
            for control in screen.controls()
            if control.element.tag == "button"
            and control.action == wanted["action"]
            and includes(control.args(), wanted["args"])
        ]
        if control.element.get("aria-pressed") != "true":
            break
    assert control.press(pointer["words"] if control.form is not None else None) == ""
    return control.name


def opened(monkeypatch, query):
    monkeypatch.setenv("QUERY_STRING", query)
    return Dashboard()


@pytest.mark.parametrize("game", GAMES)
def test_the_marked_controls_alone_lead_through_the_course_to_a_real_table(game):
    dashboard = Dashboard()
    screen = Screen(dashboard)
    screen.do(f"Learn {'Leyenda' if game == 'leyenda' else 'Legend of the Elements'}")
    practice, completed = dashboard.screen.practice, 0
    for _tap in range(60):
        assert practice.detour is None
        assert saved_tables(data_folder(None)) == []
        completed += "Lesson complete" in screen.text(".coach")
        if follow(screen) == "Start a real table":
            break
    assert completed == len(course_of(game).lessons) + 1
    [saved] = saved_tables(data_folder(None))
    assert dashboard.address["query"] == {"table": saved.id}


@pytest.mark.parametrize("game", GAMES)
def test_the_course_plays_in_another_language_with_no_english_left(game):
    with pseudo.spoken():
        coach = Coach(game)
        screen = Screen(coach)
        while not coach.quiz or coach.quiz.question:
            follow(screen)
            assert coach.practice.detour is None
            assert re.findall("[A-Za-z]{2,}", screen.text(".coach")) == []


def test_a_choice_that_breaks_the_story_is_answered_and_can_be_put_back():
    coach = Coach("elements", "fortune")
    screen = Screen(coach)
    screen.do("Take the Tag")
    assert "Taking a Tag saves your Fortune" in screen.text(".coach")
    assert coach.practice.done == 0
    assert follow(screen) == "Return to the lesson"
    assert follow(screen).startswith("Spend Fortune")
    assert coach.practice.done == 1


def test_a_choice_that_leaves_the_story_true_counts():
    coach = Coach("elements", "a-character")
    screen = Screen(coach)
    screen.do("Kite Courier")
    screen.do("Next", name="Pip")
    for _step in range(4):
        follow(screen)
    assert "Lesson complete" in screen.text(".coach")
    assert "Pip" in screen.text("h2")


def test_something_harmless_on_the_way_keeps_the_step():
    coach = Coach("leyenda")
    screen = Screen(coach)
    screen.do("What Ysolde wants to happen", intent="Make him laugh")
    assert coach.practice.done == 0
    assert follow(screen) == "Roll"
    assert "Make him laugh" in screen.text("[role=status]")
    assert coach.practice.done == 1


def test_undo_does_not_strand_the_learner():
    coach = Coach("leyenda")
    screen = Screen(coach)
    screen.do("Roll", "Undo")
    assert [follow(screen), follow(screen)] == ["Return to the lesson", "Carry on"]


def test_back_and_restart_wind_the_table_back_and_make_no_widgets():
    coach = Coach("elements", "a-miss")
    screen = Screen(coach)
    screen.do("Commit Open Violence", "Roll", "Keep this result", "Pause")
    widgets = len(live_widgets)
    screen.do("Back")
    assert coach.practice.table.state.thing("pc-suyin").chi == 0
    assert follow(screen) == "Keep this result"
    screen.do("Restart this lesson")
    assert "Commit Open Violence" not in screen.text("[role=log]")
    screen.do("Back")
    assert repr(coach) == "Coach(first-move, 4 of 4 steps done)"
    assert len(live_widgets) == widgets


def test_the_address_brings_back_the_same_step(monkeypatch):
    first = opened(monkeypatch, "learn=leyenda&lesson=insights")
    Screen(first).do("Roll", "Roll")
    assert first.address["query"] == {"learn": "leyenda", "lesson": "insights", "step": "2"}
    again = opened(monkeypatch, "learn=leyenda&lesson=insights&step=2")
    assert Screen(again).text(".coach") == Screen(first).text(".coach")
    assert again.screen.practice.table.state == first.screen.practice.table.state


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("learn=chess", "There is no game called “chess”"),
        ("learn=elements&lesson=nothing", "You are Suyin"),
        ("learn=elements&lesson=help&step=x", "You are Suyin"),
        ("learn=elements&lesson=help&step=-4", "Lend a hand"),
        ("learn=elements&lesson=help&step=99", "Lesson complete"),
        ("learn=elements&lesson=questions&marks=1011111", "2 right answers out of 3"),
    ],
)
def test_an_odd_address_leads_somewhere(monkeypatch, query, shown):
    assert shown in Screen(opened(monkeypatch, query)).text()


def test_an_unknown_lesson_is_refused():
    with pytest.raises(Refusal, match="no lesson called “cooking”"):
        Coach("elements", "cooking")


def test_answers_are_marked_and_counted():
    coach = Coach("leyenda", "questions")
    screen = Screen(coach)
    for rightly, verdict in [(True, "Right!"), (False, "Not quite."), (True, "Right!")]:
        question = coach.quiz.question
        answer = next(id for id in question.answers if (id == question.right) == rightly)
        screen.do(question.answers[answer])
        assert verdict in screen.text()
        assert question.why in screen.text()
        screen.do("Go on")
    assert "2 right answers out of 3" in screen.text()


@pytest.mark.parametrize("game", GAMES)
def test_the_course_can_be_finished_in_spanish(game):
    coach = Coach(game, language="es")
    screen = Screen(coach)
    while not coach.quiz or coach.quiz.question:
        follow(screen)
        assert coach.practice.detour is None
        assert "{" not in screen.text(".coach")
