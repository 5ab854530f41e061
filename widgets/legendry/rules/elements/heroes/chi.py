"""Chi: gaining it, and spending it or handing it to the MC."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from legendry.rules.commands import CharacterCommand, Turn
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Count
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.words import _


class ChiGained(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    character: str
    amount: Count
    source: Literal["miss", "oath", "chakra", "promise", "move"]

    def apply(self, state: State) -> State:
        character = state.get(Character, self.character)
        return state.put(character.but(chi=character.chi + self.amount))

    def tell(self, view: View) -> str:
        gain = {"name": view.name(self.character), "amount": self.amount}
        if self.source == "miss":
            return _("{name} earns {amount} Chi for the miss", **gain)
        if self.source == "move":
            return _("{name} earns {amount} Chi from a playbook move", **gain)
        return _("{name} earns {amount} Chi", **gain)


class ChiSpent(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    character: str
    amount: Count
    to_mc: bool = False

    def apply(self, state: State) -> State:
        character = state.get(Character, self.character)
        need(
            character.chi >= self.amount,
            _(
                "That takes {amount} Chi, and {name} has {chi}.",
                amount=self.amount,
                name=character.name,
                chi=character.chi,
            ),
        )
        if self.to_mc:
            state = state.put(campaign(state).but(chi=campaign(state).chi + self.amount))
        return state.put(character.but(chi=character.chi - self.amount))


class GainChi(CharacterCommand):
    """Give a hero Chi, for a playbook move that grants it in a way of its own."""

    amount: Annotated[int, Field(ge=1, le=99)] = 1

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield ChiGained(character=self.character, amount=self.amount, source="move")
