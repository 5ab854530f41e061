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
