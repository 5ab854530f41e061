"""Trying Again, after a failure or as one of the three ways out of a tie."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from legendry.rules.commands import Turn
from legendry.rules.events import Event, PublicEvent, WordsEvent
from legendry.rules.leyenda.book import choice
from legendry.rules.leyenda.chair.trait_limit import why_no_trait
from legendry.rules.leyenda.declaring import redeclare
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.tests.describing import OutcomeTold
from legendry.rules.leyenda.tests.dice import FAILURES, Outcome
from legendry.rules.leyenda.tests.planning import untried_abilities
from legendry.rules.leyenda.tests.settling import DebtMet, add_debt, follow_through, with_outcomes
from legendry.rules.leyenda.tests.test import Part, Plan, ResultCommand, Test, at_stage
from legendry.rules.model import Blankable
from legendry.rules.refusal import need
from legendry.rules.state import Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import Typed, _

Way = Literal["all", "none", "again"]


def used_so_far(test: Test) -> dict[str, tuple[str, ...]]:
    now = {p.character: (*test.used.get(p.character, ()), p.ability) for p in test.plan.parts}
    return {**test.used, **now}


def next_attempt(state: State, test: Test) -> Plan | None:
    """The plan for Trying Again, where everyone starts from their best untried Ability.

    None if a whole side has no Ability left.
    """
    used, sides, alone = used_so_far(test), [], not test.plan.parts[1:]
    for side, outcome in zip(test.plan.sides, test.outcomes, strict=True):
        if outcome == "tie" or "tie" not in test.outcomes:
            left = {id: untried_abilities(hero(state, id), used) for id in side.characters}
            parts = [
                Part(character=id, ability=best[0], ready=alone)
                for id, best in left.items()
                if best
            ]
            is_spent = side.lender and why_no_trait(state, side.lender, test.id)
            sides.append((side.but(lender=None) if is_spent else side).keeping(parts))
    return test.plan.but(sides=tuple(sides)) if all(side.parts for side in sides) else None


def why_no_next_attempt(state: State, test: Test) -> str:
    for side in test.plan.sides:
        threat = state.find(Threat, side.threat)
        if side.threat and not (threat and not threat.reduced):
            return _("Those Strikes have been taken or Avoided, so there is nothing to try for.")
    return (
        "" if next_attempt(state, test) else _("No untried Ability is left, so the result stands.")
    )


def why_not_ask_again(state: State, test: Test) -> str:
    """The reason that those who failed a settled Test cannot ask to Try Again now, if any."""
    if test.retried or test.debts("price"):
        return _("Another try has been decided on already.")
    if test.debts("mark"):
        return _("Choose where the Insights go first.")
    return why_no_next_attempt(state, test)


def ends_the_chain(state: State, test: Test, character: str, ability: str) -> bool:
    """Whether one more Strike here would leave nothing to Try Again with."""
    struck = hero(state, character)
    strikes = {**struck.strikes, ability: struck.strikes.get(ability, 0) + 1}
    return next_attempt(state.put(struck.but(strikes=strikes)), test) is None


class RetryAsked(WordsEvent):
    weight: ClassVar[Weight] = "rules"
    character: str

    def tell(self, view: View) -> str:
        return _("{name} asks to Try Again", name=view.name(self.character))


class RetryDecided(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    test: str
    granted: bool
    passed_up: bool = False
    """True if nobody asked for another try, so there is nothing to tell."""

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "settled")
        need(not test.retried, _("Another try has been decided on already."))
        return state.put(test.but(retried=True))

    def tell(self, view: View) -> str:
        return (
            ""
            if self.granted or self.passed_up
            else _("There is no other try, and the result stands")
        )


class TieBroken(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    test: str
    way: Way
    outcomes: tuple[Outcome, ...]

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "tied")
        return with_outcomes(state, test.but(stage="settled", tie=self.way, outcomes=self.outcomes))

    def tell(self, view: View) -> str:
        return _("The tie is settled: {way}", way=choice("tie", self.way))

    @property
    def roll_id(self) -> str:
        return self.test


def retry_if_paid(turn: Turn, id: str) -> Iterator[Event]:
    """Declare the next attempt once every price is paid.

    A price may itself use up the last Ability.
    """
    test = turn.state.get(Test, id)
    if test.debts("price"):
        return
    plan = None if why_no_next_attempt(turn.state, test) else next_attempt(turn.state, test)
    yield RetryDecided(test=id, granted=plan is not None)
    if plan:  # It starts over from the first step, so the Director sets its difficulty afresh.
        again = Test(id="", scene=test.scene, plan=plan, had_terms=True)
        yield from redeclare(
            turn, again.but(attempt=test.attempt + 1, used=used_so_far(test)), plan
        )


def drop_retry(test: Test) -> Iterator[Event]:
    prices = test.debts("price")
    yield RetryDecided(test=test.id, granted=False, passed_up=not prices)
    yield from (DebtMet(test=test.id, owed=owed.id) for owed in prices)


class AskToTryAgain(ResultCommand):
    """Ask to Try Again after a failure. The Director then names a price."""

    character: str

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        return seat.plays(self.character)

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = self.continued_test(turn, "settled")
        need(test.outcome_of(self.character) in FAILURES, _("Only a failure can be tried again."))
        reason = why_not_ask_again(turn.state, test)
        need(not reason, reason)
        yield RetryAsked(character=self.character)
        yield add_debt(turn, test, "price", self.character, passing=True)


class DropRetry(ResultCommand):
    """Let a failure stand, with no other try.

    The Player may pass one up or withdraw their request, and the Director may refuse it.
    """

    owed: Blankable[str] = None
    """The price that was being asked for, if any."""
    text: Typed = ""
    """The Director's reason, for the story."""

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        asking = [owed.character for owed in test.debts("price")]
        failed = [character for side in test.failed for character in side.characters]
        return not self.text and any(map(seat.plays, asking or failed))

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = self.continued_test(turn, "settled")
        need(test.debts("price") or test.failed, _("Only a failure can be tried again."))
        if self.owed:
            test.debt(self.owed)
        if self.text.strip():
            yield OutcomeTold(text=self.text.strip())
        yield from drop_retry(test)


class BreakTie(ResultCommand):
    """Settle a tie in an Opposed Test: all succeed, none does, or they Try Again."""

    way: Way

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = self.continued_test(turn, "tied")
        outcomes = list(test.outcomes)
        tied = [place for place, outcome in enumerate(outcomes) if outcome == "tie"]
        if self.way == "again":
            reason = why_no_next_attempt(turn.state, test)
            need(not reason, reason)
        else:
            for place in tied:
                outcomes[place] = test.kept[place].success if self.way == "all" else "failure"
        yield TieBroken(test=test.id, way=self.way, outcomes=tuple(outcomes))
        yield from follow_through(turn, test.id)
        if self.way == "again":
            yield from (
                add_debt(turn, test, "price", test.plan.sides[place].lead) for place in tied
            )
