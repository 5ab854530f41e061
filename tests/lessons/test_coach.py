"""The coach on the real components, pressed as the browser would press them."""

import json
import re
from urllib.parse import parse_qsl

import pytest

from legendry import Coach, Refusal
from legendry.lessons import course_of
from legendry.rules.registry import GAMES
from legendry.table import data_folder
from legendry.table.folder import saved_tables
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue, Visit
from tests.support import pseudo
from tests.support.screen import Control, Screen

MOST_TAPS = 90


def includes(whole, part):
    if not isinstance(part, dict):
        return whole == part
    return all(includes((whole or {}).get(name), value) for name, value in part.items())


def control_for(screen, wanted):
    for control in screen.controls():
        fits = control.action == wanted["action"] and includes(control.args(), wanted["args"])
        if fits and control.usable and control.element.tag in ("button", "input"):
            return control
    return None


def is_on(control):
    return control.element.get("aria-pressed") == "true" or "checked" in control.element.attrib


def follow(screen):
    """Press what the coach points at, as `pointing.js` finds it, and return its name."""
    pointer = json.loads(screen.select("[data-pointer]")[0].get("data-pointer") or "null")
    if not pointer:
        control = Control(screen, screen.select("[data-marks~=next]")[0])
    else:
        folds = [{"action": "unfold", "args": {"key": key, "on": True}} for key in pointer["opens"]]
        found = (control_for(screen, one) for one in (*pointer["controls"], *folds[::-1]))
        control = next(one for one in found if one and not is_on(one))
    assert control.press(pointer["words"] if pointer and control.form is not None else None) == ""
    return control.name


def coached(*arguments, **traits):
    screen = Screen.of(Coach(*arguments, **traits))
    return screen.page.root, screen


def each_tap_of_the_course(coach, screen):
    """Follow the coach to the last question, pausing after each tap. A course that sticks fails."""
    for _tap in range(MOST_TAPS):
        if coach.quiz and not coach.quiz.question:
            return
        follow(screen)
        assert coach.practice.detour is None
        yield
    pytest.fail(f"The course is stuck at {coach.summary()}")


def opened(query):
    return Screen(Visit(Venue(data_folder(None)), query=dict(parse_qsl(query))), DashboardScreen)


@pytest.mark.parametrize("game", GAMES)
def test_the_marked_controls_alone_lead_through_the_course_to_a_real_table(game):
    screen = opened("")
    screen.do(f"Learn {'Leyenda' if game == 'leyenda' else 'Legend of the Elements'}")
    practice, completed = screen.page.root.screen.practice, 0
    for _tap in range(MOST_TAPS):
        assert practice.detour is None
        assert saved_tables(data_folder(None)) == []
        completed += "Lesson complete" in screen.text(".coach")
        if follow(screen) == "Play alone":
            break
    assert completed == len(course_of(game).lessons) + 1
    [saved] = saved_tables(data_folder(None))
    assert screen.page.facts["address"] == {"table": saved.id}


@pytest.mark.parametrize("game", GAMES)
def test_the_course_plays_in_another_language_with_no_english_left(game):
    with pseudo.spoken():
        coach, screen = coached(game)
        for _tap in each_tap_of_the_course(coach, screen):
            assert re.findall("[A-Za-z]{2,}", screen.text(".coach")) == []


def test_a_choice_that_breaks_the_story_is_answered_and_can_be_put_back():
    coach, screen = coached("elements", "fortune")
    screen.do("Take the Tag")
    assert "Taking a Tag saves your Fortune" in screen.text(".coach")
    assert coach.practice.done == 0
    assert follow(screen) == "Return to the lesson"
    assert follow(screen).startswith("Spend Fortune")
    assert coach.practice.done == 1


def test_a_choice_that_leaves_the_story_true_counts():
    _coach, screen = coached("elements", "a-character")
    screen.do("Kite Courier")
    screen.do("Next", name="Pip")
    for _step in range(4):
        follow(screen)
    assert "Lesson complete" in screen.text(".coach")
    assert "Pip" in screen.text(".party")


def test_something_harmless_on_the_way_keeps_the_step():
    coach, screen = coached("leyenda")
    screen.do("What Ysolde wants to happen", intent="Make him laugh")
    assert coach.practice.done == 0
    assert follow(screen) == "Roll"
    assert "Make him laugh" in screen.text("[role=status]")
    assert coach.practice.done == 1


def test_undo_does_not_strand_the_learner():
    _coach, screen = coached("leyenda", "insights")
    screen.do("Roll", "Undo")
    assert [follow(screen), follow(screen)] == ["Return to the lesson", "Roll"]


def test_speaking_aloud_is_not_taken_for_the_whisper_that_was_asked_for():
    screen = opened("learn=elements&lesson=first-move&step=4").say("Psst")
    assert "Everyone heard that" in screen.text(".coach")
    assert [follow(screen), follow(screen)] == ["Whisper", "Send"]
    assert "Lesson complete" in screen.text(".coach")


def test_back_and_restart_wind_the_table_back():
    coach, screen = coached("elements", "a-miss")
    screen.do("Commit Open Violence", "Roll", "Pause", "Back")
    assert coach.practice.table.state.thing("pc-suyin").chi == 0
    screen.do("Commit Open Violence", "Roll", "Lessons", "Restart this lesson")
    assert "Commit Open Violence" not in screen.text("[role=log]")
    screen.do("Back")
    assert coach.summary() == "first-move, 5 of 5 steps done"


def test_back_on_a_closing_question_goes_to_the_one_before():
    _coach, screen = coached("leyenda", "questions")
    screen.do("Not sure? See the answer", "Go on")
    assert "Question 2 of 3" in screen.text()
    assert "Question 1 of 3" in screen.do("Back").text()


def test_the_address_brings_back_the_same_step():
    first = opened("learn=leyenda&lesson=insights").do("Roll", "Roll")
    assert first.page.facts["address"] == {"learn": "leyenda", "lesson": "insights", "step": "2"}
    again = opened("learn=leyenda&lesson=insights&step=2")
    assert again.text(".coach") == first.text(".coach")
    assert again.text("[role=log]") == first.text("[role=log]")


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
def test_an_odd_address_leads_somewhere(query, shown):
    assert shown in opened(query).text()


def test_an_unknown_lesson_is_refused():
    with pytest.raises(Refusal, match="no lesson called “cooking”"):
        Coach("elements", "cooking")


def test_answers_are_marked_and_counted():
    coach, screen = coached("leyenda", "questions")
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
    coach, screen = coached(game, language="es")
    for _tap in each_tap_of_the_course(coach, screen):
        assert "{" not in screen.text(".coach")


def test_the_place_that_a_browser_kept_is_taken_up_unless_the_address_names_one():
    lessons = course_of("elements").lessons
    place = opened(f"learn=elements&lesson={lessons[4].id}&step=1").page.facts["course"]["place"]
    fresh, linked = opened("learn=elements"), opened(f"learn=elements&lesson={lessons[1].id}")
    assert [one.page.facts["course"]["unplaced"] for one in (fresh, linked)] == [True, False]
    for screen in (fresh, linked):
        screen.tap("carry_on_from", {"place": place}, screen="lesson")
    assert fresh.page.facts["course"] == {"game": "elements", "place": place, "unplaced": False}
    assert "Lesson 5 of" in fresh.text()
    assert "Lesson 2 of" in linked.text()


def test_a_finished_course_leaves_no_place_to_carry_on_from():
    assert opened("learn=elements&lesson=questions&marks=11").page.facts["course"]["place"]
    assert opened("learn=elements&lesson=questions&marks=111").page.facts["course"]["place"] == ""
