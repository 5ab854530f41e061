"""Keeping one die. In an Opposed Test each side seals its choice, and all are shown at once."""

from collections.abc import Iterator
from itertools import product
from typing import ClassVar, get_args

from legendry.rules.commands import Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.heroes.insights import charm_raises_either_die, has_charm
from legendry.rules.leyenda.tests.dice import (
    Die,
    Outcome,
    against_difficulty,
    against_rivals,
    charmed,
)
from legendry.rules.leyenda.tests.settling import outcomes_of, settle
from legendry.rules.leyenda.tests.stakes import StakesShown, stakes_in, stakes_paid, with_stakes
from legendry.rules.leyenda.tests.test import ResultCommand, Side, Test, at_stage
from legendry.rules.refusal import need
from legendry.rules.state import Public, Seat, State, Thing, View
from legendry.rules.telling import Weight
from legendry.words import _


class Seal(Thing):
    """A secret choice of die.

    Only the seat that made it knows that it exists: not even the Director or the host.
    """

    test: Public[str]
    die: Public[Die]
    seat: Public[str]

    def seen_by(self, seat: Seat, state: State) -> bool:
        return seat.id == self.seat


def _dice_at_hand(state: State, test: Test, side: Side) -> list[Die]:
    """Each die that a side may keep, and each again with the Charm where that can be spent."""
    offers, plan = [], with_stakes(state, test)
    for die in test.dice:
        if die.character not in side.characters:
            continue
        raised = charmed(die, charm_raises_either_die(state))
        if test.blind:
            offers.append(raised if plan.part_of(die.character).charm else die)
        elif raised != die and has_charm(state, die.character, side.intent_class):
            offers += [die, raised]
        else:
            offers.append(die)
    return offers


def dice_on_offer(state: State, test: Test, side: Side) -> list[Die]:
    """The dice that a side may keep. The Charm is offered only where it could change a result."""
    dice = _dice_at_hand(state, test, side)
    if test.blind or not any(die.bonus for die in dice):
        return dice
    others = (one for one in test.plan.sides if one.lead != side.lead)
    rivals = [die for one in others for die in _dice_at_hand(state, test, one)]

    def outcomes(die: Die) -> list[Outcome]:
        against_each = [against_rivals(die, [rival]) for rival in rivals]
        return against_each or [against_difficulty(die, test.plan.difficulty)]

    return [die for die in dice if not die.bonus or outcomes(die) != outcomes(die.but(bonus=0))]


def _choice(test: Test, die: Die) -> tuple[str, bool, bool]:
    """What identifies a choice of die.

    A Charm that was decided blind is no part of it, and may be hidden.
    """
    return die.character, die.legendary, die.bonus > 0 and not test.blind


def decided_die(state: State, test: Test, side: Side) -> Die | None:
    """A side's only die, or else the one that it sealed last."""
    offers = dice_on_offer(state, test, side)
    seals = [_choice(test, seal.die) for seal in state.all(Seal) if seal.test == test.id]
    sealed = [die for choice in seals for die in offers if _choice(test, die) == choice]
    return offers[0] if len(offers) == 1 else next(reversed(sealed), None)


def still_choosing(state: State, test: Test) -> list[Side]:
    """The sides of an open Test that have a die to keep, as far as this state shows.

    Insights that are spent elsewhere can leave every side with one die, which is then confirmed.
    """
    sides = test.plan.sides
    return [side for side in sides if not decided_die(state, test, side)] or list(sides)


def possible_outcomes(state: State, test: Test, die: Die) -> list[Outcome]:
    """The outcomes that keeping a die could have.

    Against rivals, that depends on what they keep.
    """
    own = test.plan.side_of(die.character)
    offers = [[die] if s is own else dice_on_offer(state, test, s) for s in test.plan.sides]
    place = test.plan.sides.index(own)
    possible = {outcomes_of(test, kept)[place] for kept in product(*offers)}
    return [outcome for outcome in get_args(Outcome) if outcome in possible]


def without_seals(state: State, test: str) -> State:
    for seal in state.all(Seal):
        if seal.test == test:
            state = state.drop(seal.id)
    return state


class DieSealed(Event):
    weight: ClassVar[Weight] = "bookkeeping"
    seal: Seal

    def apply(self, state: State) -> State:
        test = at_stage(state, self.seal.test, "open")
        need(self.seal.die.but(bonus=0) in test.dice, _("That Test has changed."))
        return state.add(self.seal)

    def seen_by(self, seat: Seat) -> bool:
        return seat.id == self.seal.seat

    def tell(self, view: View) -> str:
        return _("A die is chosen in secret")


class SealsBroken(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    final: ClassVar[bool] = True

    test: str
    seals: tuple[str, ...]

    def apply(self, state: State) -> State:
        for seal in self.seals:
            state.get(Seal, seal)
        return without_seals(state, self.test)

    def tell(self, view: View) -> str:
        return _("The secret choices are shown")


def settle_if_decided(turn: Turn, id: str) -> Iterator[Event]:
    test = turn.state.get(Test, id)
    kept = [die for side in test.plan.sides if (die := decided_die(turn.state, test, side))]
    if len(kept) == len(test.plan.sides):
        if seals := tuple(seal.id for seal in turn.state.all(Seal) if seal.test == id):
            yield SealsBroken(test=id, seals=seals)
        if test.plan.opposed and stakes_in(turn.state, id):
            yield StakesShown(test=id, plan=(plan := with_stakes(turn.state, test)))
            yield from stakes_paid(plan)
        yield from settle(turn, turn.state.get(Test, id), kept)


class KeepDie(ResultCommand):
    """Keep one of the dice that were thrown.

    Anyone on a side may keep any of its dice, but only a die's owner may spend Insights on it.
    """

    character: str
    """The character whose die it is."""
    legendary: bool = False
    charm: bool = False

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        if self.charm and not test.blind:
            return seat.plays(self.character)
        return any(map(seat.plays, test.plan.side_of(self.character).characters))

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = self.continued_test(turn, "open")
        offers = dice_on_offer(turn.state, test, test.plan.side_of(self.character))
        wanted = (self.character, self.legendary, self.charm and not test.blind)
        kept = [die for die in offers if _choice(test, die) == wanted]
        need(kept, _("That die is not on offer."))
        if test.plan.opposed:
            die = kept[0].but(bonus=0) if test.blind else kept[0]
            seal = Seal(id=turn.new_id("seal"), test=test.id, die=die, seat=turn.seat.id)
            yield DieSealed(seal=seal)
            yield from settle_if_decided(turn, test.id)
        else:
            yield from settle(turn, test, kept)
