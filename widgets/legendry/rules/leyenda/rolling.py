"""The third step of a Test: throwing the dice."""

from collections.abc import Iterator
from fractions import Fraction

from legendry.rules.commands import CharacterCommand, Turn, TypedDice, tidying
from legendry.rules.events import Event, ResultEvent
from legendry.rules.leyenda.characters import Character, Habit, hero
from legendry.rules.leyenda.choosing import settle_if_decided
from legendry.rules.leyenda.closing import close
from legendry.rules.leyenda.declaring import redeclare
from legendry.rules.leyenda.dice import Die
from legendry.rules.leyenda.insights import charm_is_blind, charm_spent
from legendry.rules.leyenda.planning import asked_blind, chance_of, coming_test, need_open
from legendry.rules.leyenda.scenes import performing, the_scene
from legendry.rules.leyenda.tests import LANDED, Plan, Test, at_stage, tests_of
from legendry.rules.leyenda.wording import side_line
from legendry.rules.model import Blankable
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.words import _


def dice_to_throw(state: State, plan: Plan) -> list[Die]:
    """With no faces yet. A Legendary Die comes straight after its lender's Ability die."""
    return [
        Die(character=id, size=hero(state, id).dice[part.ability], face=0, legendary=legendary)
        for side in plan.sides
        for id, part in zip(side.characters, side.parts, strict=True)
        for legendary in ((False, True) if side.lender == id else (False,))
    ]


def roll_lines(state: State, plan: Plan, dice: tuple[Die, ...]) -> str:
    return "\n".join(side_line(state, plan, side, dice) for side in plan.sides)


class DiceThrown(ResultEvent):
    test: str
    entry: int
    plan: Plan
    dice: tuple[Die, ...]
    typed: bool
    blind: bool
    chance: Fraction

    def apply(self, state: State) -> State:
        test, plan = at_stage(state, self.test, "declared"), self.plan
        need(test.plan == plan, _("That Test has changed."))
        for past in state.all(Test):
            if past.stage == "closed":
                state = state.drop(past.id)
        for part in plan.parts:
            id = part.character
            need(not tests_of(state, id, *LANDED), _("An earlier Test is still under way."))
            kind = plan.side_of(id).intent_class
            habit = Habit(ability=part.ability, intent_class=kind)
            state = state.change(Character, id, habit=habit)
        return performing(state, plan.characters).put(
            test.but(
                stage="open",
                scene=the_scene(state).id,
                entry=self.entry,
                dice=self.dice,
                blind=self.blind,
                chance=self.chance,
            )
        )

    def tell(self, view: View) -> str:
        lines = roll_lines(view, self.plan, self.dice)
        return _("{roll} (real dice)", roll=lines) if self.typed else lines


def _close_earlier(turn: Turn, characters: list[str]) -> Iterator[Event]:
    for character in characters:
        for earlier in tests_of(turn.state, character, *LANDED):
            yield from tidying(earlier.entry, close(turn, earlier))


def _stakes(state: State, plan: Plan) -> Plan:
    """A blind Charm is answered before any die is thrown, and binds only whoever can pay."""
    asked = asked_blind(state, plan)
    for part in plan.parts:
        need(
            part not in asked or part.charm is not None,
            _("{name} has to decide on the Charm first.", name=state.name(part.character)),
        )
        plan = plan if part in asked else plan.with_part(part.character, charm=None)
    return plan


class RollTest(CharacterCommand):
    """Throw the character's declared Test, or their likely one. Their last Test closes."""

    test: Blankable[str] = None
    """The Test that was on screen, so that two people pressing at once roll it only once."""
    dice: TypedDice = ()

    def decide(self, turn: Turn) -> Iterator[Event]:
        the_scene(turn.state)
        test = coming_test(turn.state, self.character)
        need(self.test in (None, test.id), _("That Test is at another step now."))
        yield from _close_earlier(turn, test.plan.characters)
        yield from redeclare(turn, test, _stakes(turn.state, test.plan))

        test = coming_test(turn.state, self.character)
        for part in test.plan.parts:
            need_open(turn.state, part, test.used)
        dice = dice_to_throw(turn.state, test.plan)
        faces = turn.roll([die.sides for die in dice], self.dice)
        yield DiceThrown(
            test=test.id,
            entry=turn.entry,
            plan=test.plan,
            dice=tuple(die.but(face=face) for die, face in zip(dice, faces, strict=True)),
            typed=bool(self.dice),
            blind=charm_is_blind(turn.state),
            chance=chance_of(turn.state, test.plan, test.plan.sides[0].lead),
        )
        for part in test.plan.parts:
            if part.charm:
                yield charm_spent(part.character, test.plan.side_of(part.character).intent_class)
        yield from settle_if_decided(turn, test.id)
