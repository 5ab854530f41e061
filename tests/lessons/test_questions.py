"""The closing questions, checked against the arithmetic that a reader would do."""

import re
from functools import cache

import pytest

from legendry.lessons.quiz import Quiz
from legendry.rules.registry import GAMES

SEEDS = range(30)


@cache
def asked(game, place):
    return [Quiz(game, seed, [True] * place).question for seed in SEEDS]


def numbers(question):
    return [int(number) for number in re.findall(r"-?\d+", question.situation.replace("−", "-"))]


@pytest.mark.parametrize("game", GAMES)
def test_they_vary_with_the_seed_and_repeat_with_it(game):
    for place in range(len(Quiz(game, 0).askers)):
        questions = asked(game, place)
        assert questions[0] == Quiz(game, 0, [False] * place).question
        assert len({question.situation for question in questions}) > 10
        assert len({question.right for question in questions}) > 1
        assert all(question.right in question.answers for question in questions)


@pytest.mark.parametrize(
    ("place", "by_tier"),
    [(0, ["miss", "partial", "full"]), (1, ["chi", "none", "none"]), (2, ["partial", "full"])],
)
def test_elements_answers(place, by_tier):
    for question in asked("elements", place):
        total = sum(numbers(question)[:3])
        assert question.right == by_tier[(total >= 7) + (total >= 10)], question


@pytest.mark.parametrize(("place", "bonus"), [(0, 0), (1, 3)])
def test_ability_die_answers(place, bonus):
    for question in asked("leyenda", place):
        difficulty, _sides, face = numbers(question)[:3]
        assert (question.right == "success") == (face + bonus >= difficulty), question


def test_legendary_die_answers():
    for question in asked("leyenda", 2):
        difficulty, sides, face = numbers(question)
        low = "success" if sides >= difficulty else "legendary-failure"
        faces = [low] * 7 + ["partial-success"] * 2 + ["legendary-success"] * 3
        assert question.right == faces[face - 1], question
