"""A hero who comes from another legend, with their Background."""

from collections.abc import Iterator
from typing import Self

from legendry.rules.character_import import ImportCharacter
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.book import ABILITIES
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.creation import CharacterBegun, CharacterFinished
from legendry.rules.leyenda.scenario.preparing import PartsWritten
from legendry.rules.leyenda.scenario.scenarios import Background
from legendry.rules.refusal import need
from legendry.rules.state import State
from legendry.words import _

CARRIED = ("name", "pronouns", "origin", "trait", "drive", "dice", "guided")


class BringHero(ImportCharacter):
    """Bring in a hero from another legend, with their Background."""

    hero: Character
    background: Background

    @classmethod
    def from_character(cls, state: State, character: str) -> Self:
        hero = state.get(Character, character)
        carried = {name: getattr(hero, name) for name in ("id", "background", *CARRIED)}
        return cls(hero=Character(**carried), background=state.get(Background, hero.background))

    def arrival(self, turn: Turn, id: str) -> Iterator[Event]:
        need(set(self.hero.dice) == set(ABILITIES), _("That is not one of the choices."))
        namesakes = (one for one in turn.state.all(Background) if one.name == self.background.name)
        if not (background := next(namesakes, None)):
            background = self.background.but(id=turn.new_id("background"), dice=None)
            yield PartsWritten(backgrounds=(background,))
        carried = {name: getattr(self.hero, name) for name in CARRIED}
        yield CharacterBegun(character=Character(id=id, background=background.id, **carried))
        yield CharacterFinished(character=id)
