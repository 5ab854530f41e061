"""Fortune turns aside a Tag before it lands."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import Command, Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.world.tags import Threat, land_tag
from legendry.rules.events import Event, PublicEvent, WordsEvent
from legendry.rules.model import Count
from legendry.rules.refusal import need
from legendry.rules.state import Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import Text, _


class ThreatMet(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    threat: str

    def apply(self, state: State) -> State:
        return state.drop(self.threat)


class FortuneSpent(PublicEvent):
    character: str
    amount: Count
    tag: Text

    def apply(self, state: State) -> State:
        character = state.get(Character, self.character)
        need(
            character.fortune >= self.amount, _("{name} has no Fortune left.", name=character.name)
        )
        return state.put(character.but(fortune=character.fortune - self.amount))

    def tell(self, view: View) -> str:
        name = view.name(self.character)
        return _("{name} spends Fortune and escapes “{tag}”", name=name, tag=self.tag)


class TagAverted(WordsEvent):
    """A hero spent Fortune against another hero's roll, so that roll's line now says so."""

    weight: ClassVar[Weight] = "rules"
    roll: str
    character: str

    def tell(self, view: View) -> str:
        return _("Fortune keeps it from leaving a mark on {name}", name=view.name(self.character))

    @property
    def roll_id(self) -> str:
        return self.roll


class MeetThreat(Command):
    """Take a Tag that is about to land, or spend Fortune to escape it."""

    threat: str
    spend: bool

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(state.get(Threat, self.threat).character)

    def decide(self, turn: Turn) -> Iterator[Event]:
        threat = turn.state.get(Threat, self.threat)
        turn.follows(threat.entry)
        yield ThreatMet(threat=threat.id)
        if self.spend:
            cost = RULES.number("fortune", "cost")
            yield FortuneSpent(character=threat.character, amount=cost, tag=threat.text)
            if threat.roll:
                yield TagAverted(roll=threat.roll, character=threat.character)
        else:
            yield from land_tag(turn, threat.character, threat.text)
