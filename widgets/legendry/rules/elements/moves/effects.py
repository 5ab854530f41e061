"""Carrying a result through: each effect happens at once, or is put to whoever decides it."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from legendry.rules.commands import Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.chi import ChiGained
from legendry.rules.elements.moves.consequences import deal_suggestions
from legendry.rules.elements.moves.owed import Asked, Owed
from legendry.rules.elements.moves.shape import Effect
from legendry.rules.elements.rolls import Bonus
from legendry.rules.events import Event, PublicEvent
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.rules.world.pronouns import pronouns_of
from legendry.words import _


class BonusGained(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    bonus: Bonus

    def apply(self, state: State) -> State:
        return state.add(self.bonus)

    def tell(self, view: View) -> str:
        return _(
            "{name} gets +{amount} on {pronouns:her|his|their} next roll",
            name=view.name(self.bonus.character),
            amount=self.bonus.amount,
            pronouns=pronouns_of(view, self.bonus.character),
        )


def carry_out(
    turn: Turn, effects: Iterable[Effect], *, entry: int, rule: str, roller: str, target: str | None
) -> Iterator[Event]:
    """Apply a result's bonuses and Chi at once, and ask someone about each of its other effects."""
    for effect in effects:
        owed = Owed(
            id=turn.new_id("owed"),
            entry=entry,
            rule=rule,
            roller=roller,
            target=target,
            effect=effect,
        )
        gainer = owed.asked(turn.state) or roller
        if effect.kind == "bonus":
            amount = RULES.number("move-with-intention", "bonus")
            bonus = Bonus(id=turn.new_id("bonus"), character=gainer, amount=amount, move=rule)
            yield BonusGained(bonus=bonus)
        elif effect.kind == "chi":
            amount = RULES.number("chi", "for_promise")
            yield ChiGained(character=gainer, amount=amount, source="promise")
        elif effect.kind != "help":
            yield Asked(owed=owed)
            yield from deal_suggestions(turn.state, owed)
