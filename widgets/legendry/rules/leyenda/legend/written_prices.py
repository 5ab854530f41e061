"""An adventure's own words for the Consequences, Legendary results and second tries of a Test."""

from collections.abc import Iterator, Sequence

from legendry.rules.adventure.scenes import Beats, Prices
from legendry.rules.adventure.staging import Deed
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.leyenda.tests.retrying import retry_if_paid
from legendry.rules.leyenda.tests.settling import DebtMet
from legendry.rules.leyenda.tests.test import Owed, Test
from legendry.words import _

KEYS = {
    "positive": ("legendary_success", "positive"),
    "negative": ("negative",),
    "price": ("try_again",),
}
"""The keys of an adventure that answer each debt, the first choice first."""
_DEBTS = {key: debt for debt, keys in KEYS.items() for key in keys}


def _debt(test: Test, key: str) -> Owed | None:
    return next((owed for owed in test.owed if owed.kind == _DEBTS.get(key)), None)


def _written(staged: StagedHere, deed: Deed, *keys: str) -> Beats:
    """The words under the first of these keys, from the approach that was tried or its scene."""
    if not (scene := staged.scene):
        return ()
    intent = str(staged.test_of(deed).plan.sides[0].intent)
    fitting = [one for one in scene.approaches if one.intent_class == deed.rolled]
    tried = [one for one in scene.approaches if str(one.attempt) == intent]
    sources: list[Prices] = [*(tried or (fitting if len(fitting) == 1 else ())), scene]
    return first_untold(staged, sources, keys)


def first_untold(staged: StagedHere, sources: Sequence[Prices], keys: Sequence[str]) -> Beats:
    each = (staged.applying(getattr(source, key)) for source in sources for key in keys)
    untold = ([beat for beat in beats if not staged.was_told(beat.id)] for beats in each)
    return next((tuple(beats) for beats in untold if beats), ())


def prices_for(staged: StagedHere, deed: Deed) -> Iterator[tuple[str, str, Beats]]:
    """For each thing that a Test calls for and the adventure has words for: its key, its name and
    those words."""
    test = staged.test_of(deed)
    name = staged.state.name(deed.hero)
    calls = {
        "positive": _("A positive Consequence for {name}", name=name),
        "negative": _("A negative Consequence for {name}", name=name),
        "try_again": _("{name} pays a price to Try Again", name=name),
    }
    for key, label in calls.items():
        if _debt(test, key) and (beats := _written(staged, deed, *KEYS[_DEBTS[key]])):
            yield key, label, beats
    is_legendary = test.outcomes[0] == "legendary-failure"
    if is_legendary and (beats := _written(staged, deed, "legendary_failure")):
        yield "legendary_failure", RULES.name("legendary-failure"), beats


def tell_price(
    staged: StagedHere, turn: Turn, deed: Deed, key: str, beats: Beats
) -> Iterator[Event]:
    turn.follows(deed.entry)
    test = staged.test_of(deed)
    yield from staged.tell(turn, beats, deed)
    if owed := _debt(test, key):
        yield DebtMet(test=test.id, owed=owed.id, lasting=True)
        yield from retry_if_paid(turn, test.id) if owed.kind == "price" else ()
