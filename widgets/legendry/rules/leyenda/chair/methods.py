"""An approach's results are written for one Ability. This tells the part that another played."""

from collections.abc import Iterator

from legendry.rules.adventure.scenes import Approach
from legendry.rules.adventure.staging import Deed
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.state import State
from legendry.words import later, phrased

SUITS_ANYTHING = "practice"
HELPS = {
    "consensus": later("{name} turns to talk, and finds the words that make a way."),
    "practice": later("{name} slows down and works at it, until there is a way."),
    "ritual": later("{name} turns to an old rite, and it opens a way."),
    "violence": later("{name} stops being gentle, and forces a way."),
}
FAILS = {
    "consensus": later("{name} turns to talk, but words change nothing."),
    "practice": later("{name} slows down and works at it, but patience changes nothing."),
    "ritual": later("{name} turns to an old rite, but nothing answers."),
    "violence": later("{name} stops being gentle, but force changes nothing."),
}


def tell_other_method(state: State, test: Test, approach: Approach, deed: Deed) -> Iterator[Event]:
    """Lead into the written result, if the Ability that was rolled is not the one it has in mind.

    An approach that names no Ability is taken to mean the one that was tried first.
    """
    earlier = test.used.get(deed.hero, ())
    meant = approach.ability or next(iter(earlier), deed.ability)
    if deed.ability != meant and (earlier or deed.ability != SUITS_ANYTHING):
        words = (FAILS if deed.tier == "miss" else HELPS)[deed.ability]
        yield ReadAloud(text=phrased(words, name=state.name(deed.hero)))
