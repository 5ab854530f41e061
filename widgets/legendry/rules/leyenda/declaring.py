"""The first two steps of a Test, which everyone negotiates until the dice are thrown."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, ClassVar

from pydantic import Field

from legendry.rules.commands import CharacterCommand, Command, GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.legend.legend import Deed, during, legend
from legendry.rules.leyenda.legend.scenes import Scene, performing, the_scene
from legendry.rules.leyenda.tests.intents import AVOID, ELIMINATE
from legendry.rules.leyenda.tests.planning import coming_test, likely_part, need_open, need_present
from legendry.rules.leyenda.tests.stakes import Stake, StakeSealed
from legendry.rules.leyenda.tests.test import Aim, Plan, Side, Test, at_stage, declared_by
from legendry.rules.leyenda.tests.wording import proposal
from legendry.rules.refusal import Missing, need
from legendry.rules.state import Seat, State, View
from legendry.rules.telling import Telling, Weight
from legendry.words import Text, Typed, _

Difficulty = Annotated[int, Field(ge=1, le=99)]


def _declaring(state: State, test: Test) -> State:
    during(state, "act")
    need(state.get(Scene, test.scene).status != "closed", _("That Scene has moved on."))
    need_present(state, test.plan)
    for id in test.plan.characters:
        # Undoing an old roll leaves its Test declared again. That one gives way to the newer.
        if (other := declared_by(state, id)) and other.id != test.id:
            state = state.drop(other.id)
    return state.put(test)


class TestDeclared(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

    test: Test

    def apply(self, state: State) -> State:
        return _declaring(state, self.test)

    def tell(self, view: View) -> str:
        return _("A Test for {names}", names=view.names(self.test.plan.characters))

    def news(self, view: View) -> str:
        rolled_at_once = not declared_by(view, self.test.plan.characters[0])
        return "" if rolled_at_once else proposal(view, self.test.plan)


class TestReshaped(PublicEvent):
    carries_on: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"

    test: str
    was: Plan
    plan: Plan
    judged: bool = False

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "declared")
        need(test.plan == self.was, _("That Test has changed."))
        test = test.but(plan=self.plan, judged=self.judged)
        return _declaring(state, test)

    def tell(self, view: View) -> str:
        return _("A change to the Test for {names}", names=view.names(self.plan.characters))

    def news(self, view: View) -> str:
        return proposal(view, self.plan) if self.plan != self.was or self.judged else ""


class TestCalledOff(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

    test: str

    def apply(self, state: State) -> State:
        return state.drop(at_stage(state, self.test, "declared").id)

    def tell(self, view: View) -> str:
        return _("A Test is called off")

    def news(self, view: View) -> str:
        return self.tell(view)


class ActionNarrated(PublicEvent):
    characters: tuple[str, ...]
    intent: Text
    effect: Text

    def apply(self, state: State) -> State:
        deed = Deed(character=self.characters[0], intent=self.intent)
        return performing(state, self.characters).put(legend(state).but(deed=deed))

    def tell(self, view: View) -> Telling:
        names = view.names(self.characters)
        asked = _("{line}: {words}", line=names, words=self.intent) if self.intent else names
        if not self.effect:
            text = _("{names}, with no Test", names=asked)
            return Telling("note", text, about=self.characters[0], minor=not self.intent)
        return Telling(
            "answer", str(self.effect), about=self.characters[0], question=asked, typed=True
        )


def need_sound(plan: Plan) -> None:
    for side in plan.sides:
        need(side.target not in side.characters, _("Nobody can be their own side's target."))


def redeclare(turn: Turn, test: Test, plan: Plan) -> Iterator[Event]:
    """Change a declared Test. A merely likely one is declared by its first change."""
    need_sound(plan)
    if not test.id:
        yield TestDeclared(test=test.but(id=turn.new_id("test"), plan=plan))
    elif test.but(plan=plan) != turn.state.get(Test, test.id):
        yield TestReshaped(
            test=test.id,
            was=test.plan,
            plan=plan,
            judged=test.judged,
        )


def step_out(turn: Turn, character: str) -> Iterator[Event]:
    if test := declared_by(turn.state, character):
        rest = test.plan.without(character)
        yield from redeclare(turn, test, rest) if rest.sides else [TestCalledOff(test=test.id)]


def declare_afresh(turn: Turn, character: str, **side: object) -> Iterator[Event]:
    """Put a Test in front of a PC, in place of any that they were setting up."""
    yield from step_out(turn, character)
    test = coming_test(turn.state, character)
    yield from redeclare(turn, test, test.plan.with_side(character, **side))


def _given(**values: object) -> dict[str, object]:
    return {name: value for name, value in values.items() if value is not None}


def _need_same_intent(test: Test, plan: Plan) -> None:
    def fixed(of: Plan) -> list[object]:
        return [(side.intent, side.intent_class, side.target) for side in of.sides]

    need(
        test.attempt == 1 or fixed(plan) == fixed(test.plan),
        _("Trying Again keeps the same Intent."),
    )


def _go_on_typing(turn: Turn, test: Test) -> None:
    """An Intent is sent as it is typed, and is undone as a whole."""

    def retypes(event: Event) -> bool:
        if not (isinstance(event, TestReshaped) and event.test == test.id):
            return False
        return [side.intent for side in event.was.sides] != [
            side.intent for side in event.plan.sides
        ]

    began = turn.entry
    with suppress(Missing):
        while True:
            seat, events = turn.recall(began - 1)
            if seat != turn.seat.id or not any(map(retypes, events)):
                break
            began -= 1
    turn.follows(began)


class ShapeTest(CharacterCommand):
    """A Player's part of the negotiation. What is left as None stays as it is."""

    intent: Typed | None = None
    action: Typed | None = None
    ability: str | None = None
    trait: bool | None = None
    target: str | None = None
    """Empty for nobody."""
    aim: Aim | None = None
    charm: bool | None = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        id = self.character
        test = coming_test(turn.state, id)
        plan = test.plan.with_side(id, **_given(intent=self.intent, aim=self.aim)).with_part(
            id, **_given(action=self.action, ability=self.ability)
        )
        if self.charm is not None and plan.opposed:
            yield StakeSealed(
                stake=Stake(
                    id=turn.new_id("stake"),
                    test=test.id,
                    character=id,
                    charm=self.charm,
                    seat=turn.seat.id,
                    side=plan.side_of(id).characters,
                )
            )
        elif self.charm is not None:
            plan = plan.with_part(id, charm=self.charm)
        if self.target is not None:
            plan = plan.with_side(id, target=self.target or None)
        if self.trait is not None:
            plan = plan.with_trait(id, self.trait)
        if self.ability is not None:
            need_open(turn.state, plan.part_of(id), test.used)
        _need_same_intent(test, plan)
        if self.intent is not None:
            _go_on_typing(turn, test)
        yield from redeclare(turn, test, plan)


class JudgeTest(GmCommand):
    """The Director's part of the negotiation. With nothing given, it confirms what stands."""

    character: str
    intent_class: str | None = None
    difficulty: Difficulty | None = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = coming_test(turn.state, self.character)
        plan = test.plan.but(**_given(difficulty=self.difficulty))
        plan = plan.with_side(self.character, **_given(intent_class=self.intent_class))
        _need_same_intent(test, plan)
        yield from redeclare(turn, test.but(judged=True), plan)


class JoinTest(CharacterCommand):
    """Cooperate with another PC's Intent, or oppose it."""

    other_character: str
    opposing: bool = False

    def decide(self, turn: Turn) -> Iterator[Event]:
        id, other = self.character, self.other_character
        test = coming_test(turn.state, other)
        need(test.id or turn.seat.plays(other), _("There is no Test to join yet."))
        need(id not in test.plan.characters, _("They are in this Test already."))
        yield from step_out(turn, id)
        part, theirs = likely_part(turn.state, id, test.used), test.plan.side_of(other)
        if self.opposing:
            answer = ELIMINATE if theirs.intent_class == AVOID else AVOID
            side = Side(parts=(part,), intent_class=answer, target=theirs.lead)
            plan = test.plan.with_side(other, target=theirs.target or id)
            plan = plan.but(sides=(*plan.sides, side))
            for character in plan.characters:  # What was staked in the open is decided again.
                plan = plan.with_part(character, charm=None)
            _need_same_intent(test, plan)
            test = test.but(judged=False)
        else:
            plan = test.plan.with_side(other, parts=(*theirs.parts, part))
        yield from redeclare(turn, test, plan)


class StepOut(CharacterCommand):
    """Leave a declared Test, which calls it off if nobody else is in it."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from step_out(turn, self.character)


class SkipTest(GmCommand):
    """The Action needs no Test: the Director tells what comes of it."""

    character: str
    effect: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        id = hero(turn.state, self.character).id
        test = declared_by(turn.state, id)
        side = test.plan.side_of(id) if test else None
        yield ActionNarrated(
            characters=side.characters if side else (id,),
            intent=side.intent if side else "",
            effect=self.effect.strip(),
        )
        if test:
            yield TestCalledOff(test=test.id)


class FaceThreat(Command):
    """Test to Avoid or Reduce Strikes that are pending."""

    threat: str
    aim: Aim

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(state.get(Threat, self.threat).character)

    def decide(self, turn: Turn) -> Iterator[Event]:
        threat = turn.state.get(Threat, self.threat)
        the_scene(turn.state)
        need(not threat.reduced, _("That has been Reduced already."))
        need(not threat.faced, _("That has been Tested already. Take it, or Try Again."))
        yield from declare_afresh(
            turn, threat.character, intent_class=AVOID, aim=self.aim, threat=threat.id
        )
