"""The Epilogue: a last scene and an Archetype for each PC, and the legend's Pattern."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import CharacterCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import choice
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.legend.legend import during, legend
from legendry.rules.leyenda.roles.chorus import ChorusCommand
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.telling import Telling
from legendry.words import Shipped, Text, Typed, _


class FinalSceneTold(PublicEvent):
    retells: ClassVar[bool] = True
    character: str
    text: Text

    def apply(self, state: State) -> State:
        during(state, "epilogue")
        return state.put(hero(state, self.character).but(final_scene=self.text))

    def tell(self, view: View) -> Telling:
        line = _("The last we see of {name}", name=view.name(self.character))
        if not self.text or hero(view, self.character).final_scene != self.text:
            return Telling("note", line, minor=True)
        return Telling("answer", str(self.text), about=self.character, question=line, typed=True)


class ArchetypeNamed(PublicEvent):
    retells: ClassVar[bool] = True
    character: str
    archetype: Text

    def apply(self, state: State) -> State:
        during(state, "epilogue")
        return state.put(hero(state, self.character).but(archetype=self.archetype))

    def tell(self, view: View) -> Telling:
        words = {"name": view.name(self.character), "archetype": self.archetype}
        if isinstance(self.archetype, Shipped):
            line = _("{name} lives on in the legend as the {archetype}", **words)
        else:
            line = _("{name} lives on in the legend as “{archetype}”", **words)
        return Telling("note", line, minor=hero(view, self.character).archetype != self.archetype)


class PatternNamed(PublicEvent):
    retells: ClassVar[bool] = True
    pattern: Text

    def apply(self, state: State) -> State:
        return state.put(during(state, "epilogue").but(pattern=self.pattern))

    def tell(self, view: View) -> Telling:
        line = _("The legend's Pattern: {pattern}", pattern=self.pattern)
        return Telling("note", line, minor=legend(view).pattern != self.pattern)


class TellFinalScene(CharacterCommand):
    text: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield FinalSceneTold(character=self.character, text=self.text.strip())


class NameArchetype(ChorusCommand):
    character: str
    archetype: str = ""
    own: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(self.own.strip() or self.archetype, _("Pick one, or write your own."))
        archetype = self.own.strip() or choice("archetypes", self.archetype)
        yield ArchetypeNamed(character=self.character, archetype=archetype)


class NamePattern(ChorusCommand):
    pattern: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield PatternNamed(pattern=choice("patterns", self.pattern))
