"""The shape of a Scenario and its parts, and the Scenarios that we ship."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from legendry.rules.adventure.adventure import Adventure, Blurb, Member
from legendry.rules.adventure.scenes import Scene
from legendry.rules.adventure.shelf import our_story, stories_for
from legendry.rules.events import SecretEvent
from legendry.rules.inventing.backgrounds import BACKGROUNDS
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.model import Lines
from legendry.rules.overrides import Editable
from legendry.rules.shelf import Item, PackAdded, Passage, Shelved, not_replaced_by, passage
from legendry.rules.state import Public, PublicThing, SecretThing, State
from legendry.words import Text, _, later, listed, ngettext

CONTENT = Path(__file__).parents[1] / "content"

Regard = Literal["untested", "upheld", "bent", "broken"]


class Principle(PublicThing):
    name: Annotated[Public[Text], Editable(later("Principle"), needed=True)]
    regard: Public[Regard] = "untested"


class Background(PublicThing):
    name: Annotated[Public[Text], Editable(later("Background"), needed=True)]
    about: Annotated[Public[Text], Editable(later("Short description"))] = ""
    names: Annotated[Public[Lines[Text]], Editable(later("Names"))] = ()
    origins: Annotated[Public[Lines[Text]], Editable(later("Origins"))]
    traits: Annotated[Public[Lines[Text]], Editable(later("Legendary Traits"))]
    drives: Annotated[Public[Lines[Text]], Editable(later("Drives"))]
    bonds: Annotated[Public[Lines[Text]], Editable(later("Bonds"))]
    dice: Public[dict[str, int] | None] = None
    """The sides of each Ability's die for a new character to start from."""

    def passage(self, source: Text = "") -> Passage:
        return passage(
            self.name,
            self.about,
            (_("Names"), self.names),
            (_("Origins"), self.origins),
            (_("Legendary Traits"), self.traits),
            (_("Drives"), self.drives),
            (_("Bonds"), self.bonds),
            source=source,
        )


class ScenePrompt(SecretThing):
    name: Annotated[Public[Text], Editable(later("Scene prompt"), needed=True)]
    about: Annotated[Public[Text], Editable(later("What to read out"), long=True)] = ""
    npcs: Public[tuple[str, ...]] = ()
    """The ids of the NPCs who enter when it is opened."""


class Scenario(Item):
    pitch: Text = ""
    """The Scenario's mood and length, for whoever is choosing one."""
    introduction: Text
    community: Text
    principles: tuple[Text, ...]
    premise: Text
    backgrounds: tuple[Background, ...]
    prompts: tuple[ScenePrompt, ...] = ()
    npcs: tuple[Npc, ...] = ()
    special_rules: Text = ""
    secrets: Text = ""
    """Notes for the Director alone."""

    def gist(self) -> str:
        parts = [
            ngettext("{count} Background", "{count} Backgrounds", len(self.backgrounds)),
            ngettext("{count} scene prompt", "{count} scene prompts", len(self.prompts)),
            ngettext("{count} NPC", "{count} NPCs", len(self.npcs)),
        ]
        return _("A Scenario with {parts}", parts=listed(parts))

    def passages(self) -> Iterator[Passage]:
        yield passage(
            self.name,
            self.introduction,
            (_("The community"), [self.community]),
            (RULES.name("principles"), self.principles),
            (_("Premise"), [self.premise]),
            (_("Special Rules"), [self.special_rules]),
        )
        yield from (one.passage(self.name) for one in self.backgrounds)


class PackedScenario(Shelved, SecretThing):
    item: Public[Scenario]


class ScenariosAdded(PackAdded, SecretEvent):
    items: tuple[Scenario, ...]

    def shelved(self) -> type[Shelved]:
        return PackedScenario


@cache
def outline() -> Scenario:
    """An example of every part, for a Director to write over."""
    return Scenario.shipped(CONTENT / "outline.yaml")


def setting_of(adventure: Adventure, scene: Scene) -> Member | None:
    return next((place for place in adventure.places if place.id == scene.place), None)


def prompt_for(adventure: Adventure, scene: Scene) -> ScenePrompt:
    """A scene as a prompt, which still has the adventure's ids."""
    place = setting_of(adventure, scene)
    about = scene.opening or (place.about if place else "")
    return ScenePrompt(id=scene.id, name=scene.name, about=about, npcs=scene.here)


def scenario_from(adventure: Adventure) -> Scenario:
    """The Scenario that an adventure makes. Stock parts fill in whatever it lacks of one."""
    usual = outline()
    backgrounds = (Background(**dict(one)) for one in adventure.backgrounds or BACKGROUNDS)
    return Scenario(
        id=adventure.id,
        name=adventure.name,
        pitch=adventure.pitch,
        introduction=adventure.introduction or adventure.pitch,
        community=adventure.community or usual.community,
        principles=tuple(one.name for one in adventure.principles) or usual.principles,
        premise=adventure.premise or usual.premise,
        backgrounds=tuple(backgrounds),
        prompts=tuple(prompt_for(adventure, scene) for scene in adventure.scenes),
        npcs=tuple(
            Npc(id=one.id, name=one.name, about=one.about, notes=one.secret).but(
                pronouns=one.pronouns, wants=one.wants, important=one.important
            )
            for one in adventure.people
        ),
        special_rules=adventure.special_rules,
        secrets=adventure.secret,
    )


@cache
def our_scenario(id: str) -> Scenario:
    return scenario_from(our_story(id))


def scenarios(state: State) -> list[Scenario | Blurb]:
    """The Scenarios on offer: from the table's packs, then ours, which this leaves unread.

    A pack's Scenario replaces one of ours that has the same name.
    """
    packed = [thing.item for thing in state.all(PackedScenario)]
    return [*packed, *not_replaced_by(packed, stories_for("leyenda"))]


def on_offer(state: State, id: str | None) -> Scenario | Blurb | None:
    return next((one for one in (*scenarios(state), outline()) if one.id == id), None)


def read_in_full(offered: Scenario | Blurb) -> Scenario:
    return offered if isinstance(offered, Scenario) else our_scenario(offered.id)
