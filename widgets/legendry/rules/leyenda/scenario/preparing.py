"""Copying a Scenario onto the table, and writing more of it there."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, Literal

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.script import without_scripts
from legendry.rules.adventure.shelf import our_story
from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent, SecretEvent
from legendry.rules.leyenda.legend.legend import Legend, during, legend
from legendry.rules.leyenda.scenario.laying import lay_adventure
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.scenario.scenarios import (
    Background,
    Principle,
    Scenario,
    ScenePrompt,
    on_offer,
    read_in_full,
    scenario_from,
)
from legendry.rules.model import Model
from legendry.rules.refusal import Missing, Unconfirmed, need
from legendry.rules.state import State, View
from legendry.rules.table_settings import Story
from legendry.rules.telling import Weight
from legendry.words import Filled, Text, Typed, _

PARTS = (Principle, Background, ScenePrompt, Npc)


class ScenarioPicked(PublicEvent):
    retells: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"
    title: Text
    legend: Legend

    def apply(self, state: State) -> State:
        during(state, "scenario")
        state = without_scripts(state)
        for part in [thing for thing in state if isinstance(thing, PARTS)]:
            state = state.drop(part.id)
        return state.put(self.legend).put(state.one(Story).but(title=self.title))

    def tell(self, view: View) -> str:
        return _("The Scenario: {title}", title=self.title)


class PartsWritten(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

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
    retells: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"

    part: str

    def apply(self, state: State) -> State:
        part = state.thing(self.part)
        need(isinstance(part, PARTS), _("That is not part of the Scenario."))
        if isinstance(part, Background | Npc):  # Once play begins, other things refer to these.
            during(state, "scenario")
        return state.drop(self.part)

    def tell(self, view: View) -> str:
        return _("A part of the Scenario is removed")


class EntrancesSet(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    prompt: str
    npcs: tuple[str, ...]

    def apply(self, state: State) -> State:
        npcs = tuple(state.get(Npc, id).id for id in self.npcs)
        return state.change(ScenePrompt, self.prompt, npcs=npcs)

    def tell(self, view: View) -> str:
        return _("A change to who enters with “{prompt}”", prompt=view.name(self.prompt))


def copy_scenario(turn: Turn, source: Scenario) -> Iterator[Event]:
    """Copy a Scenario onto the table under new ids, so that no later edition changes the table."""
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


def copy_adventure(
    turn: Turn, adventure: Adventure, ids: Mapping[str, str] | None = None
) -> Iterator[Event]:
    """Copy an adventure onto the table as its Scenario."""
    yield from copy_scenario(turn, scenario_from(adventure))
    yield from lay_adventure(turn, adventure, ids)


def _is_edited(state: State) -> bool:
    """Whether the table's Scenario differs from the one that it was copied from."""
    now = legend(state)
    if not (offered := on_offer(state, now.scenario)):
        return bool(now.scenario)
    source = read_in_full(offered)

    def words(parts: Iterable[Model]) -> list[object]:
        return [part.model_dump(exclude={"id", "npcs"}) for part in parts]

    texts = ("introduction", "community", "premise", "special_rules", "secrets")
    return (
        any(getattr(now, text) != getattr(source, text) for text in texts)
        or state.one(Story).title != source.name
        or tuple(one.name for one in state.all(Principle)) != source.principles
        or words([*state.all(Background), *state.all(ScenePrompt), *state.all(Npc)])
        != words([*source.backgrounds, *source.prompts, *source.npcs])
    )


class PickScenario(GmCommand):
    """Pick the Scenario to play. It asks before replacing one that has been edited."""

    scenario: str
    anyway: bool = False

    def decide(self, turn: Turn) -> Iterator[Event]:
        during(turn.state, "scenario")
        if _is_edited(turn.state) and not self.anyway:
            raise Unconfirmed(
                _("That would replace the Scenario that you have written here."), _("Replace it")
            )
        if not (source := on_offer(turn.state, self.scenario)):
            raise Missing
        if isinstance(source, Scenario):
            yield from copy_scenario(turn, source)
        else:
            yield from copy_adventure(turn, our_story(source.id))


class WritePart(GmCommand):
    """Add a Principle, Background, scene prompt or NPC to the Scenario, at any time."""

    kind: Literal["principle", "background", "prompt", "npc"]
    name: Filled
    about: Typed = ""
    wants: Typed = ""
    """What an NPC wants, which is a secret."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        id, name, about = turn.new_id(self.kind), self.name, self.about
        match self.kind:
            case "principle":
                yield PartsWritten(principles=(Principle(id=id, name=name),))
            case "background":
                lists = {"origins": (), "traits": (), "drives": (), "bonds": ()}
                background = Background.model_validate(
                    {"id": id, "name": name, "about": about, **lists}
                )
                yield PartsWritten(backgrounds=(background,))
            case "prompt":
                yield PartsWritten(prompts=(ScenePrompt(id=id, name=name, about=about),))
            case "npc":
                yield PartsWritten(npcs=(Npc(id=id, name=name, about=about, wants=self.wants),))


class RemovePart(GmCommand):
    """Remove a Principle, Background, scene prompt or NPC from the Scenario."""

    part: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield PartRemoved(part=self.part)


class SetEntrance(GmCommand):
    """Say whether an NPC enters with a scene prompt."""

    prompt: str
    npc: str
    enters: bool

    def decide(self, turn: Turn) -> Iterator[Event]:
        was = turn.state.get(ScenePrompt, self.prompt).npcs
        others = tuple(id for id in was if id != self.npc and turn.state.has(id))
        if (self.npc in was) != self.enters:
            yield EntrancesSet(
                prompt=self.prompt, npcs=(*others, self.npc) if self.enters else others
            )
