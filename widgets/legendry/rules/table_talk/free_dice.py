"""Dice that are rolled for no rule, such as to see who goes first."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import AnyonesCommand, Turn, need_faces
from legendry.rules.events import Event
from legendry.rules.refusal import need
from legendry.rules.seats import person_name
from legendry.rules.state import State, View
from legendry.rules.talk import SeatsLine, Speech, hearer_of
from legendry.rules.telling import ShownDie, Telling, Weight
from legendry.words import _

MOST_DICE = 20
MOST_SIDES = 1000
LARGEST_BONUS = 1000


def limits_of_free_dice() -> str:
    return _(
        "Roll 1 to {dice} dice, of 2 to {sides} sides, and add or take away at most {bonus}.",
        dice=MOST_DICE,
        sides=MOST_SIDES,
        bonus=LARGEST_BONUS,
    )


def _need_within_limits(sides: tuple[int, ...], bonus: int) -> None:
    fitting = 1 <= len(sides) <= MOST_DICE and all(2 <= one <= MOST_SIDES for one in sides)
    need(fitting and abs(bonus) <= LARGEST_BONUS, limits_of_free_dice())


class FreeDiceRolled(SeatsLine):
    weight: ClassVar[Weight] = "rules"
    dice: tuple[tuple[int, int], ...]
    """Each die's face, and its number of sides."""
    bonus: int
    reason: Speech

    def apply(self, state: State) -> State:
        _need_within_limits(tuple(sides for _face, sides in self.dice), self.bonus)
        need_faces(self.dice)
        return state

    @property
    def throws_dice(self) -> bool:
        return not self.hearer

    @property
    def total(self) -> int:
        return sum(face for face, _sides in self.dice) + self.bonus

    def tell(self, view: View) -> Telling:
        bonus = [f"{'+' if self.bonus > 0 else '−'} {abs(self.bonus)}"] if self.bonus else []
        counts = Counter(sides for _face, sides in self.dice)
        formula = " ".join([" + ".join(f"{n}d{sides}" for sides, n in counts.items()), *bonus])
        added = " ".join([" + ".join(str(face) for face, _sides in self.dice), *bonus])
        total = str(self.total).replace("-", "−")
        return Telling(
            "dice",
            added if added == total else f"{added} = {total}",
            _("{name} rolls {dice}", name=person_name(view, self.seat), dice=formula),
            question=self.reason,
            whisper=self.whisper_note(view),
            dice=tuple(ShownDie(face, sides) for face, sides in self.dice),
        )


class RollFreeDice(AnyonesCommand):
    """Roll any dice, for no rule. The result stays out of the chronicle."""

    sides: tuple[int, ...]
    """Each die's number of sides: `(6, 6)` for 2d6."""
    bonus: int = 0
    reason: Speech = ""
    """What the roll is for, in a few words."""
    whisper_to: str = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        _need_within_limits(self.sides, self.bonus)
        yield FreeDiceRolled(
            seat=turn.seat.id,
            hearer=hearer_of(turn, self.whisper_to),
            dice=tuple(zip(turn.roll(self.sides), self.sides, strict=True)),
            bonus=self.bonus,
            reason=self.reason,
        )
