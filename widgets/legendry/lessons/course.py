"""What a lesson is made of. A game's course is `lessons/<game>/course.yaml`."""

from functools import cache
from pathlib import Path

from pydantic import Field, JsonValue

from legendry.rules.model import Model
from legendry.rules.registry import GAMES, cover_of
from legendry.rules.state import HOST
from legendry.words import Text

Values = dict[str, JsonValue]


class Control(Model):
    """A button, by its `data-action` and enough of its `data-args` to tell it from the rest."""

    do: str
    args: Values = Field(default_factory=dict)
    """A value that starts with `$` is a path, as `claims.look_up` reads it."""


class ScriptedCommand(Control):
    """A command in a script."""

    form: Values = Field(default_factory=dict)
    """Arguments that come from a form's fields, left as they are, and not from its button."""
    words: dict[str, Text] = Field(default_factory=dict)
    """Arguments that a person would type. The coach types them for the learner."""
    dice: tuple[int, ...] = ()


class Step(Model):
    id: str
    say: Text
    """What is happening, and what to do about it."""
    tab: str = "story"
    opens: tuple[str, ...] = ()
    """The keys of the folds that hide the control, the outermost first. Words may be `$paths`."""
    via: tuple[Control, ...] = ()
    """The buttons that lead to the learner's command, if it has no button of its own."""
    learner: ScriptedCommand
    """The command that the learner is asked to send."""
    others: tuple[ScriptedCommand, ...] = ()
    """What the rest of the table does in reply."""
    claims: Values
    """The paths and values that must hold after `others` have replied, for `outcome` to be true.

    Talk changes no state, so a step with no claims is completed only by a command that has the
    `args` of `learner`.
    """
    outcome: Text
    """What the coach says once the step is done."""
    otherwise: Text = ""
    """What the coach says to a learner who does something else."""

    @property
    def controls(self) -> tuple[Control, ...]:
        return self.via or (self.learner,)


class Lesson(Model):
    id: str
    name: Text
    rules: tuple[str, ...]
    """The rule entries that it teaches."""
    seat: str = HOST.id
    setup: tuple[ScriptedCommand, ...] = ()
    steps: tuple[Step, ...]
    moral: Text
    """What to remember."""


class Course(Model):
    id: str
    """The id of the game."""
    setup: tuple[ScriptedCommand, ...] = ()
    """Commands that are run on the ready-made table before every lesson."""
    lessons: tuple[Lesson, ...]


@cache
def course_of(game: str) -> Course:
    return Course.shipped(Path(__file__).parent / cover_of(game).id / "course.yaml")


def wording() -> list[Course]:
    """Every game's course, for the translation catalogue."""
    return [course_of(game) for game in GAMES]
