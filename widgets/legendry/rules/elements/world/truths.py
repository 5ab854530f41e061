"""Details that have been declared true."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.elements.moves.owed import Answer
from legendry.rules.events import Event, PublicEvent
from legendry.rules.overrides import Editable
from legendry.rules.state import Public, PublicThing, State, View
from legendry.words import Filled, Text, _, later


class Truth(PublicThing):
    seen_by_reads_only_itself = True
    text: Annotated[Public[Text], Editable(later("Fact"), needed=True, long=True)]


class TruthEstablished(PublicEvent):
    truth: Truth

    def apply(self, state: State) -> State:
        return state.add(self.truth)

    def tell(self, view: View) -> str:
        return _("It is true: {truth}", truth=self.truth.text)


class TruthStruck(PublicEvent):
    retells: ClassVar[bool] = True
    truth: Truth

    def apply(self, state: State) -> State:
        return state.drop(self.truth.id)

    def tell(self, view: View) -> str:
        return _("No longer true: {truth}", truth=self.truth.text)


class EstablishTruth(Answer):
    """Declare a detail of the world to be true."""

    text: Filled

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from self.settle(turn, "detail")
        yield TruthEstablished(truth=Truth(id=turn.new_id("truth"), text=self.text))


class StrikeTruth(GmCommand):
    """Remove a detail that was declared true."""

    truth: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield TruthStruck(truth=turn.state.get(Truth, self.truth))
