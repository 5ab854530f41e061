import pytest

from legendry.rules.leyenda.tests.dice import Die, against_difficulty, against_rivals, charmed


def plain(face, size=10, bonus=0):
    return Die(size=size, face=face, bonus=bonus)


def legendary(face, size=6):
    return Die(size=size, face=face, legendary=True)


@pytest.mark.parametrize(
    ("die", "difficulty", "outcome"),
    [
        (plain(6), 6, "success"),
        (plain(5), 6, "failure"),
        (plain(4, size=4, bonus=3), 6, "success"),
        (legendary(1), 6, "success"),
        (legendary(7), 7, "legendary-failure"),
        (legendary(8), 10, "partial-success"),
        (legendary(9), 4, "partial-success"),
        (legendary(10), 99, "legendary-success"),
        (legendary(12), 4, "legendary-success"),
        (charmed(legendary(3), either_die=False), 8, "legendary-failure"),
        (charmed(legendary(3), either_die=True), 8, "success"),
        (charmed(legendary(9), either_die=True), 8, "partial-success"),
    ],
)
def test_against_a_difficulty(die, difficulty, outcome):
    assert against_difficulty(die, difficulty) == outcome


@pytest.mark.parametrize(
    ("one", "other", "outcomes"),
    [
        (plain(7), plain(6), ("success", "failure")),
        (plain(4, bonus=3), plain(7), ("tie", "tie")),
        (legendary(8), plain(10, bonus=3), ("partial-success", "failure")),
        (legendary(10), legendary(9), ("legendary-success", "failure")),
        (legendary(8), legendary(9, size=10), ("tie", "tie")),
        (legendary(10), legendary(12), ("tie", "tie")),
        (legendary(1), plain(5), ("success", "failure")),
        (legendary(7), plain(7), ("legendary-failure", "success")),
        (legendary(7), legendary(8), ("legendary-failure", "partial-success")),
    ],
)
def test_against_a_rival(one, other, outcomes):
    assert (against_rivals(one, [other]), against_rivals(other, [one])) == outcomes
