"""The Epilogue: a last scene and an Archetype for each PC, and the legend's Pattern."""

from collections.abc import Iterator

from legendry.rules.commands import CharacterCommand, Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.book import choice
from legendry.rules.leyenda.heroes.characters import Character, hero
from legendry.rules.leyenda.legend.legend import during, legend
from legendry.rules.leyenda.legend.superseded import SupersedableEvent, latest_words, trimmed
from legendry.rules.leyenda.roles.chorus import ChorusCommand
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.telling import Telling
from legendry.words import Shipped, Text, Typed, Words, _


class FinalSceneTold(SupersedableEvent):
    character: str
    text: Text

    @property
    def matter(self) -> str:
        return f"last scene {self.character}"

    @property
    def spoken(self) -> str:
        return str(self.text)

    def settle(self, state: State) -> State:
        during(state, "epilogue", "told")
        return state.put(hero(state, self.character).but(final_scene=self.text))

    def wording(self, view: View) -> Telling:
        line = _("The last we see of {name}", name=view.name(self.character))
        if not self.text or hero(view, self.character).final_scene != self.text:
            return Telling("note", line, minor=True)
        return Telling("answer", str(self.text), about=self.character, question=line, typed=True)


class ArchetypeNamed(SupersedableEvent):
    character: str
    archetype: Text

    @property
    def matter(self) -> str:
        return f"archetype {self.character}"

    def settle(self, state: State) -> State:
        during(state, "epilogue")
        return state.put(hero(state, self.character).but(archetype=self.archetype))

    def wording(self, view: View) -> Telling:
        words = {"name": view.name(self.character), "archetype": self.archetype}
        if isinstance(self.archetype, Shipped):
            line = _("{name} lives on in the legend as the {archetype}", **words)
        else:
            line = _("{name} lives on in the legend as “{archetype}”", **words)
        return Telling("note", line, minor=hero(view, self.character).archetype != self.archetype)


class PatternNamed(SupersedableEvent):
    pattern: Text

    @property
    def matter(self) -> str:
        return "pattern"

    def settle(self, state: State) -> State:
        return state.put(during(state, "epilogue").but(pattern=self.pattern))

    def wording(self, view: View) -> Telling:
        line = _("The legend's Pattern: {pattern}", pattern=self.pattern)
        return Telling("note", line, minor=legend(view).pattern != self.pattern)


def final_scene_of(state: State, character: Character) -> Text:
    return latest_words(state, f"last scene {character.id}", character.final_scene or "")


class TellFinalScene(CharacterCommand):
    """Tell a hero's last scene. With no text, it was told aloud."""

    text: Words = ""
    correcting: bool = False
    """Replace the scene that was told, which is allowed even once the legend has ended."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        character, text = hero(turn.state, self.character), trimmed(self.text)
        first = character.final_scene is None
        need(first or self.correcting, _("That last scene has been told already."))
        if first or str(text) != str(final_scene_of(turn.state, character)):
            yield FinalSceneTold(character=character.id, text=text, entry=turn.entry)


class NameArchetype(ChorusCommand):
    """Name the Archetype that a hero is remembered as."""

    character: str
    archetype: str = ""
    own: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(self.own.strip() or self.archetype, _("Pick one, or write your own."))
        archetype = self.own.strip() or choice("archetypes", self.archetype)
        if archetype != hero(turn.state, self.character).archetype:
            yield ArchetypeNamed(character=self.character, archetype=archetype, entry=turn.entry)


class NamePattern(ChorusCommand):
    """Name the Pattern that the legend followed."""

    pattern: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        if (pattern := choice("patterns", self.pattern)) != legend(turn.state).pattern:
            yield PatternNamed(pattern=pattern, entry=turn.entry)
