"""The Director's moves."""

from collections.abc import Iterator

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, WordsEvent
from legendry.rules.leyenda.book import RULES, DirectorsMove
from legendry.rules.leyenda.legend.scenes import the_scene
from legendry.rules.state import View
from legendry.rules.telling import Telling
from legendry.rules.world.ideas import offering
from legendry.words import Filled, Shipped, Text, _


class MoveMade(WordsEvent):
    """A Director's move. It is told without the move's name, which the Players have no need of."""

    move: str
    text: Text

    def tell(self, view: View) -> Telling:
        text = _("{words} What do you do?", words=self.text)
        return Telling("narration", text, typed=isinstance(self.text, str))

    @property
    def spoken(self) -> str:
        return str(self.text)


class MakeMove(GmCommand):
    """Make one of the Director's moves in the open Scene."""

    move: str
    text: Filled

    def decide(self, turn: Turn) -> Iterator[Event]:
        the_scene(turn.state)
        yield MoveMade(move=RULES.get(DirectorsMove, self.move).id, text=self.text)
        if isinstance(self.text, Shipped):
            yield offering([self.text], turn.entry)
