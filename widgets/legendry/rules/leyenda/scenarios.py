"""The shape of a Scenario and its parts, and the Scenarios that we ship."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from legendry.rules.leyenda.npcs import Npc
from legendry.rules.model import Lines, Model
from legendry.rules.overrides import Editable
from legendry.rules.refusal import Missing
from legendry.rules.state import Public, PublicThing, SecretThing
from legendry.words import Text, later

CONTENT = Path(__file__).parent / "content"

Regard = Literal["untested", "upheld", "bent", "broken"]


class Principle(PublicThing):
    name: Annotated[Public[Text], Editable(later("Principle"), needed=True)]
    regard: Public[Regard] = "untested"


class Background(PublicThing):
    name: Annotated[Public[Text], Editable(later("Background"), needed=True)]
    about: Annotated[Public[Text], Editable(later("In a line"))] = ""
    names: Annotated[Public[Lines[Text]], Editable(later("Names"))] = ()
    origins: Annotated[Public[Lines[Text]], Editable(later("Origins"))]
    traits: Annotated[Public[Lines[Text]], Editable(later("Legendary Traits"))]
    drives: Annotated[Public[Lines[Text]], Editable(later("Drives"))]
    bonds: Annotated[Public[Lines[Text]], Editable(later("Bonds"))]


class ScenePrompt(SecretThing):
    name: Annotated[Public[Text], Editable(later("Scene prompt"), needed=True)]
    about: Annotated[Public[Text], Editable(later("What to read out"), long=True)] = ""
    npcs: Public[tuple[str, ...]] = ()
    """Who enters with it."""


class Scenario(Model):
    id: str
    name: Text
    pitch: Text = ""
    """Its mood and its length, for whoever is choosing."""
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


class Pack(Model):
    scenarios: tuple[Scenario, ...]


@cache
def our_pack() -> Pack:
    return Pack.shipped(CONTENT / "scenarios.yaml")


@cache
def outline() -> Scenario:
    """An example of every part, for a Director to write over."""
    return Scenario.shipped(CONTENT / "outline.yaml")


def scenarios() -> list[Scenario]:
    return list(our_pack().scenarios)


def scenario(id: str) -> Scenario:
    for found in (*scenarios(), outline()):
        if found.id == id:
            return found
    raise Missing
