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


class Order(Control):
    """A command in a script."""

    form: Values = Field(default_factory=dict)
    """Arguments that come from the fields of a form, as they stand, and not from its button."""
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
    learner: Order
    others: tuple[Order, ...] = ()
    """What the rest of the table does in reply."""
    claims: Values
    """What `outcome` says is so once they have, as paths and their values. Talk changes no
    state, so a step that claims nothing is done only by a command with the learner's `args`."""
    outcome: Text
    otherwise: Text = ""
    """An answer for someone who chose differently."""

    @property
    def controls(self) -> tuple[Control, ...]:
        return self.via or (self.learner,)


class Lesson(Model):
    id: str
    name: Text
    rules: tuple[str, ...]
    """The rule entries that it teaches."""
    seat: str = HOST.id
    setup: tuple[Order, ...] = ()
    steps: tuple[Step, ...]
    moral: Text
    """What to remember."""


class Course(Model):
    id: str
    """The game's."""
    setup: tuple[Order, ...] = ()
    """Done to the ready-made table before every lesson."""
    lessons: tuple[Lesson, ...]


@cache
def course_of(game: str) -> Course:
    return Course.shipped(Path(__file__).parent / cover_of(game).id / "course.yaml")


def wording() -> list[Course]:
    """Everything of the lessons' that is read from YAML, for the translation catalogue."""
    return [course_of(game) for game in GAMES]
