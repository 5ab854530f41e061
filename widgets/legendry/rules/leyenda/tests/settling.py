"""Turning the dice that were kept into outcomes, and applying what follows from each."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from legendry.rules.commands import Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.insights import (
    charm_spent,
    insights_changed,
    room_anywhere,
    room_on,
)
from legendry.rules.leyenda.heroes.strikes import Threat, ThreatEnded, ThreatReduced
from legendry.rules.leyenda.legend.legend import Deed, legend
from legendry.rules.leyenda.scenario.npcs import Npc, NpcFateChanged
from legendry.rules.leyenda.tests.dice import (
    SUCCESSES,
    Die,
    Outcome,
    against_difficulty,
    against_rivals,
)
from legendry.rules.leyenda.tests.intents import ELIMINATE, INFLUENCE
from legendry.rules.leyenda.tests.test import Debt, Owed, Side, Test, at_stage
from legendry.rules.leyenda.tests.wording import explain_die
from legendry.rules.refusal import need
from legendry.rules.state import GM, State, View
from legendry.rules.telling import Weight
from legendry.words import _


def with_outcomes(state: State, test: Test) -> State:
    side = test.plan.sides[0]
    deed = Deed(
        character=side.lead, intent=side.intent, outcome=test.outcomes[0], lender=side.lender
    )
    return state.put(test).put(legend(state).but(deed=deed))


class DiceKept(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    test: str
    kept: tuple[Die, ...]
    outcomes: tuple[Outcome, ...]
    difficulty: int | None
    """The difficulty that they were kept against, or None in an Opposed Test."""

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "open")
        same = self.difficulty in (None, test.plan.difficulty)
        thrown = all(die.but(bonus=0) in test.dice for die in self.kept)
        whole = len(self.kept) == len(self.outcomes) == len(test.plan.sides)
        need(same and thrown and whole, _("That Test has changed."))
        stage = "tied" if "tie" in self.outcomes else "settled"
        return with_outcomes(state, test.but(stage=stage, kept=self.kept, outcomes=self.outcomes))

    def tell(self, view: View) -> str:
        return "\n".join(
            _(
                "{outcome} with {name}'s die. {why}",
                outcome=RULES.name(outcome),
                name=view.name(die.character),
                why=explain_die(die, self.difficulty),
            )
            for die, outcome in zip(self.kept, self.outcomes, strict=True)
        )

    @property
    def roll_id(self) -> str:
        return self.test


class DebtAdded(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    test: str
    owed: Owed

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "settled")
        return state.put(test.but(owed=(*test.owed, self.owed)))


class DebtMet(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    test: str
    owed: str
    lasting: bool = True
    """True if more came of it than words or marks, so that an amendment could not reverse it."""

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "settled")
        met = test.debt(self.owed)
        rest = tuple(owed for owed in test.owed if owed is not met)
        return state.put(test.but(owed=rest, followed=test.followed or self.lasting))


class FailureAwaited(PublicEvent):
    """A failure now waits for the Director to describe it."""

    weight: ClassVar[Weight] = "bookkeeping"
    test: str

    def apply(self, state: State) -> State:
        return state.put(at_stage(state, self.test, "settled").but(untold=True))


class FailureDescribed(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    test: str

    def apply(self, state: State) -> State:
        return state.put(at_stage(state, self.test, "settled").but(untold=False))

    def tell(self, view: View) -> str:
        return _("The Director describes a failure")


def decider(state: State, owed: Owed) -> str:
    """Who answers a debt.

    A PC places their own marks and answers Influence, and the Director does the rest.
    """
    own = owed.kind in ("mark", "influence") and state.find(Character, owed.character)
    return owed.character if own else GM


def add_debt(turn: Turn, test: Test, kind: Debt, character: str, *, passing: bool = False) -> Event:
    owed = Owed(id=turn.new_id("owed"), kind=kind, character=character, passing=passing)
    return DebtAdded(test=test.id, owed=owed)


def _intent_achieved(turn: Turn, test: Test, side: Side) -> Iterator[Event]:
    """What a success does, by its Intent Class.

    Any Class meets the Strikes that it was declared against.
    """
    target, threat = side.aimed_at, turn.state.find(Threat, side.threat)
    npc = turn.state.find(Npc, target)
    if threat and side.aim == "avoid":
        yield ThreatEnded(threat=threat, spared=threat.count)
    elif threat:
        yield ThreatReduced(threat=threat.id)
    if side.intent_class == ELIMINATE and target:
        if not npc:
            yield add_debt(turn, test, "strike", target)
        elif not npc.eliminated:
            yield NpcFateChanged(npc=npc.id, eliminated=True)
    elif side.intent_class == INFLUENCE and target and (not npc or npc.important):
        yield add_debt(turn, test, "influence", target, passing=bool(npc))


def _insights_earned(turn: Turn, test: Test, side: Side, outcome: Outcome) -> Iterator[Event]:
    """The Insights that a failure earns each PC, as far as there is room for them."""
    for id in side.characters:
        if outcome == "legendary-failure":
            marks = min(RULES.number("legendary-failure", "marks"), room_anywhere(turn.state, id))
            yield from (add_debt(turn, test, "mark", id) for _mark in range(marks))
        elif room := room_on(turn.state, id, side.intent_class):
            count = min(room, RULES.number("insights", "for_failure"))
            yield insights_changed(id, side.intent_class, count, test.id)


def follow_through(turn: Turn, id: str) -> Iterator[Event]:
    """All that follows from a Test's outcomes: effects, Consequences and Insights."""
    test = turn.state.get(Test, id)
    for side, outcome in zip(test.plan.sides, test.outcomes, strict=True):
        if outcome in SUCCESSES:
            yield from _intent_achieved(turn, test, side)
            if outcome != "success":
                kind: Debt = "negative" if outcome == "partial-success" else "positive"
                yield add_debt(turn, test, kind, side.lead, passing=True)
        elif outcome != "tie":
            yield from _insights_earned(turn, test, side, outcome)
    if test.failed:
        yield FailureAwaited(test=id)


def outcomes_of(test: Test, kept: Sequence[Die]) -> tuple[Outcome, ...]:
    if not test.plan.opposed:
        return (against_difficulty(kept[0], test.plan.difficulty),)
    return tuple(against_rivals(die, [*kept[:n], *kept[n + 1 :]]) for n, die in enumerate(kept))


def settle(turn: Turn, test: Test, kept: Sequence[Die]) -> Iterator[Event]:
    """Settle a Test with one kept die for each side. A tie then waits for the Director."""
    outcomes = outcomes_of(test, kept)
    difficulty = None if test.plan.opposed else test.plan.difficulty
    yield DiceKept(test=test.id, kept=tuple(kept), outcomes=outcomes, difficulty=difficulty)
    for side, die in zip(test.plan.sides, kept, strict=True):
        if die.bonus and not test.blind:
            yield charm_spent(die.character, side.intent_class, test.id)
    if "tie" not in outcomes:
        yield from follow_through(turn, test.id)
