"""Correcting a Test after the roll, keeping every die whose size stays the same."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import Turn, TypedDice
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.choosing import settle_if_decided, without_seals
from legendry.rules.leyenda.declaring import Difficulty, need_valid_targets
from legendry.rules.leyenda.heroes.insights import insights_changed
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.rolling import dice_to_throw, roll_lines
from legendry.rules.leyenda.scenario.npcs import Npc, NpcFateChanged
from legendry.rules.leyenda.tests.dice import SUCCESSES, Die
from legendry.rules.leyenda.tests.intents import ELIMINATE
from legendry.rules.leyenda.tests.planning import need_present, need_usable
from legendry.rules.leyenda.tests.test import LANDED, Plan, ResultCommand, Test, at_stage
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.words import _


def can_amend(test: Test) -> bool:
    faced_a_threat = test.stage == "settled" and any(side.threat for side in test.plan.sides)
    return test.stage in LANDED and not (test.followed or faced_a_threat)


class TestAmended(PublicEvent):
    starts_over: ClassVar[bool] = True
    weight: ClassVar[Weight] = "rules"
    test: str
    plan: Plan
    dice: tuple[Die, ...]

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, *LANDED)
        need(
            can_amend(test),
            _("Too much has happened since that Test to fix it. Take it back instead."),
        )
        need_present(state, self.plan)
        reopened = test.but(stage="open", plan=self.plan, dice=self.dice, chance=None, tie=None)
        return (
            without_seals(state, test.id)
            .put(reopened.but(kept=(), outcomes=(), marks=(), owed=(), untold=False))
            .put(legend(state).but(deed=None))
        )

    def tell(self, view: View) -> str:
        return _("Roll fixed: {roll}", roll=roll_lines(view, self.plan, self.dice))

    @property
    def roll_id(self) -> str:
        return self.test


def _reversed(state: State, test: Test) -> Iterator[Event]:
    for mark in reversed(test.marks):
        yield insights_changed(mark.character, mark.intent_class, -mark.by)
    for side, outcome in zip(test.plan.sides, test.outcomes, strict=False):
        npc = state.find(Npc, side.target)
        if npc and npc.eliminated and side.intent_class == ELIMINATE and outcome in SUCCESSES:
            yield NpcFateChanged(npc=npc.id, eliminated=False)


class AmendTest(ResultCommand):
    """Correct one PC's part in a Test after the roll. The die to keep is then chosen again."""

    character: str
    ability: str
    intent_class: str
    difficulty: Difficulty
    trait: bool = False
    target: str = ""
    dice: TypedDice = ()
    """The faces of real dice, for any that have to be thrown anew."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        test, id = self.continued_test(turn, *LANDED), self.character
        plan = (
            test.plan.but(difficulty=self.difficulty)
            .with_side(id, intent_class=self.intent_class, target=self.target or None)
            .with_part(id, ability=self.ability)
            .with_trait(id, self.trait)
        )
        if plan == test.plan and dice_to_throw(turn.state, plan) == [
            die.but(face=0) for die in test.dice
        ]:
            return
        need_valid_targets(plan)
        if self.ability != test.plan.part_of(id).ability:
            need_usable(turn.state, plan.part_of(id), test.used)

        def place(die: Die) -> tuple[str, int]:
            """A side's Legendary Die is the same die, whoever lends it."""
            if die.legendary:
                return plan.side_of(die.character).lead, 0
            return die.character, die.size

        faces = {place(die): die.face for die in test.dice}
        wanted = dice_to_throw(turn.state, plan)
        new = [die for die in wanted if place(die) not in faces]
        thrown = turn.roll([die.sides for die in new], self.dice if new else ())
        faces.update(zip(map(place, new), thrown, strict=True))
        dice = tuple(die.but(face=faces[place(die)]) for die in wanted)
        yield TestAmended(test=test.id, plan=plan, dice=dice)
        yield from _reversed(turn.state, test)
        yield from settle_if_decided(turn, test.id)
