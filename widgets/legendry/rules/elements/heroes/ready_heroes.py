"""Finishing a new character at a stroke, as their playbook's ready-made hero."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from legendry.rules.adventure.adventure import Hero
from legendry.rules.character_creation import unfinished
from legendry.rules.commands import CharacterCommand, Turn
from legendry.rules.elements.heroes.characters import STEPS, Character
from legendry.rules.elements.heroes.creation import CharacterFinished, CharacterShaped
from legendry.rules.elements.heroes.known_moves import learn
from legendry.rules.events import Event
from legendry.rules.names import suggested_names
from legendry.rules.refusal import Refusal
from legendry.rules.state import DISPLAY, State
from legendry.rules.world.appearance import Appearance, AppearanceSet, appearance_of
from legendry.words import Shipped, Text, _


class ReadyHero(NamedTuple):
    hero: Hero
    name: Text
    """The hero's own name, or another if someone at the table has it."""
    portrait: dict[str, str]
    """The parts of their face. It is empty if someone else has that face, so one is drawn anew."""


def sheet_of(hero: Hero, example: Character) -> dict[str, Any]:
    """What a ready-made hero puts on a sheet. Whatever they leave out stays as in the example."""
    arrays = example.playbook.stats
    return {
        "name": hero.name,
        "pronouns": hero.pronouns,
        "look": hero.look or example.look,
        "chakras": hero.chakras or example.chakras,
        "gear": hero.gear or example.gear,
        "stats": arrays[hero.array] if hero.array < len(arrays) else example.stats,
    }


def ready_hero(state: State, character: Character) -> ReadyHero | None:
    """The ready-made hero that a character can become. Only our own playbooks have one."""
    from legendry.rules.elements.heroes.showcase import showcase  # Imported late, to start sooner.

    book = character.playbook
    shown = showcase().get(book.id) if isinstance(book.name, Shipped) else None
    if not (shown and set(shown.hero.moves) <= {move.id for move in book.moves}):
        return None  # An older edition of the playbook may lack the hero's moves.
    others = [
        thing
        for thing in state
        if thing.pictured == "face" and thing.id != character.id and state.shows(thing.id, DISPLAY)
    ]
    taken = {thing.called(state).casefold() for thing in others}
    names = (shown.hero.name, character.name, *book.names, *suggested_names(state, "elements"))
    name = next((one for one in names if str(one).casefold() not in taken), character.name)
    looks = (appearance_of(state, thing.id) for thing in others)
    worn = name != shown.hero.name or any(one and one.chosen == shown.portrait for one in looks)
    return ReadyHero(shown.hero, name, {} if worn else shown.portrait)


class PlayReadyHero(CharacterCommand):
    """Finish a new character as their playbook's ready-made hero."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        character = unfinished(turn.state, Character, self.character)
        ready = ready_hero(turn.state, character)
        if ready is None:
            raise Refusal(_("That playbook has no ready-made hero."))
        id, book, hero = character.id, character.playbook, ready.hero
        sheet = sheet_of(hero.but(name=ready.name), character)
        yield CharacterShaped(
            character=id, stage=STEPS[0], fortune=book.fortune, max_fortune=book.fortune, **sheet
        )
        if ready.portrait and not appearance_of(turn.state, id):
            look = Appearance(id=f"art-{id}", owner=id, chosen=ready.portrait)
            yield AppearanceSet(appearance=look)
        yield CharacterFinished(character=id)
        for move in hero.moves:
            yield from learn(turn, id, move)
