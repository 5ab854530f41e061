"""Questions on Leyenda, each answered by the functions that settle a real Test."""

from random import Random

from legendry.lessons.quiz import Question, Quizmaster
from legendry.rules.adventure.shelf import ready_made
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.tests.dice import Die, against_difficulty, charmed, sides_of
from legendry.rules.leyenda.tests.wording import explain_die
from legendry.words import _


def _thrown(random: Random, *, legendary: bool = False) -> tuple[Die, int]:
    """A random die that has been thrown, and a difficulty to compare it with."""
    size = random.choice(list(random.choice(ready_made("leyenda").heroes).dice.values()))
    face = random.randint(1, sides_of(size, legendary))
    difficulties = list(RULES["difficulty"].numbers.values())
    reachable = [number for number in difficulties if legendary or number <= size]
    return Die(size=size, face=face, legendary=legendary), random.choice(reachable or difficulties)


def _question(situation: str, die: Die, difficulty: int, *outcomes: str) -> Question:
    right = against_difficulty(die, difficulty)
    answers = {outcome: RULES.name(outcome) for outcome in outcomes}
    explained = f"{explain_die(die, difficulty)} {RULES.say(RULES[right].text)}"
    return Question(situation, answers, right, explained)


def _situation(die: Die, difficulty: int) -> str:
    return _(
        "The difficulty is {difficulty}, and your d{sides} shows {face}.",
        difficulty=difficulty,
        sides=die.size,
        face=die.face,
    )


def ability_die(random: Random) -> Question:
    die, difficulty = _thrown(random)
    return _question(_situation(die, difficulty), die, difficulty, "failure", "success")


def with_the_charm(random: Random) -> Question:
    die, difficulty = _thrown(random)
    while against_difficulty(die, difficulty) == "success":
        die, difficulty = _thrown(random)
    erasing = _("You spend {cost} Insights in this Class.", cost=RULES.number("charm", "cost"))
    situation = f"{_situation(die, difficulty)} {erasing}"
    return _question(situation, charmed(die, either_die=False), difficulty, "failure", "success")


def legendary_die(random: Random) -> Question:
    die, difficulty = _thrown(random, legendary=True)
    situation = _(
        "The difficulty is {difficulty}, and your Ability die is a d{sides}."
        " You keep the Legendary Die, which shows {face}.",
        difficulty=difficulty,
        sides=die.size,
        face=die.face,
    )
    outcomes = ("legendary-failure", "success", "partial-success", "legendary-success")
    return _question(situation, die, difficulty, *outcomes)


PART = Quizmaster((ability_die, with_the_charm, legendary_die))
