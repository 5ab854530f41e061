"""Throwing the dice for a move."""

from collections.abc import Iterator, Sequence

from legendry.rules.commands import Turn, TypedDice, need_faces
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.moves.declaring import PlannedMove, headline
from legendry.rules.elements.moves.owed import Owed, Settled
from legendry.rules.elements.moves.shape import Tier
from legendry.rules.elements.odds import Thresholds, dice, thresholds, tier_of
from legendry.rules.elements.outcomes import tier_label
from legendry.rules.elements.rolls import (
    Modifier,
    Plan,
    Roll,
    bonuses_of,
    coming_modifiers,
    need_earned,
    roll_in,
    rolls_of,
    sum_of,
)
from legendry.rules.elements.ties.oaths import Oath, end_oath
from legendry.rules.elements.ties.respect import RespectLost, respects
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Sides
from legendry.rules.refusal import need
from legendry.rules.state import State, Thing, View
from legendry.words import _


class DiceLanded(PublicEvent):
    roll: str
    entry: int
    character: str
    plan: Plan
    dice: tuple[int, ...]
    typed: bool
    modifiers: tuple[Modifier, ...]
    tier: Tier
    bonuses: tuple[str, ...] = ()
    """The ids of the waiting bonuses that the roll used up."""
    sides: Sides
    least: Thresholds
    """The tiers' thresholds at the time, so that a later change to the rules leaves it alone."""

    def apply(self, state: State) -> State:
        roll = roll_in(state, self.roll, "declared")
        helped = any(modifier.source == "help" for modifier in self.modifiers)
        need((roll.plan, roll.helped) == (self.plan, helped), _("That roll has changed."))
        need_faces((face, self.sides) for face in self.dice)
        self.check_modifiers(state)
        for id in (*self.bonuses, *(thing.id for thing in self.no_longer_needed(state))):
            state = state.drop(id)
        count = campaign(state).rolls + 1
        return (
            state.put(campaign(state).but(rolls=count))
            .change(Character, self.character, last_roll=count)
            .put(self.landed(roll))
        )

    def check_modifiers(self, state: State) -> None:
        """Refuse if an undo has taken away the stat or the Respect that this roll added."""
        need_earned(state, self.character, self.modifiers)

    def no_longer_needed(self, state: State) -> Sequence[Thing]:
        """What the table no longer needs, now that this character has rolled again."""
        finished = rolls_of(state, self.character, "finished")
        asking = {one.entry for one in state.all(Owed) if one.roller == self.character}
        under_way = {roll.id for roll in state.all(Roll) if roll.under_way}
        return [r for r in finished if r.entry not in asking and r.plan.helps not in under_way]

    def landed(self, roll: Roll) -> Roll:
        fields = {name: getattr(self, name) for name in ("entry", "dice", "modifiers", "least")}
        return roll.but(phase="open", **fields)

    def tell(self, view: View) -> str:
        roll = Roll(id=self.roll, entry=self.entry, character=self.character, plan=self.plan)
        words = {
            "move": headline(view, self.character, self.plan),
            "sum": sum_of(view, self.landed(roll)),
            "tier": tier_label(self.tier),
        }
        if self.typed:
            return _("{move}. Real dice: {sum} ({tier})", **words)
        return _("{move}. {sum} ({tier})", **words)

    @property
    def roll_id(self) -> str:
        return self.roll

    @property
    def spoken(self) -> str:
        return self.plan.doing


class RollMove(PlannedMove):
    """Roll a move, declaring it first if need be.

    Whatever the character's earlier rolls left open stays open.
    """

    dice: TypedDice = ()

    def decide(self, turn: Turn) -> Iterator[Event]:
        roll = yield from self.declare(turn, waits=False)
        plan = roll.plan
        faces = turn.roll(dice(), self.dice)
        modifiers = coming_modifiers(turn.state, self.character, plan, roll)
        yield DiceLanded(
            roll=roll.id,
            entry=turn.entry,
            character=self.character,
            plan=plan,
            dice=faces,
            typed=bool(self.dice),
            modifiers=tuple(modifiers),
            tier=tier_of(sum(faces) + sum(modifier.amount for modifier in modifiers)),
            bonuses=tuple(bonus.id for bonus in bonuses_of(turn.state, self.character)),
            sides=dice()[0],
            least=thresholds(),
        )
        if plan.owed and turn.state.has(plan.owed):
            yield Settled(owed=plan.owed)
        if plan.oath:
            oath = turn.state.get(Oath, plan.oath)
            yield from end_oath(turn, oath, "broken")
            if respects(turn.state, oath.to, oath.by):
                yield RespectLost(giver=oath.to, receiver=oath.by)
