"""The first two steps of a Test, which everyone negotiates until the dice are thrown."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, ClassVar

from pydantic import Field

from legendry.rules.chair.chair import attempt_for, chair_of
from legendry.rules.commands import CharacterCommand, Command, GmCommand, Turn
from legendry.rules.events import Event, PublicEvent, WordsEvent
from legendry.rules.guide import mark_followed
from legendry.rules.leyenda.chair.trait_limit import why_no_trait
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.legend.legend import Deed, during, legend
from legendry.rules.leyenda.legend.scenes import Scene, after_acting
from legendry.rules.leyenda.tests.intents import AVOID, ELIMINATE
from legendry.rules.leyenda.tests.planning import (
    coming_test,
    likely_part,
    likely_test,
    need_present,
    need_usable,
)
from legendry.rules.leyenda.tests.stakes import Stake, StakeSealed
from legendry.rules.leyenda.tests.test import (
    Aim,
    Plan,
    Side,
    Test,
    at_stage,
    declared_by,
    still_declared,
    tests_of,
)
from legendry.rules.leyenda.tests.wording import proposal
from legendry.rules.model import Blankable
from legendry.rules.refusal import Missing, need
from legendry.rules.state import State, View
from legendry.rules.telling import Telling, Weight
from legendry.rules.world.pronouns import pronouns_of
from legendry.words import Text, Typed, _

Difficulty = Annotated[int, Field(ge=1, le=99)]
CLASS_CHOSEN = "class chosen"
"""The mark of a Test whose Class its Player has chosen, so that Legendry guesses no other."""


def _with_declared(state: State, test: Test, alongside: bool) -> State:
    """Put a declared Test on the table.

    Unless it is `alongside` them, it replaces its characters' other declared Tests.
    """
    during(state, "act")
    need(state.get(Scene, test.scene).status != "closed", _("That Scene has moved on."))
    need_present(state, test.plan)
    for id in () if alongside else test.plan.characters:
        # Undoing an old roll leaves its Test declared again. That one gives way to the newer.
        for other in tests_of(state, id, "declared"):
            state = state if other.id == test.id else state.drop(other.id)
    return state.put(test)


class TestDeclared(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

    test: Test
    alongside: bool = False
    """True if someone in it is setting up another Test as well, which stays."""

    def apply(self, state: State) -> State:
        return _with_declared(state, self.test, self.alongside)

    def tell(self, view: View) -> str:
        return _("A Test for {names}", names=view.names(self.test.plan.characters))

    def news(self, view: View) -> str:
        now = view.find(Test, self.test.id)
        rolled_at_once = not (now and now.stage == "declared")
        return "" if rolled_at_once else proposal(view, self.test.plan)


class TestReshaped(PublicEvent):
    continues_action: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"

    test: str
    was: Plan
    plan: Plan
    judged: bool = False
    had_terms: bool = False
    alongside: bool = False

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "declared")
        need(test.plan == self.was, _("That Test has changed."))
        test = test.but(plan=self.plan, judged=self.judged, had_terms=self.had_terms)
        return _with_declared(state, test, self.alongside)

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


class IntentSetAside(WordsEvent):
    """Tells what was typed for a Test that is called off, so that its Player still has the
    words."""

    weight: ClassVar[Weight] = "rules"

    character: str
    words: tuple[Text, ...]

    def tell(self, view: View) -> Telling:
        words = " ".join(_("“{words}”", words=one) for one in self.words)
        line = _(
            "{name}'s Test is not rolled: {words}", name=view.name(self.character), words=words
        )
        return Telling("note", line, typed=True, minor=True)


class ActionNarrated(PublicEvent):
    characters: tuple[str, ...]
    intent: Text
    effect: Text

    def apply(self, state: State) -> State:
        deed = Deed(character=self.characters[0], intent=self.intent)
        return after_acting(state, self.characters).put(legend(state).but(deed=deed))

    def tell(self, view: View) -> Telling:
        names = view.names(self.characters)
        asked = _("{line}: {words}", line=names, words=self.intent) if self.intent else names
        if not self.effect:
            text = _("{names}, with no Test", names=asked)
            return Telling("note", text, about=self.characters[0], minor=not self.intent)
        return Telling(
            "answer", str(self.effect), about=self.characters[0], question=asked, typed=True
        )

    @property
    def spoken(self) -> str:
        return str(self.effect)


def need_valid_targets(plan: Plan) -> None:
    for side in plan.sides:
        need(side.target not in side.characters, _("Pick a target who is not on the same side."))


def redeclare(turn: Turn, test: Test, plan: Plan) -> Iterator[Event]:
    """Change a declared Test. One that has no id yet is declared by its first change."""
    need_valid_targets(plan)
    theirs = (one for id in plan.characters for one in tests_of(turn.state, id, "declared"))
    alongside = any(one.id != test.id for one in theirs)
    if not test.id:
        yield TestDeclared(test=test.but(id=turn.new_id("test"), plan=plan), alongside=alongside)
    elif test.but(plan=plan) != turn.state.get(Test, test.id):
        yield TestReshaped(
            test=test.id,
            was=test.plan,
            plan=plan,
            judged=test.judged,
            had_terms=test.had_terms,
            alongside=alongside,
        )


def declare_afresh(turn: Turn, character: str, **side: object) -> Iterator[Event]:
    """Declare a new Test for a PC. Any other that they are setting up stays as it is."""
    test = likely_test(turn.state, character)
    yield from redeclare(turn, test, test.plan.with_side(character, **side))


def set_aside(plan: Plan, characters: Iterable[str]) -> Iterator[Event]:
    """Hand back what was typed for those who are leaving a Test."""
    leaving = set(characters)
    for side in plan.sides:
        for part in (part for part in side.parts if part.character in leaving):
            ends_the_side = part.character == side.lead and leaving.issuperset(side.characters)
            written = (side.intent if ends_the_side else "", part.action)
            if typed := tuple(words for words in written if words and isinstance(words, str)):
                yield IntentSetAside(character=part.character, words=typed)


def call_off(test: Test) -> Iterator[Event]:
    yield from set_aside(test.plan, test.plan.characters)
    yield TestCalledOff(test=test.id)


def _asking_for_terms_again(test: Test) -> Test:
    return test.but(judged=False, had_terms=test.had_terms or test.judged)


def _what_is_judged(plan: Plan, character: str) -> object:
    """The parts of a plan that the Director's terms depend on, ignoring capitals and
    punctuation."""
    side, part = plan.side_of(character), plan.part_of(character)
    letters = [letter for letter in str(side.intent).casefold() if not _is_punctuation(letter)]
    return letters, side.target, side.aim, part.ability


def _is_punctuation(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "PZ"


def _given(**values: object) -> dict[str, object]:
    return {name: value for name, value in values.items() if value is not None}


def _need_same_intent(test: Test, plan: Plan) -> None:
    def fixed(of: Plan) -> list[object]:
        return [(side.intent, side.intent_class, side.target) for side in of.sides]

    need(
        test.attempt == 1 or fixed(plan) == fixed(test.plan),
        _("Trying Again keeps the same Intent."),
    )


def _join_earlier_edits(turn: Turn, test: Test) -> None:
    """Join this turn to the earlier edits of an Intent, so that it is undone as a whole.

    An Intent is sent piece by piece as it is typed.
    """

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
    """Change a Player's part of a Test before the roll.

    A field left as None stays as it is. A Player who changes the Intent or the Ability has to be
    given the terms again.
    """

    test: Blankable[str] = None
    """The Test to change. By default it is the character's newest declared one, or a new one."""
    intent: Typed | None = None
    action: Typed | None = None
    ability: str | None = None
    trait: bool | None = None
    target: str | None = None
    """Whom the Test is aimed at, or "" for nobody."""
    aim: Aim | None = None
    charm: bool | None = None
    ready: bool | None = None
    intent_class: str | None = None
    """The Player chooses this only while Legendry runs the game, for a Test of their own."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        id = self.character
        test = coming_test(turn.state, id, self.test)
        need(
            turn.seat.plays(test.plan.side_of(id).lead)
            or not _given(intent=self.intent, target=self.target, aim=self.aim),
            _("Only whoever began it can change the Intent."),
        )
        plan = test.plan.with_side(id, **_given(intent=self.intent, aim=self.aim)).with_part(
            id, **_given(action=self.action, ability=self.ability, ready=self.ready)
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
            spent = why_no_trait(turn.state, id, test.id) if self.trait else ""
            need(not spent, spent)
            plan = plan.with_trait(id, self.trait)
        if self.ability is not None:
            need_usable(turn.state, plan.part_of(id), test.used)
            # Against a rival there is more to weigh than the Ability, so "ready" is a separate tap.
            plan = plan.with_part(id, chosen=True, ready=plan.part_of(id).ready or not plan.opposed)
        need(plan.part_of(id).chosen or not self.ready, _("Pick an Ability first."))
        if self.intent_class is not None:
            is_own = test.id and not attempt_for(turn.state, test.id)
            leads = turn.seat.plays(plan.side_of(id).lead)
            need(chair_of(turn.state) and is_own and leads, _("The Director sets the Class."))
            plan = plan.with_side(id, intent_class=self.intent_class)
            test = _asking_for_terms_again(test)
            yield from mark_followed(turn.state, CLASS_CHOSEN, test.id)
        _need_same_intent(test, plan)
        if self.intent is not None:
            _join_earlier_edits(turn, test)
        yield from redeclare(turn, self._with_its_terms(turn, test, plan), plan)

    def _with_its_terms(self, turn: Turn, test: Test, plan: Plan) -> Test:
        """The Test, waiting for new terms if this change calls for them.

        The old terms stand if the Director makes the change, or if a helper makes their first pick.
        """
        id, was = self.character, test.plan
        if not was.part_of(id).chosen:
            was = was.with_part(id, ability=plan.part_of(id).ability)
        stand = turn.seat.is_gm or _what_is_judged(was, id) == _what_is_judged(plan, id)
        return test if stand else _asking_for_terms_again(test)


class JudgeTest(GmCommand):
    """Set a Test's terms: its Intent Class and difficulty. With neither given, it confirms them."""

    character: str
    test: Blankable[str] = None
    intent_class: str | None = None
    difficulty: Difficulty | None = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = coming_test(turn.state, self.character, self.test)
        plan = test.plan.but(**_given(difficulty=self.difficulty))
        plan = plan.with_side(self.character, **_given(intent_class=self.intent_class))
        _need_same_intent(test, plan)
        yield from redeclare(turn, test.but(judged=True), plan)


class JoinTest(CharacterCommand):
    """Cooperate with another PC's Intent, or oppose it. Whoever joins then picks an Ability."""

    other_character: str
    test: Blankable[str] = None
    opposing: bool = False
    ability: Blankable[str] = None
    """The Ability to join with, if it has been picked already."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        id, other = self.character, self.other_character
        test = coming_test(turn.state, other, self.test)
        need(test.id or turn.seat.plays(other), _("There is no Test to join yet."))
        need(
            id not in test.plan.characters,
            _(
                "{pronouns:She is|He is|They are} in this Test already.",
                pronouns=pronouns_of(turn.state, id),
            ),
        )
        part = likely_part(turn.state, id, test.used).but(chosen=False, ready=False)
        if self.ability:
            part = part.but(ability=self.ability, chosen=True, ready=True)
            need_usable(turn.state, part, test.used)
        theirs = test.plan.side_of(other)
        if self.opposing:
            answer = ELIMINATE if theirs.intent_class == AVOID else AVOID
            plan = test.plan.but(sides=(*test.plan.sides, Side(parts=(part,), intent_class=answer)))
            for character in plan.characters:  # A rival is a reason for everyone to think again.
                plan = plan.with_part(character, charm=None, ready=False)
            _need_same_intent(test, plan)
            test = test.but(judged=False)
        else:
            plan = test.plan.with_side(other, parts=(*theirs.parts, part))
        yield from redeclare(turn, test, plan)


class NamesItsTest(Command):
    """A command about a declared Test.

    By default that is the character's newest, if they have one.
    """

    character: str
    test: Blankable[str] = None

    def declared(self, state: State) -> Test | None:
        if self.test:
            return still_declared(state, self.test, self.character)
        return declared_by(state, self.character)


class StepOut(NamesItsTest, CharacterCommand):
    """Leave a declared Test, which calls it off if nobody else is in it."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        if not (test := self.declared(turn.state)):
            return
        if self.character not in turn.seat.characters:
            yield from set_aside(test.plan, [self.character])
        rest = test.plan.without(self.character)
        if not rest.sides:
            yield TestCalledOff(test=test.id)
        else:
            needs_a_difficulty = test.plan.opposed and not rest.opposed
            yield from redeclare(turn, test.but(judged=False) if needs_a_difficulty else test, rest)


class SkipTest(NamesItsTest, GmCommand):
    """Rule that an Action needs no Test, and tell what comes of it."""

    effect: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        id = hero(turn.state, self.character).id
        test = self.declared(turn.state)
        side = test.plan.side_of(id) if test else None
        yield ActionNarrated(
            characters=side.characters if side else (id,),
            intent=side.intent if side else "",
            effect=self.effect.strip(),
        )
        if test:
            yield from call_off(test.but(plan=test.plan.with_side(id, intent="")))
