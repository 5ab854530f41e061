"""What is open at a table, who must answer it, and how they can. Each game lists its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from legendry.rules.commands import Command


class Option(NamedTuple):
    """One way to answer a Decision."""

    label: str
    command: Command
    """It names what it answers, so that it is refused once that has been settled."""
    cost: str = ""
    """What it spends or risks, in a few words."""
    waives: bool = False
    """It closes the Decision with nothing coming of it."""


@dataclass(frozen=True)
class Decision:
    """Something that stays open until it is answered, waived or undone. Any number can be."""

    kind: str
    """The sort of question, by which a screen picks its card."""
    about: str
    """The id of the roll, Test, threat or question."""
    of: str
    """A character's id, or a role such as the game master's or the Chorus's."""
    asks: str
    offers: Callable[[], Iterable[Option]] = field(compare=False, repr=False)
    """Works out the options, which most readers of the list never look at."""
    optional: bool = False
    """It holds nobody up, so the table is not said to be waiting for it."""

    @property
    def key(self) -> str:
        """This stays the same for as long as the Decision is open."""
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
