"""Trying Again, after a failure or as one of the three ways out of a tie."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from legendry.rules.commands import Turn
from legendry.rules.events import Event, PublicEvent, WordsEvent
from legendry.rules.leyenda.book import choice
from legendry.rules.leyenda.declaring import TestDeclared, step_out
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.tests.dice import FAILURES, Outcome
from legendry.rules.leyenda.tests.planning import untried_abilities
from legendry.rules.leyenda.tests.settling import DebtMet, follow_through, owe, with_outcomes
from legendry.rules.leyenda.tests.test import Part, Plan, ResultCommand, Test, at_stage
from legendry.rules.refusal import need
from legendry.rules.state import Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import _

Way = Literal["all", "none", "again"]


def used_so_far(test: Test) -> dict[str, tuple[str, ...]]:
    now = {p.character: (*test.used.get(p.character, ()), p.ability) for p in test.plan.parts}
    return {**test.used, **now}


def next_attempt(state: State, test: Test) -> Plan | None:
    """Everyone with an Ability left takes their best, unless a whole side has none."""
    used, sides = used_so_far(test), []
    for side, outcome in zip(test.plan.sides, test.outcomes, strict=True):
        if outcome == "tie" or "tie" not in test.outcomes:
            left = {id: untried_abilities(hero(state, id), used) for id in side.characters}
            parts = [Part(character=id, ability=best[0]) for id, best in left.items() if best]
            sides.append(side.keeping(parts))
    return test.plan.but(sides=tuple(sides)) if all(side.parts for side in sides) else None


def _need_abilities(state: State, test: Test) -> None:
    need(next_attempt(state, test), _("No untried Ability is left, so the result stands."))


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

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "settled")
        need(not test.retried, _("Another try has been decided on already."))
        return state.put(test.but(retried=True))

    def tell(self, view: View) -> str:
        return "" if self.granted else _("There is no other try, and the result stands")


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
    """The price comes first, and may itself close the last Ability."""
    test = turn.state.get(Test, id)
    if test.debts("price"):
        return
    plan = next_attempt(turn.state, test)
    yield RetryDecided(test=id, granted=plan is not None)
    if plan:
        for character in plan.characters:
            yield from step_out(turn, character)
        again = Test(id=turn.new_id("test"), scene=test.scene, plan=plan, judged=test.judged)
        yield TestDeclared(test=again.but(attempt=test.attempt + 1, used=used_so_far(test)))


class AskToTryAgain(ResultCommand):
    character: str

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        return seat.plays(self.character)

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = self.taken_up(turn, "settled")
        need(test.outcome_of(self.character) in FAILURES, _("Only a failure can be tried again."))
        need(
            not (test.retried or test.debts("price")),
            _("Another try has been decided on already."),
        )
        need(not test.debts("mark"), _("Place the marks first."))
        _need_abilities(turn.state, test)
        yield RetryAsked(character=self.character)
        yield owe(turn, test, "price", self.character, passing=True)


class DropRetry(ResultCommand):
    """The Player withdraws the request, or the Director refuses it."""

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        return any(seat.plays(owed.character) for owed in test.debts("price"))

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = self.taken_up(turn, "settled")
        need(test.debts("price"), _("Nobody has asked to Try Again."))
        yield RetryDecided(test=test.id, granted=False)
        yield from (DebtMet(test=test.id, owed=owed.id) for owed in test.debts("price"))


class BreakTie(ResultCommand):
    way: Way

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = self.taken_up(turn, "tied")
        outcomes = list(test.outcomes)
        tied = [place for place, outcome in enumerate(outcomes) if outcome == "tie"]
        if self.way == "again":
            _need_abilities(turn.state, test)
        else:
            for place in tied:
                outcomes[place] = test.kept[place].success if self.way == "all" else "failure"
        yield TieBroken(test=test.id, way=self.way, outcomes=tuple(outcomes))
        yield from follow_through(turn, test.id)
        if self.way == "again":
            yield from (owe(turn, test, "price", test.plan.sides[place].lead) for place in tied)
