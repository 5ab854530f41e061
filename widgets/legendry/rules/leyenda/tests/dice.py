"""What a die comes to, against a difficulty or a rival. Real Tests and the odds both ask here."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from legendry.rules.leyenda.book import RULES
from legendry.rules.model import Amount, Model, Sides

Outcome = Literal[
    "legendary-failure", "failure", "tie", "success", "partial-success", "legendary-success"
]
"""How a Test ends for one side. Each is the id of a rule entry."""
FAILURES: tuple[Outcome, ...] = ("legendary-failure", "failure")
SUCCESSES: tuple[Outcome, ...] = ("success", "partial-success", "legendary-success")
"""The successes, lowest first, as an Opposed Test ranks them."""


class Die(Model):
    """A die as it fell, with the Charm's bonus if that was spent on it."""

    character: str = ""
    size: Sides
    """The sides of its owner's Ability die, even when this is the Legendary Die."""
    face: Annotated[int, Field(ge=0, le=20)]
    """The face that it shows, which is 0 until it is thrown."""
    legendary: bool = False
    bonus: Amount = 0

    @property
    def sides(self) -> int:
        return sides_of(self.size, self.legendary)

    @property
    def success(self) -> Outcome:
        """The kind of success that it gives, if it gives one."""
        if not self.legendary or self.face <= RULES.number("legendary-die", "plain"):
            return "success"
        legendary = self.face >= RULES.number("legendary-success", "least")
        return "legendary-success" if legendary else "partial-success"

    @property
    def failure(self) -> Outcome:
        """The kind of failure that it gives, if it gives one."""
        return "legendary-failure" if self.legendary and self.is_number else "failure"

    @property
    def is_number(self) -> bool:
        """Whether it is compared as a number, which the Legendary Die's high faces never are."""
        return self.success == "success"

    @property
    def worth(self) -> int:
        return (self.size if self.legendary else self.face) + self.bonus

    @property
    def rank(self) -> tuple[int, int]:
        return SUCCESSES.index(self.success), self.worth if self.is_number else 0


def sides_of(size: int, legendary: bool) -> int:
    return RULES.number("legendary-die", "sides") if legendary else size


def charmed(die: Die, either_die: bool) -> Die:
    """The die with the Charm on it, or unchanged if the Charm cannot raise it."""
    raises = not die.legendary or (either_die and die.is_number)
    return die.but(bonus=RULES.number("charm", "bonus")) if raises else die


def against_difficulty(die: Die, difficulty: int) -> Outcome:
    return die.failure if die.is_number and die.worth < difficulty else die.success


def against_rivals(die: Die, rivals: Sequence[Die]) -> Outcome:
    best = max(rival.rank for rival in rivals)
    if die.rank == best:
        return "tie"
    return die.success if die.rank > best else die.failure
