"""Calling off a roll before its dice."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import Turn
from legendry.rules.elements.rolls import RollCommand, need_no_pending_help, roll_in
from legendry.rules.events import Event, PublicEvent
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.words import _


class RollCancelled(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    roll: str
    character: str

    def apply(self, state: State) -> State:
        need_no_pending_help(state, roll_in(state, self.roll, "declared"))
        return state.drop(self.roll)

    def tell(self, view: View) -> str:
        return _("{name} decides not to roll", name=view.name(self.character))


class CancelRoll(RollCommand):
    """Call off a roll that has been declared, before its dice are thrown."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        roll = self.continued_roll(turn, "declared")
        yield RollCancelled(roll=roll.id, character=roll.character)
