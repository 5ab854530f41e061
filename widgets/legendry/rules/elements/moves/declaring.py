"""Saying what is to be rolled, changing it, and calling it off."""

from collections.abc import Generator, Iterable, Iterator
from typing import ClassVar

from legendry.rules.commands import CharacterCommand, Turn
from legendry.rules.elements.book import RULES, STATS
from legendry.rules.elements.heroes.characters import Character, playing
from legendry.rules.elements.heroes.known_moves import find_move, move_name, moves_to_roll
from legendry.rules.elements.moves.helping import need_helpable
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.rolls import (
    BREAK_OATH,
    HELP,
    NO_STAT,
    STAND_FAST,
    Modifier,
    Plan,
    Roll,
    RollCommand,
    declared_for,
    has_help,
    modifier_name,
    need_earned,
    need_no_pending_help,
    planned_modifiers,
    roll_in,
    rolls_of,
)
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.world.cast import is_in_the_story, made_up, npcs_here, person
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.words import Words, _, listed, signed


def headline(state: State, character: str, plan: Plan) -> str:
    words = {"name": state.name(character), "move": move_name(state, plan.move)}
    if not plan.target:
        return _("{name}: {move}", **words)
    if plan.move == HELP:
        return _("{name}: {move} for {target}", target=state.name(plan.target), **words)
    return _("{name}: {move}, against {target}", target=state.name(plan.target), **words)


def added(state: State, modifiers: Iterable[Modifier]) -> str:
    terms = (f"{signed(one.amount)} {modifier_name(state, one)}" for one in modifiers)
    return listed(terms) or _("nothing added")


def likeliest_plan(state: State, move: str, target: str | None = None) -> Plan:
    """A move that is made against someone goes against whoever is in the scene."""
    if not find_move(state, move).aimed:
        return Plan(move=move)
    return Plan(move=move, target=target or next((npc.id for npc in npcs_here(state)), None))


def _need_parts(state: State, plan: Plan) -> None:
    if plan.move not in RULES:
        find_move(state, plan.move)
    if plan.target:
        person(state, plan.target)
    if plan.helps:
        roll_in(state, plan.helps, "declared", "open")


class RollDeclared(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    roll: Roll
    waits: bool
    """False when the dice follow at once, and tell it themselves."""

    def apply(self, state: State) -> State:
        playing(state, self.roll.character)
        _need_parts(state, self.roll.plan)
        return state.add(self.roll)

    def tell(self, view: View) -> str:
        move = headline(view, self.roll.character, self.roll.plan)
        return _("Coming up. {move}", move=move) if self.waits else ""

    @property
    def roll_id(self) -> str:
        return self.roll.id


class RollAmended(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    roll: str
    character: str
    plan: Plan
    modifiers: tuple[Modifier, ...] = ()
    """Those that follow from the new plan, if the dice are down."""
    told: bool = True
    replaced: tuple[Modifier, ...] | None = None
    """What `modifiers` takes the place of. Format 1 did not say."""

    def apply(self, state: State) -> State:
        roll = roll_in(state, self.roll, "declared", "open")
        _need_parts(state, self.plan)
        if self.replaced is not None:
            need_earned(state, self.character, set(self.modifiers) - set(self.replaced))
        return state.put(self.amended(roll))

    def amended(self, roll: Roll) -> Roll:
        kept = (modifier for modifier in roll.modifiers if modifier.source in ("bonus", "help"))
        return roll.but(plan=self.plan, modifiers=(*self.modifiers, *kept))

    def tell(self, view: View) -> str:
        move = headline(view, self.character, self.plan)
        if self.replaced not in (None, self.modifiers):
            now, was = (
                added(view, modifiers or ()) for modifiers in (self.modifiers, self.replaced)
            )
            return _("Amended. {move}, with {now} in place of {was}", move=move, now=now, was=was)
        return _("Amended. {move}", move=move) if self.told else ""

    @property
    def roll_id(self) -> str:
        return self.roll


class RollCancelled(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    roll: str
    character: str

    def apply(self, state: State) -> State:
        need_no_pending_help(state, roll_in(state, self.roll, "declared"))
        return state.drop(self.roll)

    def tell(self, view: View) -> str:
        return _("{name} thinks better of it", name=view.name(self.character))


def checked(state: State, character: str, plan: Plan) -> Plan:
    """The plan with its target worked out, and without the parts that its move has no use for."""
    need(plan.stat in (None, NO_STAT, *STATS), _("There is no such stat."))
    plan = plan.but(
        helps=plan.helps if plan.move == HELP else None,
        oath=plan.oath if plan.move == BREAK_OATH else None,
        owed=plan.owed if plan.move == STAND_FAST and state.find(Owed, plan.owed) else None,
    )
    if plan.move == BREAK_OATH:
        oath = state.get(Oath, plan.oath)
        need(oath.by == character, _("That Oath is someone else's."))
        plan = plan.but(target=oath.to)
    else:
        need(plan.move in moves_to_roll(state, character), _("That is not one of their moves."))
    if plan.helps:
        helped = state.get(Roll, plan.helps)
        need_helpable(state, character, helped)
        plan = plan.but(target=helped.character)
    if plan.owed:
        owed = state.get(Owed, plan.owed)
        asked = owed.effect.kind == "stand-fast" and owed.asked(state) == character
        need(asked, _("That is not what was asked."))
    need(plan.target != character, _("A move is made against someone else."))
    if plan.target:
        present = is_in_the_story(person(state, plan.target))
        need(present, _("They are not in the story just now."))
    return plan


class PlannedMove(CharacterCommand):
    plan: Plan
    new_npc: Words = ""
    """The name of a target made up on the spot."""
    coming: str = STAND_FAST
    """For a Help on a friend who has no roll under way: the move that they are about to make."""

    def reopens(self, state: State) -> int | None:
        helped = state.find(Roll, self.plan.helps)
        return helped.entry if helped and helped.dice else None

    def declare(self, turn: Turn, *, waits: bool) -> Generator[Event, None, Roll]:
        """Declare the plan, or change to it the roll that the character has declared already."""
        plan = self.plan
        if plan.move == HELP and not plan.helps:
            need(
                turn.state.find(Character, plan.target),
                _("Help is for another player's character."),
            )
            friend = playing(turn.state, plan.target).id
            need(friend != self.character, _("You cannot Help yourself."))
            if not rolls_of(turn.state, friend, "declared"):
                need(self.coming != HELP, _("Help is for another player's character."))
                coming = likeliest_plan(turn.state, self.coming)
                yield from DeclareMove(character=friend, plan=coming).decide(turn)
            plan = plan.but(helps=rolls_of(turn.state, friend, "declared")[-1].id)
        elif self.new_npc:
            yield (newcomer := made_up(turn, self.new_npc))
            plan = plan.but(target=newcomer.npc.id)
        plan = checked(turn.state, self.character, plan)
        roll = declared_for(turn.state, self.character, plan)
        if roll is None:
            id = turn.new_id("roll")
            roll = Roll(id=id, entry=turn.entry, character=self.character, plan=plan)
            yield RollDeclared(roll=roll, waits=waits)
        elif roll.plan != plan:
            if plan.helps:
                need_no_pending_help(turn.state, roll)  # Two Helps would wait on each other.
            yield RollAmended(roll=roll.id, character=roll.character, plan=plan, told=waits)
        for later in rolls_of(turn.state, self.character, "declared"):
            if later.entry > roll.entry and not has_help(turn.state, later):
                yield RollCancelled(roll=later.id, character=later.character)
        return turn.state.get(Roll, roll.id)


class DeclareMove(PlannedMove):
    """Share a roll before the dice, so that friends can Help."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from self.declare(turn, waits=True)


class Amend(RollCommand):
    """Change the move, stat or target of an open roll. The dice stay as they fell."""

    plan: Plan
    new_npc: Words = ""

    def reopens(self, state: State) -> int:
        return state.get(Roll, self.roll).entry

    def decide(self, turn: Turn) -> Iterator[Event]:
        roll = self.continuing(turn, "open")
        need(not roll.upgrades, _("Undo the upgrade first: it was paid for this move and target."))
        if {HELP, BREAK_OATH} & {roll.plan.move, self.plan.move}:
            need(
                self.plan.move == roll.plan.move,
                _("A Help or a broken Oath cannot change places with another move. Undo it."),
            )
            plan = roll.plan.but(extra=self.plan.extra, doing=self.plan.doing)
            planned = [m for m in roll.modifiers if m.source in ("stat", "respect")]
            planned += [Modifier(source="extra", amount=plan.extra)] if plan.extra else []
        else:
            plan = self.plan
            if self.new_npc:
                yield (newcomer := made_up(turn, self.new_npc))
                plan = plan.but(target=newcomer.npc.id)
            plan = checked(turn.state, roll.character, plan)
            planned = planned_modifiers(turn.state, roll.character, plan)
        was = tuple(one for one in roll.modifiers if one.source not in ("bonus", "help"))
        if (plan, tuple(planned)) != (roll.plan, was):
            yield RollAmended(
                roll=roll.id,
                character=roll.character,
                plan=plan,
                modifiers=tuple(planned),
                replaced=was,
            )


class CancelRoll(RollCommand):
    def decide(self, turn: Turn) -> Iterator[Event]:
        roll = self.continuing(turn, "declared")
        yield RollCancelled(roll=roll.id, character=roll.character)
