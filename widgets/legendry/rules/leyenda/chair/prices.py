"""What Legendry makes of a Consequence, a second try or a failure: in the story's words if it
has any, and otherwise in our own, with what is in the scene."""

from collections.abc import Iterator

from legendry.rules.adventure.scenes import Approach, Beats
from legendry.rules.adventure.staging import Deed
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.heroes.strikes import most_struck, strike, strikes_healed, strikes_left
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.leyenda.legend.written_prices import KEYS, first_untold
from legendry.rules.leyenda.roles.prompts import Does, told_cue
from legendry.rules.leyenda.tests.consequences import ConsequenceNamed
from legendry.rules.leyenda.tests.intents import INFLUENCE
from legendry.rules.leyenda.tests.retrying import retry_if_paid
from legendry.rules.leyenda.tests.settling import DebtMet
from legendry.rules.leyenda.tests.test import Owed, Test
from legendry.rules.world.clocks import TickClock, running_clocks
from legendry.rules.world.ideas import offering


def _deed(test: Test, character: str) -> Deed:
    side, ability = test.plan.side_of(character), test.plan.part_of(character).ability
    return Deed(test.id, test.entry, character, "", side.intent_class, side.aimed_at, ability)


def _written(staged: StagedHere, approach: Approach | None, *keys: str) -> Beats:
    return first_untold(staged, [one for one in (approach, staged.scene) if one], keys)


def _say(turn: Turn, test: Test, character: str, occasion: str, does: Does) -> Iterator[Event]:
    text = told_cue(turn.state, test, character, occasion, does)
    yield ReadAloud(text=text)
    yield offering([text], turn.entry)


def _lose_time(turn: Turn) -> Iterator[Event]:
    for clock in running_clocks(turn.state)[:1]:
        yield from TickClock(clock=clock.id).decide(turn)


def _cost(turn: Turn, test: Test, character: str, occasion: str, harms: bool) -> Iterator[Event]:
    """A Strike on the Ability that was used, or else a step of the clock, or else only words.

    The price of another try is paid first, so it alone cannot be Avoided.
    """
    ability = test.plan.part_of(character).ability
    if harms and strikes_left(hero(turn.state, character), ability):
        yield from _say(turn, test, character, occasion, "strike")
        yield strike(turn, character, ability, pending=occasion != "price")
    elif running_clocks(turn.state):
        yield from _say(turn, test, character, occasion, "clock")
        yield from _lose_time(turn)
    else:
        yield from _say(turn, test, character, occasion, "nothing")


def _boon(turn: Turn, test: Test, character: str) -> Iterator[Event]:
    worst = most_struck(hero(turn.state, character))
    yield from _say(turn, test, character, "positive", "strike" if worst else "nothing")
    yield from [strikes_healed(character, worst)] if worst else ()


def name_consequence(
    turn: Turn, staged: StagedHere, test: Test, owed: Owed, approach: Approach | None
) -> Iterator[Event]:
    """Meet a debt for a Consequence, or for the price of another try."""
    who, side = owed.character, test.plan.side_of(owed.character)
    yield ConsequenceNamed(owed=owed, text="")
    if beats := () if side.threat else _written(staged, approach, *KEYS[owed.kind]):
        yield from staged.tell(turn, beats, _deed(test, who))
    elif owed.kind == "positive":
        yield from _boon(turn, test, who)
    else:
        # A Strike that came of dodging a Strike could be dodged in its turn, without end.
        may_harm = owed.kind == "price" or not side.threat
        yield from _cost(turn, test, who, owed.kind, may_harm and not running_clocks(turn.state))
    yield DebtMet(test=test.id, owed=owed.id)
    yield from retry_if_paid(turn, test.id) if owed.kind == "price" else ()


def tell_disaster(
    turn: Turn, staged: StagedHere, test: Test, approach: Approach | None
) -> Iterator[Event]:
    """What a Legendary Failure adds to the failure that has just been told."""
    who = test.plan.sides[0].lead
    if beats := _written(staged, approach, "legendary_failure"):
        yield from staged.tell(turn, beats, _deed(test, who))
    else:
        yield from _cost(turn, test, who, "legendary-failure", harms=True)


def tell_failure(turn: Turn, staged: StagedHere, test: Test) -> Iterator[Event]:
    """The price of a failure that no approach has words for. It always costs time."""
    side, clocks = test.plan.sides[0], running_clocks(turn.state)
    stalls = staged.applying(staged.scene.stalls if staged.scene else ())
    fresh = [one for one in stalls if staged.is_possible(one) and not staged.was_told(one.id)]
    if fresh:
        yield from staged.tell(turn, fresh[:1], _deed(test, side.lead))
    else:
        is_disaster = test.outcomes[0] == "legendary-failure"
        harms = side.intent_class != INFLUENCE and not is_disaster
        yield from _cost(turn, test, side.lead, "failure", harms)
    if running_clocks(turn.state) == clocks:
        yield from _lose_time(turn)
