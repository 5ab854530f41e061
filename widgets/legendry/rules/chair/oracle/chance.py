"""What the oracle draws on the table's dice. It reads no question, and so fits any."""

from collections.abc import Sequence
from typing import TypeVar

from legendry.rules.adventure.staging import Staged
from legendry.rules.chair.oracle import tables
from legendry.rules.commands import Turn
from legendry.rules.world.cast import NonPlayer
from legendry.rules.world.clocks import Clock
from legendry.words import Text, later, phrased

T = TypeVar("T")
ODDS: dict[int, Text] = {
    10: later("Very unlikely"),
    25: later("Unlikely"),
    50: later("Could go either way"),
    75: later("Likely"),
    90: later("Almost certain"),
}
"""Each chance in 100 of a yes, with its name."""
AND, BUT, TWIST = (1,), (2, 3), (10,)
"""The faces of a ten-sided die that add something to a plain yes or no."""


def one_of(turn: Turn, some: Sequence[T]) -> T:
    return some[turn.roll([len(some)])[0] - 1] if len(some) > 1 else some[0]


def verdict(turn: Turn, odds: int) -> tuple[Text, bool]:
    """A yes or a no, and whether a twist comes with it."""
    chance, extra = turn.roll([100, 10])
    answers = tables.YES if chance <= odds else tables.NO
    some = answers.more if extra in AND else answers.less if extra in BUT else (answers.plain,)
    return one_of(turn, some), extra in TWIST


def twist(turn: Turn, staged: Staged) -> Text:
    """Something unexpected. It names only a person or a clock that the players can see."""
    state = turn.state
    people = [
        one.name
        for one in state
        if isinstance(one, NonPlayer) and not one.hidden and staged.is_present(one.id)
    ]
    clocks = [one.name for one in state.all(Clock) if one.progress < one.steps]
    lines: list[Text] = [*tables.TWISTS]
    for names, naming in ((people, tables.PERSON_TWISTS), (clocks, tables.CLOCK_TWISTS)):
        if names:
            name = one_of(turn, names)
            lines += [phrased(line, name=name) for line in naming]
    return one_of(turn, lines)


def spark(turn: Turn) -> Text:
    """A deed, a thing and a mood. They stand apart, so that no language has to make them agree."""
    deed, thing, mood = (one_of(turn, some) for some in (tables.DEEDS, tables.THINGS, tables.MOODS))
    return phrased(later("{deed} · {thing} · {mood}"), deed=deed, thing=thing, mood=mood)
