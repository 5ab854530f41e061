"""The shape of a move, whether it is a basic one, a playbook's or a table's own."""

from collections.abc import Iterable
from typing import Literal

from legendry.rules.model import Model
from legendry.rules.rulebook import RuleEntry
from legendry.words import Text, _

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
    """The question that is asked. Ours may hold `{roller}` and `{target}`."""
    example: Text = ""
    answers: tuple[Text, ...] = ()
    """The ways in which it can be settled in talk, where it matters which."""
    passing: bool = False
    """Whether a player who is asked this is only being reminded, so that play does not wait."""
    then: tuple["Effect", ...] = ()
    """What making a promise leads to."""


class Option(Model):
    id: str
    text: Text
    effects: tuple[Effect, ...] = ()
    instead: bool = False
    """Whether its effects replace the outcome's own."""
    against_pc: bool = False


class Outcome(Model):
    text: Text
    choose: int = 0
    up_to: bool = False
    chooser: Party = "roller"
    effects: tuple[Effect, ...] = ()
    """The effects that happen once the options have been chosen."""


class Move(Model):
    id: str
    name: Text
    text: Text
    stat: str | None = None
    aimed: bool = False
    """Whether it is usually made against someone."""
    respect_bonus: int = 0
    """What is added to the roll when the target Respects the roller."""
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
    """Whether it has a button of its own, rather than being reached through something else."""

    def references(self) -> Iterable[str]:
        return (*self.related, *filter(None, (self.stat, self.against_pc)))


def told_aloud() -> str:
    """What every screen and page says of a move that is not rolled."""
    return _("Told aloud: say what happens, with no roll.")
