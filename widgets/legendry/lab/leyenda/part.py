"""A Director's questions about Leyenda."""

from legendry.lab.leyenda import house_rules, single_tests, trying_again
from legendry.lab.questions import Lab, Question


def questions() -> list[Question]:
    return [*single_tests.questions(), trying_again.question(), *house_rules.questions()]


PART = Lab(questions)
