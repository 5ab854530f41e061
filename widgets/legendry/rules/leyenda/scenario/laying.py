"""Putting an adventure's people and scenes on a table. This game has no places or Plots."""

from collections.abc import Iterator, Mapping

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.laying import Laying
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.scenario.scenarios import Principle, ScenePrompt, prompt_for
from legendry.rules.state import State
from legendry.rules.world.adventures import AdventureLaid


class PeopleLaid(AdventureLaid):
    npcs: tuple[Npc, ...] = ()
    prompts: tuple[ScenePrompt, ...] = ()

    def with_cast(self, state: State) -> State:
        for thing in (*self.npcs, *self.prompts):
            state = state.add(thing)
        return state


def lay_adventure(
    turn: Turn, adventure: Adventure, ids: Mapping[str, str] | None = None
) -> Iterator[Event]:
    """Add all that the table lacks of an adventure, hidden. Each scene becomes a prompt."""
    laying = Laying(turn, adventure, ids)
    npcs: list[Npc] = []
    prompts: list[ScenePrompt] = []
    for one in adventure.people:
        fields = {"pronouns": one.pronouns, "wants": one.wants, "important": one.important}
        npcs += laying.member("person", Npc, one, **fields)
    for scene in adventure.scenes:
        cast = tuple(laying.ids[f"person:{id}"] for id in scene.here)
        prompts += laying.new("scene", prompt_for(adventure, scene).but(npcs=cast), "prompt")
    held = {str(one.name): one.id for one in turn.state.all(Principle)}
    for principle in adventure.principles:
        if str(principle.name) in held:
            laying.ids[f"broken:{principle.id}"] = held[str(principle.name)]
    yield PeopleLaid(npcs=tuple(npcs), prompts=tuple(prompts), **laying.common_fields())
    yield from laying.script()
