"""Legendry's answers to all that Tests and Strikes leave to the Director."""

from collections.abc import Iterator

from legendry.rules.adventure.scenes import Approach
from legendry.rules.chair.chair import Attempt, AttemptNoted, attempt_for
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.chair.judging import fair_terms
from legendry.rules.leyenda.chair.prices import name_consequence
from legendry.rules.leyenda.chair.waiting import may_yet_change, next_try, under_way
from legendry.rules.leyenda.choosing import Seal, SealsBroken, decided_die, dice_on_offer
from legendry.rules.leyenda.declaring import JudgeTest, call_off
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.heroes.insights import room_on
from legendry.rules.leyenda.heroes.strikes import Threat, usable_abilities
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.leyenda.tests.consequences import AnswerInfluence, PlaceMark, StrikeTarget
from legendry.rules.leyenda.tests.dice import SUCCESSES, Die, against_difficulty
from legendry.rules.leyenda.tests.intents import intent_classes
from legendry.rules.leyenda.tests.retrying import BreakTie, drop_retry
from legendry.rules.leyenda.tests.settling import DebtMet, FailureDescribed, decider, settle
from legendry.rules.leyenda.tests.test import Owed, Side, Test
from legendry.rules.leyenda.tests.threats import LandThreat
from legendry.rules.state import GM, State


def _set_terms(turn: Turn, test: Test, approach: Approach | None) -> Iterator[Event]:
    """An approach keeps its terms, whichever Ability is used for it."""
    same = JudgeTest(test=test.id, character=test.plan.sides[0].lead)
    return (same if approach else fair_terms(turn.game, turn.state, test)).decide(turn)


def _meet(
    turn: Turn, staged: StagedHere, test: Test, owed: Owed, approach: Approach | None
) -> Iterator[Event]:
    if owed.kind == "strike":
        ability = next(iter(usable_abilities(hero(turn.state, owed.character))), None)
        struck = StrikeTarget(test=test.id, owed=owed.id, ability=ability, pending=True)
        yield from struck.decide(turn)
    elif owed.kind == "influence" and approach:  # The written result is their answer.
        yield DebtMet(test=test.id, owed=owed.id)
    elif owed.kind == "influence":
        yield from AnswerInfluence(test=test.id, owed=owed.id, reply="accept").decide(turn)
    else:
        yield from name_consequence(turn, staged, test, owed, approach)
        again = next_try(turn.state, turn.state.get(Test, test.id))
        if again and approach and not attempt_for(turn.state, again.id):
            yield AttemptNoted(attempt=Attempt(id=f"attempt-{again.id}", approach=approach.id))


def _is_no_choice(state: State, test: Test) -> bool:
    """Whether every die that could be kept gives the same result."""
    dice = () if test.plan.opposed else dice_on_offer(state, test, test.plan.sides[0])
    return len({against_difficulty(die, test.plan.difficulty) for die in dice}) == 1


def referee(
    turn: Turn, staged: StagedHere, test: Test, approach: Approach | None
) -> Iterator[Event]:
    """Do one thing that a Test leaves to the Director, if it leaves any."""
    state = turn.state
    is_final, again = not may_yet_change(state, test), next_try(state, test)
    owed = [one for one in test.owed if decider(state, one) == GM]
    if test.stage == "declared" and not test.judged:
        yield from _set_terms(turn, test, approach)
    elif test.stage == "open" and _is_no_choice(state, test):
        turn.follows(test.entry)
        yield from settle(turn, test, [_safest_die(state, test, test.plan.sides[0])])
    elif test.stage == "tied":
        at_odds = any(side.target in test.plan.characters for side in test.plan.sides)
        yield from BreakTie(test=test.id, way="none" if at_odds else "all").decide(turn)
    elif test.stage != "settled":
        return
    elif owed:
        turn.follows(test.entry)
        yield from _meet(turn, staged, test, owed[0], approach)
    elif test.untold and (is_final or (again and again.dice)):
        # The result that counts is the next try's, so this one is never told.
        yield FailureDescribed(test=test.id)


def land_threats(turn: Turn) -> Iterator[Event]:
    """Land the Strikes that their Player can do no more about. Reducing them spares one."""
    tested = {side.threat for test in under_way(turn.state) for side in test.plan.sides}
    for threat in (one for one in turn.state.all(Threat) if one.id not in tested):
        if threat.reduced or threat.faced or not current_scene(turn.state):
            yield from LandThreat(threat=threat.id, spared=int(threat.reduced)).decide(turn)


def _safest_die(state: State, test: Test, side: Side) -> Die:
    """The die that a side sealed, or else one that succeeds, or else one that does least harm."""

    def merit(die: Die) -> tuple[object, ...]:
        outcome = against_difficulty(die, test.plan.difficulty)
        wins = die.rank if test.plan.opposed else outcome in SUCCESSES
        return wins, not die.bonus, outcome == "legendary-success", not die.legendary

    return decided_die(state, test, side) or max(dice_on_offer(state, test, side), key=merit)


def choose_for_the_absent(turn: Turn, test: Test) -> Iterator[Event]:
    """Make one choice that a Test still asks of its Players, now that its Scene is being left."""
    state = turn.state
    owed = next((one for one in test.owed if decider(state, one) != GM), None)
    if test.stage == "declared":
        yield from call_off(test)
    elif test.stage == "open":
        kept = [_safest_die(state, test, side) for side in test.plan.sides]
        if seals := tuple(seal.id for seal in state.all(Seal) if seal.test == test.id):
            yield SealsBroken(test=test.id, seals=seals)
        yield from settle(turn, test, kept)
    elif owed and owed.kind == "mark":
        kind = max(intent_classes(state), key=lambda one: room_on(state, owed.character, one))
        yield from PlaceMark(test=test.id, owed=owed.id, intent_class=kind).decide(turn)
    elif owed:  # Nobody is swayed without their Player's say.
        yield DebtMet(test=test.id, owed=owed.id, lasting=False)
    elif test.stage == "settled" and may_yet_change(state, test) and not test.retried:
        yield from drop_retry(test)
