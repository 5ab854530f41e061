"""The third step of a Test: throwing the dice."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import CharacterCommand, Turn, TypedDice, as_cleanup_of, need_faces
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.choosing import settle_if_decided
from legendry.rules.leyenda.declaring import redeclare, set_aside
from legendry.rules.leyenda.heroes.characters import Character, Habit, hero
from legendry.rules.leyenda.heroes.insights import charm_is_blind
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.legend.scenes import after_acting, the_scene
from legendry.rules.leyenda.roles.prompts import moving_on
from legendry.rules.leyenda.tests.closing import move_on_from
from legendry.rules.leyenda.tests.dice import Die
from legendry.rules.leyenda.tests.planning import (
    asked_blind,
    chance_of,
    coming_test,
    counting_on_the_charm,
    need_usable,
)
from legendry.rules.leyenda.tests.stakes import Stake, stakes_in, stakes_paid, with_stakes
from legendry.rules.leyenda.tests.test import Plan, Side, Test, at_stage
from legendry.rules.leyenda.tests.wording import side_line
from legendry.rules.model import Blankable
from legendry.rules.refusal import Unconfirmed, need, need_short
from legendry.rules.state import State, View
from legendry.rules.talk import Speech
from legendry.words import _


def dice_to_throw(state: State, plan: Plan) -> list[Die]:
    """A plan's dice, with no faces yet.

    A Legendary Die comes straight after its lender's Ability die.
    """
    return [
        Die(character=id, size=hero(state, id).dice[part.ability], face=0, legendary=legendary)
        for side in plan.sides
        for id, part in zip(side.characters, side.parts, strict=True)
        for legendary in ((False, True) if side.lender == id else (False,))
    ]


def roll_lines(state: State, plan: Plan, dice: tuple[Die, ...]) -> str:
    return "\n".join(side_line(state, plan, side, dice) for side in plan.sides)


class DiceThrown(PublicEvent):
    test: str
    entry: int
    plan: Plan
    dice: tuple[Die, ...]
    typed: bool
    blind: bool
    chance: Fraction
    stakes: tuple[str, ...] = ()
    """The ids of the sealed stakes, which cannot be taken back once the dice have been seen."""
    chance_counts_charm: bool

    def sides_facing_threats(self) -> Sequence[Side]:
        """The sides whose pending Strikes now count as Tested, whatever the Intent Class."""
        return self.plan.sides

    def apply(self, state: State) -> State:
        test, plan = at_stage(state, self.test, "declared"), self.plan
        need(test.plan == plan, _("That Test has changed."))
        need_faces((die.face, die.face if die.legendary else die.size) for die in self.dice)
        for stake in self.stakes:
            state.get(Stake, stake)
        for side in self.sides_facing_threats():
            if state.find(Threat, side.threat):
                state = state.change(Threat, side.threat or "", faced=True)
        for past in state.all(Test):
            if past.stage == "closed":
                state = state.drop(past.id)
        for part in plan.parts:
            id = part.character
            kind = plan.side_of(id).intent_class
            habit = Habit(ability=part.ability, intent_class=kind)
            state = state.change(Character, id, habit=habit)
        return after_acting(state, plan.characters).put(
            test.but(
                stage="open",
                scene=the_scene(state).id,
                entry=self.entry,
                dice=self.dice,
                blind=self.blind,
                chance=self.chance,
                chance_counts_charm=self.chance_counts_charm,
            )
        )

    def tell(self, view: View) -> str:
        lines = roll_lines(view, self.plan, self.dice)
        return _("{roll} (real dice)", roll=lines) if self.typed else lines

    @property
    def roll_id(self) -> str:
        return self.test

    @property
    def spoken(self) -> str:
        return " ".join(str(part.action) for part in self.plan.parts if part.action)


def _move_on(turn: Turn, characters: list[str]) -> Iterator[Event]:
    for earlier in turn.state.all(Test):
        if earlier.stage == "settled" and not set(characters).isdisjoint(earlier.plan.characters):
            yield from as_cleanup_of(earlier.entry, move_on_from(earlier))


def why_unready(state: State, plan: Plan, played: Callable[[str], bool]) -> str:
    """Whom the roll must wait for, as a sentence, or "".

    The characters that the roller plays count as ready.
    """
    if choosing := [part.character for part in plan.parts if not part.chosen]:
        return _("Waiting for {names} to pick an Ability.", names=state.names(choosing))
    if unready := [one.character for one in plan.parts if not (one.ready or played(one.character))]:
        return _("Waiting for {names} to be ready.", names=state.names(unready))
    return ""


def may_be_left_out(state: State, plan: Plan, character: str) -> list[str]:
    """The helpers who are not ready, whom a side's lead may roll without.

    That is only while Legendry runs the game, since a Director can roll for them.
    """
    side = plan.side_of(character)
    parts = side.parts if chair_of(state) and side.lead == character else ()
    unready = (one.character for one in parts if not (one.chosen and one.ready))
    return [id for id in unready if id != character]


def _staked(state: State, test: Test) -> Plan:
    """The plan, with a Charm only for those who can pay. Refuses if a blind Charm is undecided."""
    plan, sealed = test.plan, with_stakes(state, test)
    asked = [part.character for part in asked_blind(state, plan)]
    for id in plan.characters:
        need(
            id not in asked or sealed.part_of(id).charm is not None,
            _("{name} has to decide first whether to spend Insights.", name=state.name(id)),
        )
        plan = plan if id in asked else plan.with_part(id, charm=None)
    return plan


class RollTest(CharacterCommand):
    """Throw the dice for a character's declared Test, or for their likely one.

    Their earlier Tests stay open.
    """

    test: Blankable[str] = None
    """The Test that was on screen, so that two people pressing at once roll it only once."""
    difficulty: int | None = None
    """The difficulty that a Player saw, so that they never roll against terms that have just
    changed."""
    dice: TypedDice = ()
    words: Speech = ""
    """What the character says or does, which becomes their Action."""
    anyway: bool = False
    """Sent by the Director to roll even though someone has not picked an Ability."""
    without: tuple[str, ...] = ()
    """The ids of helpers to leave out. Any who have since become ready stay in."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        the_scene(turn.state)
        test = coming_test(turn.state, self.character, self.test)
        need(test.judged or turn.seat.is_gm, _("The Director has not approved this Test yet."))
        unchanged = turn.seat.is_gm or self.difficulty in (None, test.plan.difficulty)
        need(unchanged, _("The Director has changed the Test. Look at it, and roll again."))
        for id in may_be_left_out(turn.state, test.plan, self.character):
            if id in self.without:
                yield from set_aside(test.plan, [id])
                yield from redeclare(turn, test, test.plan.without(id))
                test = turn.state.get(Test, test.id)
        if reason := why_unready(turn.state, test.plan, turn.seat.plays):
            need(turn.seat.is_gm, reason)
            if not self.anyway:
                raise Unconfirmed(reason, _("Roll with their usual Ability"))
        shown = moving_on(turn.state, turn.entry)
        yield from _move_on(turn, test.plan.characters)
        plan = _staked(turn.state, test)
        if self.words:
            action = f"{plan.part_of(self.character).action} {self.words}".strip()
            need_short(action)
            plan = plan.with_part(self.character, action=action)
        yield from redeclare(turn, test, plan)

        test = coming_test(turn.state, self.character, test.id)
        for part in test.plan.parts:
            need_usable(turn.state, part, test.used)
        dice = dice_to_throw(turn.state, test.plan)
        faces = turn.roll([die.sides for die in dice], self.dice)
        sealed = stakes_in(turn.state, test.id) if test.plan.opposed else []
        yield DiceThrown(
            test=test.id,
            entry=turn.entry,
            plan=test.plan,
            dice=tuple(die.but(face=face) for die, face in zip(dice, faces, strict=True)),
            typed=bool(self.dice),
            blind=charm_is_blind(turn.state),
            chance=chance_of(turn.state, test.plan, test.plan.sides[0].lead),
            stakes=tuple(stake.id for stake in sealed),
            chance_counts_charm=bool(counting_on_the_charm(turn.state, test.plan)),
        )
        yield shown
        if not sealed:
            yield from stakes_paid(test.plan)
        yield from settle_if_decided(turn, test.id)
