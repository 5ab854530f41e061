"""Using a move that is not rolled: it goes into the story, and spends its counter."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import Command, Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import playing
from legendry.rules.elements.heroes.counters import Counted, counter_named
from legendry.rules.elements.heroes.known_moves import KnownMove
from legendry.rules.events import Event, PublicEvent, WordsEvent
from legendry.rules.refusal import need
from legendry.rules.state import Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import Text, _, shortened

LONGEST_REMINDER = 300


class MoveUsed(PublicEvent):
    character: str
    known: str
    name: Text

    def apply(self, state: State) -> State:
        need(not state.get(KnownMove, self.known).forgotten, _("That move has been given up."))
        return state

    def tell(self, view: View) -> str:
        return _("{name} uses {move}", name=view.name(self.character), move=self.name)


class MoveQuoted(WordsEvent):
    """Reminds the table of what a move does. It is a rule, so the chronicle leaves it out."""

    weight: ClassVar[Weight] = "rules"
    text: Text

    def tell(self, view: View) -> str:
        return _("“{words}”", words=shortened(RULES.say(self.text), LONGEST_REMINDER))


class UseMove(Command):
    """Use a move that is told aloud. If it has a counter, this spends one."""

    known: str

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(state.get(KnownMove, self.known).character)

    def decide(self, turn: Turn) -> Iterator[Event]:
        known = turn.state.get(KnownMove, self.known)
        hero, move = playing(turn.state, known.character), known.move
        need(not move.rolled, _("That move is rolled."))
        yield MoveUsed(character=hero.id, known=known.id, name=move.name)
        if move.text:
            yield MoveQuoted(text=move.text)
        if counter := counter_named(turn.state, hero.id, move.counter):
            need(counter.value, _("{counter}: none to spend yet", counter=counter.name))
            yield Counted(counter=counter, change=-1)
