"""An adventure's people, places, Tags and Plots."""

from legendry.rules.elements.world.cast import Npc, NpcAdded, Place
from legendry.rules.elements.world.plots import Plot
from legendry.rules.elements.world.tags import Tag, TagPlaced
from legendry.rules.state import State
from legendry.rules.world.adventures import AdventureLaid


class WorldLaid(AdventureLaid):
    places: tuple[Place, ...] = ()
    npcs: tuple[Npc, ...] = ()
    tags: tuple[Tag, ...] = ()
    plots: tuple[Plot, ...] = ()

    def with_cast(self, state: State) -> State:
        for thing in (*self.places, *self.plots):
            state = state.add(thing)
        for npc in self.npcs:
            state = NpcAdded(npc=npc).apply(state)
        for tag in self.tags:
            state = TagPlaced(tag=tag).apply(state)
        return state
