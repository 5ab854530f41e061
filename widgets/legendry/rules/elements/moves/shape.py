"""The shape of a move, whether it is a basic one, a playbook's or a table's own."""

from collections.abc import Iterable
from typing import Literal

from legendry.rules.model import Model
from legendry.rules.rulebook import RuleEntry
from legendry.words import Text

Tier = Literal["miss", "partial", "full"]
TIERS: tuple[Tier, ...] = ("miss", "partial", "full")

Party = Literal["roller", "target", "mc"]
"""Who is asked. The MC answers for a target that is not a player character."""


class Effect(Model):
    """What a result does. The first three kinds happen at once; the rest ask someone."""

    kind: Literal[
        "bonus",
        "help",
        "chi",
        "tag",
        "detail",
        "promise",
        "oath",
        "lose-respect",
        "stand-fast",
        "trouble",
        "note",
        "answer",
    ]
    to: Party = "roller"
    place: Literal["here", "either"] | None = None
    """Whether a Tag goes on the place, or may. Otherwise it goes on the target."""
    text: Text = ""
    """The question put. Ours may hold `{roller}` and `{target}`."""
    example: Text = ""
    answers: tuple[Text, ...] = ()
    """The ways in which it can be settled in talk, where it matters which."""
    passing: bool = False
    """A player who is asked this holds nobody up. In format 2 it lapsed at the next roll."""
    then: tuple["Effect", ...] = ()
    """What making a promise leads to."""


class Option(Model):
    id: str
    text: Text
    effects: tuple[Effect, ...] = ()
    instead: bool = False
    """Takes the place of the outcome's own effects."""
    against_pc: bool = False


class Outcome(Model):
    text: Text
    choose: int = 0
    up_to: bool = False
    chooser: Party = "roller"
    effects: tuple[Effect, ...] = ()
    """These follow the choices."""


class Move(Model):
    id: str
    name: Text
    text: Text
    stat: str | None = None
    aimed: bool = False
    """Usually made against someone."""
    respect_bonus: int = 0
    """Added when the target Respects the roller."""
    against_pc: str | None = None
    """The move that stands in for this one against a player character."""
    full: Outcome | None = None
    partial: Outcome | None = None
    options: tuple[Option, ...] = ()
    counter: Text = ""
    """The name of a counter that comes with the move."""

    @property
    def rolled(self) -> bool:
        return bool(self.full or self.partial)


class BasicMove(Move, RuleEntry):
    kind: Literal["move"]
    listed: bool = True
    """Has a button of its own, rather than being reached through something else."""

    def references(self) -> Iterable[str]:
        return (*self.related, *filter(None, (self.stat, self.against_pc)))
