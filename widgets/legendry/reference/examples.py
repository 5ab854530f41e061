"""Worked examples: a script is played at a real table, and the page shows what its log said."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain, repeat

from pydantic import Field, JsonValue, ValidationError

from legendry.lessons.claims import resolved
from legendry.lessons.table import scripted_dice
from legendry.rules.model import Model
from legendry.rules.refusal import Missing, Refusal
from legendry.rules.state import HOST, View
from legendry.table import Table
from legendry.table.entries import Entry
from legendry.table.story.telling import tellings
from legendry.words import Text, _


class Step(Model):
    say: Text = ""
    """What is said at the table first. It leaves results and numbers to the engine."""
    do: str
    args: dict[str, JsonValue] = Field(default_factory=dict)
    """`$words` stands for `words`, and any other `$path` is looked up as in a lesson."""
    words: Text = ""
    dice: tuple[int, ...] = ()
    unseen: bool = False
    """Whether the step only sets the scene, and is left off the page."""


class Example(Model):
    id: str
    steps: tuple[Step, ...]


@dataclass
class Moment:
    said: Text
    dice: list[tuple[int, int]] = field(default_factory=list)
    """The face and the number of sides of each die that was thrown."""
    logged: list[str] = field(default_factory=list)


def log_lines(entries: Iterable[Entry], view: View) -> list[str]:
    told = (one for entry in entries for one in tellings(entry, view))
    lines = (one.sentence for _place, event, one in told if event.weight != "bookkeeping")
    return "\n".join(lines).splitlines()


def _args(table: Table, step: Step) -> dict[str, object]:
    """A step's arguments. Its words go in last, so that nothing in them is read as a path."""

    def worded(given: object, found: object) -> object:
        if isinstance(given, dict) and isinstance(found, dict):
            return {key: worded(given[key], found[key]) for key in given}
        if given == "$words":
            return table.game.rules.say(step.words)
        if found is None and given is not None:
            raise Missing
        return found

    found = resolved(table.state, step.args)
    return {name: worded(given, found[name]) for name, given in step.args.items()}


def _play_step(table: Table, step: Step) -> Moment:
    moment = Moment(step.say)
    throw = scripted_dice(chain(step.dice, repeat(1)))  # Not random, so builds are alike.

    def shown(sides: int) -> int:
        moment.dice.append((face := throw(sides), sides))
        return face

    table.dice = shown
    command = table.game.commands[step.do].model_validate(_args(table, step))
    if entry := table.submit(HOST.id, command):
        moment.logged = log_lines([entry], table.view())
    return moment


def play(game: str, example: Example) -> list[Moment]:
    """Play an example at a new table, stopping at any step that a changed rule now refuses."""
    moments = []
    with closing(Table.quick_start(game)) as table:
        for step in example.steps:
            try:
                moment = _play_step(table, step)
            except Refusal:
                break
            except ValidationError as error:
                reason = _("The example “{id}” does not fit: {why}", id=example.id, why=error)
                raise Refusal(reason) from None
            if not step.unseen:
                moments.append(moment)
    return moments
