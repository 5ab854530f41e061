"""Saying what is to be rolled, and changing it before the dice."""

from collections.abc import Generator, Iterable, Iterator
from typing import ClassVar

from legendry.rules.chair.chair import chair_of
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
    Phase,
    Plan,
    Roll,
    declared_for,
    modifier_name,
    need_earned,
    need_no_pending_help,
    roll_in,
    rolls_of,
)
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.world.cast import (
    find_or_improvise_npc,
    is_in_the_story,
    npcs_here,
    person,
)
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Blankable
from legendry.rules.refusal import Refusal, need, needs_id
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.rules.world.pronouns import pronouns_of
from legendry.words import Words, _, listed, signed


def headline(state: State, character: str, plan: Plan) -> str:
    words = {"name": state.name(character), "move": move_name(state, plan.move)}
    if not plan.target:
        return _("{name}: {move}", **words)
    if plan.move == HELP:
        return _("{name}: {move} for {target}", target=state.name(plan.target), **words)
    return _("{name}: {move}, against {target}", target=state.name(plan.target), **words)


def modifiers_text(state: State, modifiers: Iterable[Modifier]) -> str:
    terms = (f"{signed(one.amount)} {modifier_name(state, one)}" for one in modifiers)
    return listed(terms) or _("nothing added")


def likeliest_plan(
    state: State, move: str, target: str | None = None, *, hero: str | None = None
) -> Plan:
    """The plan that a move starts with. An aimed move goes against the first NPC near the hero.

    With no MC to notice that this is a friend, it goes against nobody who was not named.
    """
    if not find_move(state, move).aimed:
        return Plan(move=move)
    near = () if chair_of(state) else npcs_here(state, hero)
    return Plan(move=move, target=target or next((npc.id for npc in near), None))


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
    """False when the dice follow at once, so that the declaration need not be told."""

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
    """The modifiers that follow from the new plan, if the dice are down."""
    told: bool = True
    replaced: tuple[Modifier, ...] | None = None
    """The modifiers that those replace. None if that is not known, as before the dice."""
    result_stands: bool = False
    """True if the roll has been kept, and this changes nothing that came of it."""

    def apply(self, state: State) -> State:
        kept: tuple[Phase, ...] = ("locked", "finished") if self.result_stands else ()
        roll = roll_in(state, self.roll, "declared", "open", *kept)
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
                modifiers_text(view, modifiers or ())
                for modifiers in (self.modifiers, self.replaced)
            )
            return _(
                "Roll fixed. {move}, with {now} in place of {was}", move=move, now=now, was=was
            )
        return _("Roll fixed. {move}", move=move) if self.told else ""

    @property
    def roll_id(self) -> str:
        return self.roll


def _need_own_move(state: State, character: str, move: str) -> None:
    moves = moves_to_roll(state, character)
    if move not in moves:
        for id, one in moves.items():
            need(str(one.name).casefold() != move.casefold(), needs_id(move, id))
        raise Refusal(_("That is not one of their moves."))


def checked_plan(state: State, character: str, plan: Plan, was: Plan | None = None) -> Plan:
    """The plan with its target worked out, and without the parts that its move has no use for.

    What is unchanged from the plan as it `was` stays allowed, even if its move has since been
    given up or its target has left.
    """
    need(plan.stat in (None, NO_STAT, *STATS), _("There is no such stat."))
    was = was or Plan(move="")
    settled = plan.owed == was.owed and not state.find(Owed, plan.owed)
    plan = plan.but(
        helps=plan.helps if plan.move == HELP else None,
        oath=plan.oath if plan.move == BREAK_OATH else None,
        owed=plan.owed if plan.move == STAND_FAST and not settled else None,
    )
    if plan.move == BREAK_OATH:
        oath = state.get(Oath, plan.oath)
        need(oath.by == character, _("That Oath is someone else's."))
        plan = plan.but(target=oath.to)
    elif not was.move or plan.move != was.move:
        _need_own_move(state, character, plan.move)
    if plan.helps:
        helped = state.get(Roll, plan.helps)
        if plan.helps != was.helps:
            need_helpable(state, character, helped)
        plan = plan.but(target=helped.character)
    if plan.owed:
        owed = state.get(Owed, plan.owed)
        asked = owed.effect.kind == "stand-fast" and owed.asked(state) == character
        need(asked, _("That is not what was asked."))
    need(
        plan.target != character,
        _("A hero cannot make a move against themselves. Pick someone else."),
    )
    if plan.target and plan.target != was.target:
        present = is_in_the_story(person(state, plan.target))
        need(
            present,
            _(
                "{pronouns:She is|He is|They are} not in the story just now.",
                pronouns=pronouns_of(state, plan.target),
            ),
        )
    return plan


class PlannedMove(CharacterCommand):
    """A command that declares a move, and may go on to roll it."""

    plan: Plan
    roll: Blankable[str] = None
    """The declared roll that this changes or makes. With none it is a new roll, unless the
    character has declared the same attempt already. Their other declared rolls stay as they are."""
    new_npc: Words = ""
    """The target by name. They are made up on the spot if nobody is called that."""
    coming: str = STAND_FAST
    """For a Help on a friend who has no roll under way: the move that they are about to make."""

    def reopens(self, state: State) -> int | None:
        if chair_of(state):  # Legendry has told the result of any roll that was kept.
            return None
        helped = state.find(Roll, self.plan.helps) if self.plan.move == HELP else None
        return helped.opened_at if helped and helped.dice else None

    def _named(self, state: State) -> Roll | None:
        if not self.roll:
            return None
        roll = state.find(Roll, self.roll)
        if roll is None or roll.phase != "declared":
            raise Refusal(_("That roll has been made or called off already."))
        need(roll.character == self.character, _("That roll is someone else's."))
        return roll

    def _next_roll_of_friend(self, turn: Turn) -> Generator[Event, None, str]:
        for_a_hero = _("Help is for another player's character.")
        need(turn.state.find(Character, self.plan.target), for_a_hero)
        friend = playing(turn.state, self.plan.target).id
        need(friend != self.character, _("You cannot Help yourself."))
        if not rolls_of(turn.state, friend, "declared"):
            need(self.coming != HELP, for_a_hero)
            coming = likeliest_plan(turn.state, self.coming, hero=friend)
            yield from DeclareMove(character=friend, plan=coming).decide(turn)
        return rolls_of(turn.state, friend, "declared")[-1].id

    def declare(self, turn: Turn, *, waits: bool) -> Generator[Event, None, Roll]:
        """Declare the plan, or change to it the roll that has been declared for it."""
        plan, named = self.plan, self._named(turn.state)
        if plan.move == HELP and not plan.helps:
            plan = plan.but(helps=(yield from self._next_roll_of_friend(turn)))
        elif self.new_npc:
            plan = plan.but(
                target=(yield from find_or_improvise_npc(turn, self.new_npc, self.character))
            )
        plan = checked_plan(turn.state, self.character, plan, named.plan if named else None)
        roll = named or declared_for(turn.state, self.character, plan)
        if roll is None:
            id = turn.new_id("roll")
            roll = Roll(id=id, entry=turn.entry, character=self.character, plan=plan)
            yield RollDeclared(roll=roll, waits=waits)
        elif roll.plan != plan:
            if plan.helps != roll.plan.helps:
                need_no_pending_help(turn.state, roll)  # Two Helps would wait on each other.
            yield RollAmended(roll=roll.id, character=roll.character, plan=plan, told=waits)
        return turn.state.get(Roll, roll.id)


class DeclareMove(PlannedMove):
    """Declare a move before rolling it, so that friends can Help."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from self.declare(turn, waits=True)
