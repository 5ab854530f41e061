"""What is open at a table, who must answer it, and how they can. Each game lists its own."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from legendry.rules.commands import Command
from legendry.words import _, listed


class Option(NamedTuple):
    """One way to answer a Decision."""

    label: str
    command: Command
    """The command names what it answers, so that it is refused once that has been settled."""
    cost: str = ""
    """What the option spends or risks, in a few words."""
    waives: bool = False
    """Whether it closes the Decision with nothing coming of it."""


@dataclass(frozen=True)
class Decision:
    """A question that stays open until it is answered, waived or undone.

    Many can be open at once.
    """

    kind: str
    """The sort of question, by which a screen picks its card."""
    about: str
    """The id of the roll, Test, threat or question."""
    of: str
    """Who must answer: a character's id, or a role such as the game master's or the Chorus's."""
    asks: str
    offers: Callable[[], Iterable[Option]] = field(compare=False, repr=False)
    """A function that works out the options, since most readers of the list never need them."""
    optional: bool = False
    """Whether this is only a reminder or an offer, which play does not wait for."""
    entry: int = 0
    """The entry that left it waiting, if it may have come of a roll's result."""
    faces: tuple[int, ...] = ()
    """What that roll's dice show, by which two Decisions that ask the same are told apart."""

    @property
    def key(self) -> str:
        """An id that stays the same for as long as the Decision is open."""
        return f"{self.kind} {self.about} {self.of}"

    @cached_property
    def options(self) -> tuple[Option, ...]:
        return tuple(self.offers())

    @property
    def waiver(self) -> Command | None:
        return next((option.command for option in self.options if option.waives), None)


def waiting_for(decisions: Iterable[Decision]) -> set[str]:
    """The characters and roles that the table is waiting for."""
    return {decision.of for decision in decisions if not decision.optional}


def told_apart(decisions: Iterable[Decision]) -> list[Decision]:
    """The Decisions, with dice or else a number added wherever two ask someone the same thing."""
    every = list(decisions)

    def twins() -> list[tuple[int, Decision]]:
        counts = Counter((one.of, one.asks) for one in every)
        return [(place, one) for place, one in enumerate(every) if counts[one.of, one.asks] > 1]

    for place, one in twins():
        if one.faces:
            faces = listed(map(str, one.faces))
            every[place] = replace(
                one, asks=_("{what} · rolled {faces}", what=one.asks, faces=faces)
            )
    numbers: Counter[tuple[str, str]] = Counter()
    for place, one in twins():
        numbers[one.of, one.asks] += 1
        asks = _("{name} ({number})", name=one.asks, number=numbers[one.of, one.asks])
        every[place] = replace(one, asks=asks)
    return every
