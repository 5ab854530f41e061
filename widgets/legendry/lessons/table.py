"""A table in memory whose dice follow a script, and which can be reset while screens show it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self

from legendry.lessons.claims import false_claims, resolved
from legendry.lessons.course import ScriptedCommand, Step
from legendry.rules.commands import Command, Dice
from legendry.rules.refusal import Refusal
from legendry.rules.state import HOST
from legendry.table import Table, Undo
from legendry.table.entries import Entry
from legendry.table.store import Store
from legendry.table.table import fair_dice


class FalseClaim(Exception):
    """A step's words claim something that the rules did not bring about."""


def scripted_dice(faces: Iterable[int]) -> Dice:
    """Dice that show these faces, then fair ones. A die too small for a face shows its highest."""
    coming, fair = iter(faces), fair_dice()
    return lambda sides: min(next(coming, 0) or fair(sides), sides)


class PracticeTable(Table):
    faces: Sequence[int] = ()
    """What the dice show whenever the learner rolls."""
    on_command: Callable[[Command | Undo, Entry], None] | None = None
    """Called with each command that changed something and did not come from the script."""

    def submit_all(
        self, seat: str, commands: Sequence[Command | Undo], *, and_foregone: bool = False
    ) -> list[Entry]:
        self.dice = scripted_dice(self.faces)
        entries = super().submit_all(seat, commands, and_foregone=and_foregone)
        if entries and self.on_command:
            self.on_command(commands[-1], entries[-1])
        return entries

    def run_commands(self, commands: Iterable[ScriptedCommand], seat: str = HOST.id) -> None:
        for scripted in commands:
            values = {
                **resolved(self.state, {**scripted.args, **scripted.form}),
                **self._words(scripted),
            }
            command = self.game.commands[scripted.do].model_validate(values)
            self.dice = scripted_dice(scripted.dice)
            super().submit_all(seat, [command], and_foregone=True)

    def _words(self, scripted: ScriptedCommand) -> dict[str, str]:
        return {name: self.game.rules.say(text) for name, text in scripted.words.items()}

    def finish_step(self, step: Step) -> None:
        """Run the other seats' replies to the learner, and raise `FalseClaim` if a claim fails."""
        self.run_commands(step.others)
        if found := false_claims(self.state, self.game.rules, step.claims):
            raise FalseClaim(f"{step.id} claims {step.claims}, but found {found}")

    def play(self, steps: Iterable[Step], seat: str) -> None:
        """Play whole steps, the learner's part included. Raises `Refusal` or `FalseClaim`."""
        for step in steps:
            self.run_commands([step.learner], seat)
            self.finish_step(step)

    def could_play(self, steps: Iterable[Step], seat: str, begun: Step | None = None) -> bool:
        """Whether the steps can be played from here, tried on a copy. `begun` is finished first."""
        trial = type(self)(self.id, self.game, Store.create(None), self.dice)
        trial.history = self.history
        try:
            if begun:
                trial.finish_step(begun)
            trial.play(steps, seat)
        except (Refusal, FalseClaim, ValueError):  # ValueError: a path led nowhere.
            return False
        finally:
            trial.close()
        return True

    def replace_with(self, other: Self) -> None:
        """Take over another table's log, so that the screens showing this one can stay open."""
        with self._changing():
            self._store.close()
            self._store, self.notes, self.paused = other._store, {}, False
            self._advance(other.history)
