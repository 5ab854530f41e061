"""Correcting a roll once its dice are down, even after its result has been answered."""

from collections.abc import Generator, Iterator
from typing import ClassVar

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.chi import ChiSpent
from legendry.rules.elements.moves.declaring import RollAmended, checked_plan
from legendry.rules.elements.moves.owed import Settled, answers_for, owed_for
from legendry.rules.elements.outcomes import effects_so_far
from legendry.rules.elements.rolls import (
    BREAK_OATH,
    HELP,
    Bonus,
    Modifier,
    Plan,
    Roll,
    RollCommand,
    bonuses_of,
    move_of,
    planned_modifiers,
    roll_in,
)
from legendry.rules.elements.world.cast import find_or_improvise_npc
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.words import Words, _


class RollReopened(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    roll: str
    entry: int
    bonuses: tuple[str, ...] = ()
    """The ids of the waiting bonuses that the old result gave, which are taken away."""

    def apply(self, state: State) -> State:
        roll = roll_in(state, self.roll, "locked", "finished")
        for id in self.bonuses:
            state = state.drop(state.get(Bonus, id).id)
        return state.put(self.reopened(roll))

    def reopened(self, roll: Roll) -> Roll:
        return roll.but(phase="open", chosen=(), reopened=self.entry)

    def tell(self, view: View) -> str:
        return _("The result changes. What has been told or Tagged already still stands.")

    @property
    def roll_id(self) -> str:
        return self.roll


def _is_the_same_result(state: State, old: Roll, new: Roll) -> bool:
    """Whether an amendment leaves the result as it was. Any miss is the same as any other."""
    if old.tier != new.tier:
        return False
    attempts = [(move_of(state, roll.plan).id, roll.plan.target) for roll in (old, new)]
    return old.tier == "miss" or attempts[0] == attempts[1]


def _reopen(turn: Turn, roll: Roll) -> Iterator[Event]:
    """Give back the Chi and bonuses of the old result, and withdraw what it still asks."""
    too_late = _("Too much has happened since that roll to fix it. Take it back instead.")
    chi = [(roll.character, RULES.number("chi", "for_miss"))] if roll.tier == "miss" else []
    bonuses: list[str] = []
    for effect in effects_so_far(turn.state, roll):
        hero = answers_for(turn.state, effect.to, roll.character, roll.plan.target)
        hero = hero or roll.character
        if effect.kind == "chi":
            chi.append((hero, RULES.number("chi", "for_promise")))
        elif effect.kind == "bonus":
            move = move_of(turn.state, roll.plan).id
            waiting = (one for one in bonuses_of(turn.state, hero) if one.move == move)
            left = [one.id for one in waiting if one.id not in bonuses]
            need(left, too_late)
            bonuses.append(left[-1])
    yield RollReopened(roll=roll.id, entry=turn.entry, bonuses=tuple(bonuses))
    for hero, amount in chi:
        need(turn.state.get(Character, hero).chi >= amount, too_late)
        yield ChiSpent(character=hero, amount=amount)
    for owed in owed_for(turn.state, roll.entry):
        yield Settled(owed=owed.id)


class Amend(RollCommand):
    """Change a roll's move, stat or target. The dice stay as they fell.

    A roll that has been kept is opened again only if its result changes.
    """

    plan: Plan
    new_npc: Words = ""

    def reopens(self, state: State) -> int | None:
        """An amended Help must first be taken out of the roll that it helped, which only an undo
        does."""
        roll = state.get(Roll, self.roll)
        return roll.opened_at if roll.plan.move == HELP else None

    def _planned(
        self, turn: Turn, roll: Roll
    ) -> Generator[Event, None, tuple[Plan, list[Modifier]]]:
        if {HELP, BREAK_OATH} & {roll.plan.move, self.plan.move}:
            need(
                self.plan.move == roll.plan.move,
                _("A Help or a broken Oath cannot change places with another move. Undo it."),
            )
            plan = roll.plan.but(extra=self.plan.extra, doing=self.plan.doing)
            planned = [one for one in roll.modifiers if one.source in ("stat", "respect")]
            planned += [Modifier(source="extra", amount=plan.extra)] if plan.extra else []
            return plan, planned
        plan = self.plan
        if self.new_npc:
            plan = plan.but(
                target=(yield from find_or_improvise_npc(turn, self.new_npc, roll.character))
            )
        plan = checked_plan(turn.state, roll.character, plan, roll.plan)
        return plan, planned_modifiers(turn.state, roll.character, plan)

    def decide(self, turn: Turn) -> Iterator[Event]:
        roll = self.continued_roll(turn, "open", "locked", "finished")
        kept = roll.phase != "open"
        need(not (kept and roll.plan.move == HELP), _("That result has been kept already."))
        told = _("Legendry has answered that roll. Take it back instead.")
        need(not (kept and chair_of(turn.state)), told)
        need(not roll.upgrades, _("Undo the upgrade first: it was paid for this move and target."))
        plan, planned = yield from self._planned(turn, roll)
        was = tuple(one for one in roll.modifiers if one.source not in ("bonus", "help"))
        if (plan, tuple(planned)) == (roll.plan, was):
            return
        amendment = RollAmended(
            roll=roll.id,
            character=roll.character,
            plan=plan,
            modifiers=tuple(planned),
            replaced=was,
        )
        stands = kept and _is_the_same_result(turn.state, roll, amendment.amended(roll))
        if kept and not stands:
            yield from _reopen(turn, roll)
        yield amendment.but(result_stands=stands)
