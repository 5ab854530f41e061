"""Every lesson is true, and says so in the rulebook's own names and numbers."""

import pytest

from legendry.lessons import Practice, course_of
from legendry.lessons.table import FalseClaim
from legendry.rules.game import load_game
from legendry.rules.registry import GAMES
from legendry.words.extraction import shipped_in

every_lesson = pytest.mark.parametrize(
    ("game", "lesson"),
    [
        pytest.param(game, lesson, id=f"{game}-{lesson.id}")
        for game in GAMES
        for lesson in course_of(game).lessons
    ],
)


def play(game, lesson):
    practice = Practice(game)
    practice.go_to(lesson, len(lesson.steps))
    return practice


@every_lesson
def test_each_step_brings_about_what_its_words_claim(game, lesson):
    """Laying the table raises `FalseClaim` for the first claim that fails."""
    practice = play(game, lesson)
    assert practice.step is None
    assert practice.table.history.newest > len(lesson.steps)
    assert practice.table.path is None


@every_lesson
def test_it_names_only_rules_that_exist(game, lesson):
    rules = load_game(game).rules
    assert [id for id in lesson.rules if id not in rules] == []
    assert [text for text in shipped_in(lesson) if "{" in rules.say(text)] == []


@pytest.mark.parametrize(
    ("game", "entry", "number", "value", "lesson"),
    [
        ("elements", "full", "least", 12, "first-move"),
        ("elements", "chi", "for_miss", 2, "a-miss"),
        ("elements", "help", "bonus", 1, "help"),
        ("leyenda", "difficulty", "high", 7, "first-test"),
        ("leyenda", "charm", "bonus", 2, "insights"),
        ("leyenda", "legendary-success", "least", 12, "legendary-die"),
    ],
)
def test_a_rule_change_that_makes_a_lesson_untrue_is_caught(
    game, entry, number, value, lesson, monkeypatch
):
    monkeypatch.setitem(load_game(game).rules[entry].numbers, number, value)
    [changed] = [one for one in course_of(game).lessons if one.id == lesson]
    with pytest.raises(FalseClaim):
        play(game, changed)
