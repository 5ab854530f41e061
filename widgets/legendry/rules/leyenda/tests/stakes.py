"""Under the blind house rule, the Insights staked in an Opposed Test are sealed with its dice."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.heroes.insights import charm_spent, has_charm
from legendry.rules.leyenda.tests.test import Plan, Test, at_stage
from legendry.rules.state import Public, Seat, State, Thing, View
from legendry.rules.telling import Weight
from legendry.words import _


class Stake(Thing):
    """A PC's secret decision on whether to spend their Insights on the Charm."""

    test: Public[str]
    character: Public[str]
    charm: Public[bool]
    seat: Public[str]
    side: Public[tuple[str, ...]]
    """The ids of the PCs on the character's side, who choose a die together and so see the
    stake."""

    def seen_by(self, seat: Seat, state: State) -> bool:
        return seat.id == self.seat or not set(self.side).isdisjoint(seat.characters)


def stakes_in(state: State, test: str) -> list[Stake]:
    return [stake for stake in state.all(Stake) if stake.test == test]


def with_stakes(state: State, test: Test) -> Plan:
    """The Test's plan, with each sealed stake that can be seen here and can still be paid."""
    plan = test.plan
    for stake in stakes_in(state, test.id) if plan.opposed else ():
        if (id := stake.character) in plan.characters:
            payable = has_charm(state, id, plan.side_of(id).intent_class)
            plan = plan.with_part(id, charm=stake.charm and payable)
    return plan


def stakes_paid(plan: Plan) -> Iterator[Event]:
    for part in plan.parts:
        if part.charm:
            yield charm_spent(part.character, plan.side_of(part.character).intent_class)


class StakeSealed(Event):
    weight: ClassVar[Weight] = "bookkeeping"
    stake: Stake

    def apply(self, state: State) -> State:
        at_stage(state, self.stake.test, "declared")
        for stake in state.all(Stake):
            state = state if state.has(stake.test) else state.drop(stake.id)
        return state.add(self.stake)

    def seen_by(self, seat: Seat) -> bool:
        return seat.id == self.stake.seat

    def tell(self, view: View) -> str:
        return _("A choice about Insights is made in secret")


class StakesShown(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    final: ClassVar[bool] = True
    test: str
    plan: Plan

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "open")
        for stake in stakes_in(state, test.id):
            state = state.drop(stake.id)
        return state.put(test.but(plan=self.plan))
