"""The MC's secret Plots, advanced with the Chi that players have handed over."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import GmCommand, Turn
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.events import Event, PublicEvent, SecretEvent
from legendry.rules.model import Blankable, Count
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.state import Public, SecretThing, State, View
from legendry.rules.telling import Weight
from legendry.rules.world.clocks import Steps
from legendry.words import Filled, Text, Typed, _, later


class Plot(SecretThing):
    name: Annotated[Public[Text], Editable(later("Name"), needed=True)]
    steps: Annotated[Public[Steps], Editable(later("Steps"))]
    progress: Annotated[Public[Count], Editable(later("Steps done"), at_most="steps")] = 0
    notes: Annotated[Public[Text], Editable(later("What happens at each step"), long=True)] = ""


class PlotHatched(SecretEvent):
    plot: Plot

    def apply(self, state: State) -> State:
        return state.add(self.plot)

    def tell(self, view: View) -> str:
        return _("A secret Plot begins: {name}", name=self.plot.name)


class PlotDropped(SecretEvent):
    retells: ClassVar[bool] = True
    plot: Plot

    def apply(self, state: State) -> State:
        return state.drop(self.plot.id)

    def tell(self, view: View) -> str:
        return _("A secret Plot is over: {name}", name=self.plot.name)


class PlotAdvanced(SecretEvent):
    plot: str
    name: Text

    def apply(self, state: State) -> State:
        plot = state.get(Plot, self.plot)
        need(plot.progress < plot.steps, _("That Plot has no steps left."))
        return state.put(plot.but(progress=plot.progress + 1))

    def tell(self, view: View) -> str:
        return _("In secret, a Plot advances: {name}", name=self.name)


class SchemeNoted(SecretEvent):
    note: str

    def apply(self, state: State) -> State:
        return state

    def tell(self, view: View) -> str:
        return _("In secret: {note}", note=self.note)


class PoolSpent(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    amount: Count

    def apply(self, state: State) -> State:
        pool = campaign(state).chi
        need(pool >= self.amount, _("The MC has {chi} Chi, which is not enough.", chi=pool))
        return state.put(campaign(state).but(chi=pool - self.amount))

    def tell(self, view: View) -> str:
        if chair_of(view):
            return _("Legendry spends {amount} Chi, and a secret Plot moves on", amount=self.amount)
        return _("The MC spends {amount} Chi", amount=self.amount)


class HatchPlot(GmCommand):
    """Begin a secret Plot."""

    name: Filled
    steps: Steps = 4
    notes: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        plot = Plot(id=turn.new_id("plot"), name=self.name, steps=self.steps, notes=self.notes)
        yield PlotHatched(plot=plot)


class DropPlot(GmCommand):
    """End a secret Plot."""

    plot: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield PlotDropped(plot=turn.state.get(Plot, self.plot))


class SpendPool(GmCommand):
    """Spend the MC's Chi on a step of a Plot, or on whatever the note says."""

    plot: Blankable[str] = None
    amount: Annotated[int, Field(ge=1, le=99)] = 1
    note: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield PoolSpent(amount=self.amount)
        if self.plot:
            yield PlotAdvanced(plot=self.plot, name=turn.state.get(Plot, self.plot).name)
        if self.note:
            yield SchemeNoted(note=self.note)


class AdvancePlot(GmCommand):
    """Advance a Plot without spending Chi, as a miss allows."""

    plot: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield PlotAdvanced(plot=self.plot, name=turn.state.get(Plot, self.plot).name)
