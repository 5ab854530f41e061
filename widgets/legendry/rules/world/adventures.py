"""An adventure: people, places, Plots, clocks and handouts, added to a table all at once."""

from abc import abstractmethod
from typing import ClassVar

from legendry.rules.events import SecretEvent
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.rules.world.appearance import Appearance
from legendry.rules.world.clocks import PreparedClock
from legendry.rules.world.handouts import Handout
from legendry.words import Text, _


class AdventureLaid(SecretEvent):
    """A whole adventure is added, as one event so that it is one line.

    Each game adds its own kinds.
    """

    weight: ClassVar[Weight] = "rules"
    name: Text
    clocks: tuple[PreparedClock, ...] = ()
    handouts: tuple[Handout, ...] = ()
    appearances: tuple[Appearance, ...] = ()

    @abstractmethod
    def with_cast(self, state: State) -> State: ...

    def apply(self, state: State) -> State:
        state = self.with_cast(state)
        for thing in (*self.clocks, *self.handouts):
            state = state.add(thing)
        for appearance in self.appearances:
            state.thing(appearance.owner)
            state = state.put(appearance)
        return state

    def tell(self, view: View) -> str:
        return _("Ready, and hidden from the players: {name}", name=self.name)
