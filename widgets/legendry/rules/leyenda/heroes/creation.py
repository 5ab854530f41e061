"""Making a character a step at a time, and Bonds once everyone exists."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal

from pydantic import Field

from legendry.rules.chair.chair import chair_of
from legendry.rules.character_creation import unfinished
from legendry.rules.commands import CharacterCommand, Command, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import ABILITIES, ABILITY_DICE
from legendry.rules.leyenda.heroes.characters import (
    LINES,
    STEPS,
    Character,
    MakingStep,
    SheetLine,
    hero,
    party,
    person,
)
from legendry.rules.leyenda.legend.legend import Phase, during
from legendry.rules.leyenda.scenario.scenarios import Background
from legendry.rules.model import Blankable, Sides
from legendry.rules.names import suggested_names
from legendry.rules.refusal import need
from legendry.rules.seats import PLAYER, seat_character, unseat_character
from legendry.rules.state import Seat, State, View
from legendry.rules.telling import Weight
from legendry.rules.world.pronouns import read_pronouns
from legendry.words import Filled, Text, Typed, Words, _, is_blank

JOINING: tuple[Phase, ...] = ("introduction", "bonds", "act", "interlude")


def options_for(background: Background, line: SheetLine) -> tuple[Text, ...]:
    lists = {"origin": background.origins, "trait": background.traits, "drive": background.drives}
    return lists[line]


def likely_option(state: State, character: Character, line: SheetLine | Literal["bond"]) -> int:
    """The option to start from: one that the fewest others have, so that no two heroes match."""
    background = state.get(Background, character.background)
    offered = background.bonds if line == "bond" else options_for(background, line)
    if not offered:
        return 0
    taken = [getattr(one, line) for one in state.all(Character) if one.id != character.id]
    alike = [one.id for one in state.all(Character) if one.background == background.id]
    # Each line steps at its own pace, so heroes still differ once the options have run out.
    rounds, place = divmod(alike.index(character.id), len(offered))
    first = place + rounds * (*LINES, "bond").index(line)
    turned = [(first + step) % len(offered) for step in range(len(offered))]
    return min(turned, key=lambda option: taken.count(offered[option]))


def _likely_dice(state: State, background: Background) -> dict[str, int]:
    """The dice to start from: the Background's own, rotated so that its heroes differ."""
    dice = background.dice or dict(zip(ABILITIES, ABILITY_DICE, strict=True))
    sizes = list(dice.values())
    turned = [dict(zip(dice, sizes[n:] + sizes[:n], strict=True)) for n in range(len(sizes))]
    taken = [one.dice for one in state.all(Character) if one.background == background.id]
    return min(turned, key=taken.count)


def own_or_picked(
    options: Sequence[Text], option: int | None, own: Text, otherwise: Text = ""
) -> Text:
    """A person's own words if they typed any, or else the option that they ticked."""
    if not is_blank(own):
        return own
    return options[option] if option is not None and 0 <= option < len(options) else otherwise


class CharacterBegun(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    character: Character

    def apply(self, state: State) -> State:
        during(state, *JOINING)
        state.get(Background, self.character.background)
        return state.add(self.character)

    def tell(self, view: View) -> str:
        return _("A new character is begun: {name}", name=view.name(self.character.background))


class CharacterShaped(PublicEvent):
    retells: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"

    was: Character
    character: Character

    def apply(self, state: State) -> State:
        need(
            unfinished(state, Character, self.was.id) == self.was, _("That character has changed.")
        )
        return state.put(self.character)

    def tell(self, view: View) -> str:
        return _("A step in making {name}", name=view.name(self.character.id))


class CharacterFinished(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    character: str

    def apply(self, state: State) -> State:
        return state.put(unfinished(state, Character, self.character).but(stage="made"))

    def tell(self, view: View) -> str:
        return _("{name} enters the legend", name=view.name(self.character))


class CharacterDiscarded(PublicEvent):
    retells: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"
    character: str

    def apply(self, state: State) -> State:
        return unseat_character(
            state.drop(unfinished(state, Character, self.character).id), self.character
        )

    def tell(self, view: View) -> str:
        return _("An unfinished character is set aside")


def may_bond_with_an_npc(state: State) -> bool:
    """It is our house rule for a hero who plays alone, and so has no other PC."""
    return bool(chair_of(state)) and not party(state)[1:]


class Bonded(PublicEvent):
    character: str
    other: str
    text: Text

    def apply(self, state: State) -> State:
        find = person if may_bond_with_an_npc(state) else hero
        other = find(state, self.other)
        return state.put(hero(state, self.character).but(bond=self.text, bond_with=other.id))

    def tell(self, view: View) -> str:
        name, other = view.name(self.character), view.name(self.other)
        return _("{name}'s Bond with {other}: {bond}", name=name, other=other, bond=self.text)


def one_of_each(character: Character) -> bool:
    return sorted(character.dice.values()) == sorted(ABILITY_DICE)


class BeginCharacter(Command):
    """Begin making a character from a Background."""

    background: str

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.holds(PLAYER)

    def decide(self, turn: Turn) -> Iterator[Event]:
        background = turn.state.get(Background, self.background)
        taken = {str(other.name) for other in turn.state.all(Character)}
        names = (*background.names, *suggested_names(turn.state, turn.game))
        character = Character(
            id=turn.new_id("pc"),
            name=next((n for n in names if str(n) not in taken), background.name),
            background=background.id,
            dice=_likely_dice(turn.state, background),
        )
        yield CharacterBegun(character=character)
        yield from seat_character(turn, character.id)


class ShapeCharacter(CharacterCommand):
    """Answer the step that a new character is on, and go to the next step or back to the last."""

    name: Filled | None = None
    pronouns: Typed | None = None
    option: Blankable[int] = None
    own: Words = ""
    dice: dict[str, Sides] = Field(default_factory=dict)
    back: bool = False
    stay: bool = False
    """Keep what is chosen so far, and stay on this step."""
    step: MakingStep | None = None
    """The step that it answers, so that a late or second tap does not settle the next."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        was = character = unfinished(turn.state, Character, self.character)
        need(self.step in (None, was.stage), _("That character is at another step now."))
        if self.name and str(self.name) != str(was.name):
            character = character.but(name=self.name)
        if self.pronouns is not None:
            character = character.but(pronouns=read_pronouns(self.pronouns))
        if was.stage in ("dice", "made"):
            dice = {ability: self.dice.get(ability, sides) for ability, sides in was.dice.items()}
            character = character.but(dice=dice)
        else:
            options = options_for(turn.state.get(Background, was.background), was.stage)
            text = own_or_picked(options, self.option, self.own, getattr(was, was.stage))
            need(text or self.back, _("Pick one, or write your own."))
            character = character.but(**{was.stage: text})
        place = max(0, STEPS.index(was.stage) + (0 if self.stay else -1 if self.back else 1))
        stage = STEPS[min(place, len(STEPS) - 1)]
        yield CharacterShaped(was=was, character=character.but(stage=stage))
        if place == len(STEPS):
            yield CharacterFinished(character=was.id)


class DiscardCharacter(CharacterCommand):
    """Discard a character who is still being made."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield CharacterDiscarded(character=self.character)


class FormBond(CharacterCommand):
    """Give a hero their Bond with another."""

    other_character: str
    option: Blankable[int] = None
    own: Words = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        character = hero(turn.state, self.character)
        need(self.other_character != character.id, _("A Bond is with another player's hero."))
        need(
            turn.seat.is_gm or not character.bond_with,
            _("Once a Bond is made, only the Director can change it."),
        )
        text = own_or_picked(
            turn.state.get(Background, character.background).bonds, self.option, self.own
        )
        need(text, _("Pick one, or write your own."))
        yield Bonded(character=character.id, other=self.other_character, text=text)
