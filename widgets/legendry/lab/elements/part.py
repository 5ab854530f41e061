"""An MC's questions about Legend of the Elements."""

from legendry.lab.elements import house_rules, moves, playbooks
from legendry.lab.questions import Lab, Question


def questions() -> list[Question]:
    return [*moves.questions(), *house_rules.questions()]


PART = Lab(questions, playbooks.questions)
