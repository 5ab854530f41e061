"""Player characters."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from legendry.rules.character_creation import PlayerCharacter
from legendry.rules.commands import CharacterCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.model import Model, Sides
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.state import Public, State, View
from legendry.rules.telling import Weight
from legendry.rules.world.pronouns import Person, pronouns_of
from legendry.words import Text, _, later

SheetLine = Literal["origin", "trait", "drive"]
LINES: dict[SheetLine, str] = {"origin": "origin", "trait": "legendary-trait", "drive": "drive"}
"""The sentences on a sheet that can be rewritten, each with its rule entry."""
MakingStep = SheetLine | Literal["dice"]
STEPS: tuple[MakingStep, ...] = (*LINES, "dice")


class Former(Model):
    """A line of a sheet as it read before it was rewritten, in the Interlude after `act`."""

    line: SheetLine
    text: Text
    act: int


class Habit(Model):
    """How a character last Tested, which is how their next Test starts out."""

    ability: str
    intent_class: str


class Character(PlayerCharacter, Person):
    name: Annotated[Public[Text], Editable(later("Name"), by_player=True, needed=True)]
    background: Public[str]
    origin: Annotated[Public[Text], Editable(later("Origin"))] = ""
    trait: Annotated[Public[Text], Editable(later("Legendary Trait"))] = ""
    drive: Annotated[Public[Text], Editable(later("Drive"))] = ""
    bond: Annotated[Public[Text], Editable(later("Bond"))] = ""
    bond_with: Public[str | None] = None
    dice: Annotated[Public[dict[str, Sides]], Editable(later("Sides of the {name} die"))]
    strikes: Public[dict[str, int]] = Field(default_factory=dict)
    insights: Public[dict[str, int]] = Field(default_factory=dict)
    stage: Public[MakingStep | Literal["made"]] = "origin"
    guided: Public[bool] = False
    """Whether their Player is shown Tests a step at a time."""
    habit: Public[Habit | None] = None
    last_act: Public[int] = 0
    """The latest Act in which they did something."""
    last_rest: Public[int] = 0
    """The latest Act after which they healed a Strike by resting."""
    formerly: Public[tuple[Former, ...]] = ()
    proposed_trait: Public[Text] = ""
    final_scene: Public[Text | None] = None
    """Their last scene in the Epilogue. None until it is told, and "" if it was only told aloud."""
    archetype: Public[Text] = ""

    @property
    def made(self) -> bool:
        return self.stage == "made"

    def looks_like(self) -> tuple[Text, ...]:
        return self.name, self.origin

    def summary(self) -> str:
        dice = ", ".join(f"{RULES.name(id)} d{sides}" for id, sides in self.dice.items())
        strikes, insights = sum(self.strikes.values()), sum(self.insights.values())
        return f"{self.name}, {dice}, Strikes {strikes}, Insights {insights}"


def party(state: State) -> list[Character]:
    return [character for character in state.all(Character) if character.made]


def hero(state: State, id: str | None) -> Character:
    """The character with this id. Refuses if they are still being made."""
    character = state.get(Character, id)
    need(character.made, _("{name} is still being made.", name=character.name))
    return character


def person(state: State, id: str | None) -> Character | Npc:
    """A PC, or an NPC whom the Players have met."""
    npc = state.find(Npc, id)
    need(
        not (npc and npc.hidden),
        _("The Players have not met {pronouns:her|him|them} yet.", pronouns=pronouns_of(state, id)),
    )
    return npc or hero(state, id)


class GuidanceSet(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

    character: str
    guided: bool

    def apply(self, state: State) -> State:
        return state.change(Character, self.character, guided=self.guided)

    def tell(self, view: View) -> str:
        return _("{name} changes how Tests are shown", name=view.name(self.character))


class SetGuidance(CharacterCommand):
    """Choose whether a Player is shown Tests a step at a time."""

    guided: bool

    def decide(self, turn: Turn) -> Iterator[Event]:
        if hero(turn.state, self.character).guided != self.guided:
            yield GuidanceSet(character=self.character, guided=self.guided)
