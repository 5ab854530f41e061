"""Copying a Scenario onto the table, and writing more of it there."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.legend import Legend, during
from legendry.rules.leyenda.npcs import Npc
from legendry.rules.leyenda.scenarios import (
    Background,
    Principle,
    Scenario,
    ScenePrompt,
    outline,
    scenario,
)
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.story import Story
from legendry.words import Filled, Text, Typed, _

PARTS = (Principle, Background, ScenePrompt, Npc)


class ScenarioPicked(PublicEvent):
    title: Text
    legend: Legend

    def apply(self, state: State) -> State:
        during(state, "scenario")
        for part in [thing for thing in state if isinstance(thing, PARTS)]:
            state = state.drop(part.id)
        return state.put(self.legend).put(state.one(Story).but(title=self.title))

    def tell(self, view: View) -> str:
        return _("The Scenario: {title}", title=self.title)


class PartsWritten(PublicEvent):
    quiet: ClassVar[bool] = True

    principles: tuple[Principle, ...] = ()
    backgrounds: tuple[Background, ...] = ()
    prompts: tuple[ScenePrompt, ...] = ()
    npcs: tuple[Npc, ...] = ()

    def apply(self, state: State) -> State:
        for part in (*self.principles, *self.backgrounds, *self.prompts, *self.npcs):
            state = state.add(part)
        return state

    def tell(self, view: View) -> str:
        parts = (*self.principles, *self.backgrounds, *self.prompts, *self.npcs)
        return _("Added to the Scenario: {names}", names=view.names(part.id for part in parts))


class PartRemoved(PublicEvent):
    quiet: ClassVar[bool] = True

    part: str

    def apply(self, state: State) -> State:
        during(state, "scenario")
        need(isinstance(state.thing(self.part), PARTS), _("That is not part of the Scenario."))
        return state.drop(self.part)

    def tell(self, view: View) -> str:
        return _("A part of the Scenario is removed")


def copy_scenario(turn: Turn, source: Scenario) -> Iterator[Event]:
    """The table keeps its own copy under ids of its own, so no later edition changes it."""
    yield ScenarioPicked(
        title=source.name,
        legend=Legend(
            scenario=source.id,
            introduction=source.introduction,
            community=source.community,
            premise=source.premise,
            special_rules=source.special_rules,
            secrets=source.secrets,
        ),
    )
    ids = {npc.id: turn.new_id("npc") for npc in source.npcs}
    yield PartsWritten(
        principles=tuple(
            Principle(id=turn.new_id("principle"), name=name) for name in source.principles
        ),
        backgrounds=tuple(one.but(id=turn.new_id("background")) for one in source.backgrounds),
        prompts=tuple(
            one.but(id=turn.new_id("prompt"), npcs=tuple(ids[n] for n in one.npcs if n in ids))
            for one in source.prompts
        ),
        npcs=tuple(npc.but(id=ids[npc.id]) for npc in source.npcs),
    )


class PickScenario(GmCommand):
    scenario: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from copy_scenario(turn, scenario(turn.state, self.scenario))


class WritePart(GmCommand):
    """Add to the Scenario, at any time. A Background starts with example options to write over."""

    kind: Literal["principle", "background", "prompt", "npc"]
    name: Filled
    about: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        id, name, about = turn.new_id(self.kind), self.name, self.about
        match self.kind:
            case "principle":
                yield PartsWritten(principles=(Principle(id=id, name=name),))
            case "background":
                example = outline().backgrounds[0]
                yield PartsWritten(backgrounds=(example.but(id=id, name=name, about=about),))
            case "prompt":
                yield PartsWritten(prompts=(ScenePrompt(id=id, name=name, about=about),))
            case "npc":
                yield PartsWritten(npcs=(Npc(id=id, name=name, about=about),))


class RemovePart(GmCommand):
    part: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield PartRemoved(part=self.part)
