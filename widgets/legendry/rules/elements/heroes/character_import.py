"""A hero who comes from another table, with their moves and counters."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field

from legendry.rules.character_import import ImportCharacter
from legendry.rules.commands import Turn
from legendry.rules.elements.book import STATS
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.counters import Counter, CounterAdded
from legendry.rules.elements.heroes.creation import CharacterBegun, CharacterFinished
from legendry.rules.elements.heroes.known_moves import KnownMove, MoveLearned, known_moves
from legendry.rules.events import Event
from legendry.rules.refusal import need
from legendry.rules.state import State
from legendry.words import _


class BringHero(ImportCharacter):
    """Bring in a hero from another campaign, with their moves and counters."""

    hero: Character
    moves: Annotated[tuple[KnownMove, ...], Field(max_length=200)] = ()
    counters: Annotated[tuple[Counter, ...], Field(max_length=200)] = ()

    @classmethod
    def from_character(cls, state: State, character: str) -> Self:
        counters = tuple(one for one in state.all(Counter) if one.character == character)
        return cls(
            hero=state.get(Character, character),
            moves=(*known_moves(state, character),),
            counters=counters,
        )

    def arrival(self, turn: Turn, id: str) -> Iterator[Event]:
        moves = (*(known.move for known in self.moves), *self.hero.playbook.moves)
        sound = all(move.stat in (None, *STATS) and not move.against_pc for move in moves)
        need(sound and set(self.hero.stats) == set(STATS), _("There is no such stat."))
        fresh = {"id": id, "stage": "moves", "presence": "present", "answered": ()}
        yield CharacterBegun(character=self.hero.but(**fresh, fortune=self.hero.max_fortune))
        for known in self.moves:
            new = turn.new_id("move")
            move = known.move.but(id=new) if known.move.id == known.id else known.move
            yield MoveLearned(known=known.but(id=new, character=id, move=move))
        for counter in self.counters:
            yield CounterAdded(counter=counter.but(id=turn.new_id("counter"), character=id))
        yield CharacterFinished(character=id)
