"""Clocks that everyone can see filling, and those that wait unseen to be started."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent, SecretEvent
from legendry.rules.model import Count
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.state import Public, PublicThing, SecretThing, State, View
from legendry.rules.telling import Weight
from legendry.words import Filled, Text, _, later

Steps = Annotated[int, Field(ge=1, le=20)]


class Clock(PublicThing):
    name: Annotated[Public[Text], Editable(later("Name"), needed=True)]
    steps: Annotated[Public[Steps], Editable(later("Steps"))]
    progress: Annotated[Public[Count], Editable(later("Steps done"), at_most="steps")] = 0


class PreparedClock(SecretThing):
    seen_by_reads_only_itself = True
    name: Annotated[Public[Text], Editable(later("Name"), needed=True)]
    steps: Annotated[Public[Steps], Editable(later("Steps"))]


class PreparedClockTaken(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    clock: str

    def apply(self, state: State) -> State:
        return state.drop(state.get(PreparedClock, self.clock).id)


class ClockStarted(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    clock: Clock

    def apply(self, state: State) -> State:
        return state.add(self.clock)

    def tell(self, view: View) -> str:
        return _("A clock starts: {name}", name=self.clock.name)


class ClockTicked(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    clock: Clock
    """The clock as it stood after the tick."""

    def apply(self, state: State) -> State:
        clock = state.get(Clock, self.clock.id)
        return state.put(clock.but(progress=min(clock.progress + 1, clock.steps)))

    def tell(self, view: View) -> str:
        name, done, steps = self.clock.name, self.clock.progress, self.clock.steps
        if done >= steps:
            return _("Time has run out: {name}", name=name)
        return _("{label}: {filled} of {of}", label=name, filled=done, of=steps)


class ClockRemoved(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    retells: ClassVar[bool] = True
    clock: Clock

    def apply(self, state: State) -> State:
        return state.drop(state.get(Clock, self.clock.id).id)

    def tell(self, view: View) -> str:
        return _("A clock is put away: {name}", name=self.clock.name)


def running_clocks(state: State) -> list[Clock]:
    return [clock for clock in state.all(Clock) if clock.progress < clock.steps]


class StartClock(GmCommand):
    """Start a new clock that everyone can see."""

    name: Filled
    steps: Steps = 6

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield ClockStarted(clock=Clock(id=turn.new_id("clock"), name=self.name, steps=self.steps))


class StartPreparedClock(GmCommand):
    """Start a clock that was prepared in secret, so that everyone sees it."""

    prepared_clock: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        prepared = turn.state.get(PreparedClock, self.prepared_clock)
        yield PreparedClockTaken(clock=prepared.id)
        yield ClockStarted(clock=Clock(id=prepared.id, name=prepared.name, steps=prepared.steps))


class TickClock(GmCommand):
    """Fill one more step of a clock."""

    clock: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        clock = turn.state.get(Clock, self.clock)
        need(clock.progress < clock.steps, _("That is already as high as it goes."))
        yield ClockTicked(clock=clock.but(progress=clock.progress + 1))


class RemoveClock(GmCommand):
    """Put away a clock, whether it is running or only prepared."""

    clock: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        if turn.state.find(PreparedClock, self.clock):
            yield PreparedClockTaken(clock=self.clock)
        else:
            yield ClockRemoved(clock=turn.state.get(Clock, self.clock))
