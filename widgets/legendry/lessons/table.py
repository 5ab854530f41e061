"""A table in memory whose dice follow a script, and which can be wound back under its screens."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self

from legendry.lessons.claims import resolved, untrue
from legendry.lessons.course import Order, Step
from legendry.rules.commands import Command, Dice
from legendry.rules.refusal import Refusal
from legendry.rules.state import HOST
from legendry.table import Table, Undo
from legendry.table.entries import Entry
from legendry.table.store import Store
from legendry.table.table import fair_dice


class Untrue(Exception):
    """A step's words claim something that the rules did not bring about."""


def scripted_dice(faces: Iterable[int]) -> Dice:
    """These faces and then fair ones. A die too small for its face shows its highest."""
    coming, fair = iter(faces), fair_dice()
    return lambda sides: min(next(coming, 0) or fair(sides), sides)


class PracticeTable(Table):
    faces: Sequence[int] = ()
    """What the dice show whenever the learner rolls."""
    heard: Callable[[Command | Undo, Entry], None] | None = None
    """Told of each command that changed something and did not come from the script."""

    def submit_all(
        self, seat: str, commands: Sequence[Command | Undo], *, and_foregone: bool = False
    ) -> list[Entry]:
        self.dice = scripted_dice(self.faces)
        entries = super().submit_all(seat, commands, and_foregone=and_foregone)
        if entries and self.heard:
            self.heard(commands[-1], entries[-1])
        return entries

    def obey(self, orders: Iterable[Order], seat: str = HOST.id) -> None:
        for order in orders:
            values = {**resolved(self.state, {**order.args, **order.form}), **self._words(order)}
            command = self.game.commands[order.do].model_validate(values)
            self.dice = scripted_dice(order.dice)
            super().submit_all(seat, [command], and_foregone=True)

    def _words(self, order: Order) -> dict[str, str]:
        return {name: self.game.rules.say(text) for name, text in order.words.items()}

    def conclude(self, step: Step) -> None:
        """Reply to the learner's command, and check that what the step says of it is true."""
        self.obey(step.others)
        if found := untrue(self.state, self.game.rules, step.claims):
            raise Untrue(f"{step.id} claims {step.claims}, but found {found}")

    def play(self, steps: Iterable[Step], seat: str) -> None:
        """Take the learner's part too. Raises `Refusal` or `Untrue` if the script fails."""
        for step in steps:
            self.obey([step.learner], seat)
            self.conclude(step)

    def could_play(self, steps: Iterable[Step], seat: str, begun: Step | None = None) -> bool:
        """Whether the script holds from here on, after concluding a step that is `begun`."""
        trial = type(self)(self.id, self.game, Store.create(None), self.dice)
        trial.history = self.history
        try:
            if begun:
                trial.conclude(begun)
            trial.play(steps, seat)
        except (Refusal, Untrue, ValueError):  # The last: a path led nowhere, so no command.
            return False
        finally:
            trial.close()
        return True

    def become(self, other: Self) -> None:
        """Take over another table's log, so that the screens watching this one need no remaking."""
        with self._changing():
            self._store.close()
            self._store, self.notes, self.paused = other._store, {}, False
            self._advance(other.history)
