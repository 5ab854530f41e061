"""Named counters, for the playbook moves that keep a tally."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from legendry.rules.commands import CharacterCommand, Command, Turn
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Amount, Count
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.shelf import slug
from legendry.rules.state import Public, PublicThing, Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import Filled, Text, _, later, signed


class Counter(PublicThing):
    character: Public[str]
    name: Annotated[Public[Text], Editable(later("Name"), needed=True)]
    value: Annotated[Public[Count], Editable(later("Count"))] = 0


class CounterAdded(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    counter: Counter

    def apply(self, state: State) -> State:
        state.get(Character, self.counter.character)
        return state.add(self.counter)

    def tell(self, view: View) -> str:
        name = view.name(self.counter.character)
        return _("{name} now counts {counter}", name=name, counter=self.counter.name)


class CounterRemoved(PublicEvent):
    retells: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"
    counter: Counter

    def apply(self, state: State) -> State:
        return state.drop(self.counter.id)

    def tell(self, view: View) -> str:
        name = view.name(self.counter.character)
        return _("{name} stops counting {counter}", name=name, counter=self.counter.name)


class Counted(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    counter: Counter
    change: Amount

    def apply(self, state: State) -> State:
        counter = state.get(Counter, self.counter.id)
        need(counter.value + self.change >= 0, _("There are none left."))
        return state.put(counter.but(value=counter.value + self.change))

    def tell(self, view: View) -> str:
        return _(
            "{name}: {change} {counter}",
            name=view.name(self.counter.character),
            change=signed(self.change),
            counter=self.counter.name,
        )


def counters_of(state: State, character: str) -> list[Counter]:
    return [counter for counter in state.all(Counter) if counter.character == character]


def counter_named(state: State, character: str, name: Text) -> Counter | None:
    """A hero's counter of that name. Moves that name the same counter share it."""
    mine = counters_of(state, character) if name else ()
    return next((counter for counter in mine if slug(counter.name) == slug(name)), None)


def counter_added(turn: Turn, character: str, name: Text) -> CounterAdded:
    return CounterAdded(counter=Counter(id=turn.new_id("counter"), character=character, name=name))


class AddCounter(CharacterCommand):
    """Add a named counter to a hero's sheet."""

    name: Filled

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield counter_added(turn, self.character, self.name)


class CounterCommand(Command):
    """A command for the seat whose hero has the counter."""

    counter: str

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(state.get(Counter, self.counter).character)


class Tally(CounterCommand):
    """Add one to a counter, or take one away."""

    change: Literal[-1, 1]

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield Counted(counter=turn.state.get(Counter, self.counter), change=self.change)


class RemoveCounter(CounterCommand):
    """Take a counter off a hero's sheet."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield CounterRemoved(counter=turn.state.get(Counter, self.counter))
