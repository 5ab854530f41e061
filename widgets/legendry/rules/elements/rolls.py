"""A roll as it stands: declared, then open with its dice down, then locked."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from legendry.rules.commands import Command, Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.known_moves import find_move
from legendry.rules.elements.moves.shape import Move, Tier
from legendry.rules.elements.odds import Thresholds, thresholds, tier_of
from legendry.rules.elements.ties.respect import respects
from legendry.rules.model import Amount, Blankable, Bounded, Model
from legendry.rules.refusal import need
from legendry.rules.state import Public, PublicThing, Seat, State
from legendry.words import Text, Typed, _

HELP = "help"
BREAK_OATH = "break-oath"
STAND_FAST = "stand-fast"
OBSERVE_CAREFULLY = "observe-carefully"
NO_STAT = "none"

Phase = Literal["declared", "open", "locked", "finished"]


class Plan(Model):
    """What is being rolled."""

    move: str
    target: Blankable[str] = None
    stat: Blankable[str] = None
    """A stat to use in place of the move's own, or `NO_STAT`."""
    extra: Amount = 0
    doing: Typed = ""
    """What the player typed to describe the attempt."""
    helps: Blankable[str] = None
    """For a Help, the id of the roll that it helps."""
    oath: Blankable[str] = None
    """For breaking an Oath, the Oath's id."""
    owed: Blankable[str] = None
    """For a Stand Fast that a result called for, the id of that `Owed`."""


class Modifier(Model):
    source: Literal["stat", "respect", "extra", "bonus", "help"]
    amount: Bounded
    of: str = ""
    """The stat, the giver of the Respect, the move that left the bonus, or the helper."""


class Upgrade(Model):
    by: Literal["chi", "respect"]
    tag: Text = ""


class Bonus(PublicThing):
    """A bonus that waits for the character's next roll."""

    character: Public[str]
    amount: Public[Amount]
    move: Public[str]


class Roll(PublicThing):
    entry: Public[int]
    """The entry in which its dice landed or, until they do, the one that declared it."""
    character: Public[str]
    plan: Public[Plan]
    phase: Public[Phase] = "declared"
    """A locked roll keeps its tier, and is finished once its options are chosen."""
    dice: Public[tuple[int, ...]] = ()
    modifiers: Public[tuple[Modifier, ...]] = ()
    upgrades: Public[tuple[Upgrade, ...]] = ()
    chosen: Public[tuple[str, ...]] = ()
    least: Public[Thresholds] = Field(default_factory=thresholds)
    """The tiers' thresholds when its dice landed, which later rules do not change."""
    reopened: Public[int | None] = None
    """The entry that last opened it again, by amending it after it was kept."""

    @property
    def opened_at(self) -> int:
        """The entry that choosing from its result, or keeping it, becomes part of."""
        return self.reopened or self.entry

    @property
    def total(self) -> int:
        return sum(self.dice) + sum(modifier.amount for modifier in self.modifiers)

    @property
    def rolled_tier(self) -> Tier:
        return tier_of(self.total, least=self.least)

    @property
    def tier(self) -> Tier:
        return tier_of(self.total, len(self.upgrades), self.least)

    @property
    def under_way(self) -> bool:
        return self.phase in ("declared", "open")

    @property
    def helped(self) -> bool:
        return any(modifier.source == "help" for modifier in self.modifiers)


def roll_in(state: State, id: str | None, *phases: Phase) -> Roll:
    """The roll with this id. Refuses unless it is in one of these phases."""
    roll = state.get(Roll, id)
    if roll.phase not in phases:
        need(roll.phase != "declared", _("The dice have not been rolled yet."))
        need(roll.phase != "open", _("The dice are down already."))
        need(False, _("That result has been kept already."))
    return roll


def without_missing_target(state: State, roll: Roll) -> Roll:
    """The roll without its target, if they have since been discarded or hidden again."""
    gone = roll.plan.target and not state.has(roll.plan.target)
    return roll.but(plan=roll.plan.but(target=None)) if gone else roll


def roll_landed_at(state: State, entry: int) -> Roll | None:
    return next((roll for roll in state.all(Roll) if roll.entry == entry and roll.dice), None)


def rolls_of(state: State, character: str | None, *phases: Phase) -> list[Roll]:
    return [r for r in state.all(Roll) if r.character == character and r.phase in phases]


def pending_helps(state: State, roll: Roll) -> list[Roll]:
    return [other for other in state.all(Roll) if other.plan.helps == roll.id and other.under_way]


def helpers_awaited(state: State, id: str) -> list[str]:
    """The ids of those whose Help for a roll has yet to be settled."""
    roll = state.find(Roll, id)
    return [help.character for help in pending_helps(state, roll)] if roll else []


def declared_for(state: State, character: str, plan: Plan) -> Roll | None:
    """The roll that the character has declared already for this same attempt."""
    for roll in reversed(rolls_of(state, character, "declared")):
        was = roll.plan
        same = (was.move, was.oath, was.helps) == (plan.move, plan.oath, plan.helps)
        if same and was.owed in (None, plan.owed):
            return roll
    return None


def need_earned(state: State, character: str, modifiers: Iterable[Modifier]) -> None:
    """Refuse unless the character still has the stat and the Respect that a roll added."""
    stats = state.get(Character, character).stats
    for one in modifiers:
        lapsed = one.source == "respect" and not respects(state, one.of, character)
        differs = one.source == "stat" and stats.get(one.of) != one.amount
        need(not (lapsed or differs), _("That roll has changed."))


def need_no_pending_help(state: State, roll: Roll) -> None:
    for help in pending_helps(state, roll):
        need(False, _("{name}'s Help has to be settled first.", name=state.name(help.character)))


def bonuses_of(state: State, character: str) -> list[Bonus]:
    return [bonus for bonus in state.all(Bonus) if bonus.character == character]


def move_of(state: State, plan: Plan) -> Move:
    """The move, in the form that its target calls for."""
    move = find_move(state, plan.move)
    if move.against_pc and state.find(Character, plan.target):
        return find_move(state, move.against_pc)
    return move


def planned_modifiers(state: State, character: str, plan: Plan) -> list[Modifier]:
    """The modifiers that follow from a plan, and so change when it is amended."""
    move = move_of(state, plan)
    stat = plan.stat or move.stat or NO_STAT
    modifiers = []
    if stat != NO_STAT:
        amount = state.get(Character, character).stats[stat]
        modifiers.append(Modifier(source="stat", amount=amount, of=stat))
    if move.respect_bonus and plan.target and respects(state, plan.target, character):
        modifiers.append(Modifier(source="respect", amount=move.respect_bonus, of=plan.target))
    if plan.extra:
        modifiers.append(Modifier(source="extra", amount=plan.extra))
    return modifiers


def coming_modifiers(
    state: State, character: str, plan: Plan, declared: Roll | None = None
) -> list[Modifier]:
    """Every modifier that the dice would get if they landed now.

    The roll and its odds both use this.
    """
    waiting = bonuses_of(state, character)
    declared = declared or declared_for(state, character, plan)
    return [
        *planned_modifiers(state, character, plan),
        *(Modifier(source="bonus", amount=bonus.amount, of=bonus.move) for bonus in waiting),
        *(declared.modifiers if declared else ()),
    ]


def modifier_name(state: State, modifier: Modifier) -> str:
    name = state.name(modifier.of) if state.has(modifier.of) else _("someone")
    match modifier.source:
        case "stat":
            return RULES.name(modifier.of)
        case "respect":
            return _("{name}'s Respect", name=name)
        case "help":
            return _("{name}'s Help", name=name)
        case "bonus":
            return _("from an earlier move")
        case "extra":
            return _("agreed at the table")


def terms_of(state: State, modifiers: Iterable[Modifier]) -> list[str]:
    return [
        f"{'−' if one.amount < 0 else '+'} {abs(one.amount)} {modifier_name(state, one)}"
        for one in modifiers
    ]


def sum_of(state: State, roll: Roll) -> str:
    terms = [" + ".join(map(str, roll.dice)), *terms_of(state, roll.modifiers)]
    return f"{' '.join(terms)} = {roll.total}"


class RollCommand(Command):
    """A command for the seat whose roll it is."""

    roll: str

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(state.get(Roll, self.roll).character)

    def continued_roll(self, turn: Turn, *phases: Phase) -> Roll:
        """The roll, if it is in one of these phases.

        Once it has dice, this turn is undone with it.
        """
        roll = roll_in(turn.state, self.roll, *phases)
        if roll.dice:
            turn.follows(roll.opened_at)
        return roll
