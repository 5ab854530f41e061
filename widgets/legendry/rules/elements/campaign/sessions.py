"""Starting and ending an evening's play."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.talk import PreviouslyTold
from legendry.rules.telling import Telling, Weight
from legendry.words import Words, _


class SessionStarted(PublicEvent):
    number: int

    def apply(self, state: State) -> State:
        now = campaign(state)
        need(
            not now.in_session and now.session == self.number - 1,
            _("This session has started already."),
        )
        for character in state.all(Character):
            state = state.put(character.but(fortune=character.max_fortune))
        return state.put(now.but(session=self.number, in_session=True))

    def tell(self, view: View) -> Telling:
        return Telling("chapter", "", _("Evening {number}", number=self.number))


class SessionEnded(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    number: int

    def apply(self, state: State) -> State:
        need(campaign(state).in_session, _("No session is under way."))
        return state.put(campaign(state).but(in_session=False))

    def tell(self, view: View) -> str:
        return _("Session {number} ends", number=self.number)


class StartSession(GmCommand):
    previously: Words = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(campaign(turn.state).session, _("The introductions come first."))
        yield SessionStarted(number=campaign(turn.state).session + 1)
        if self.previously:
            yield PreviouslyTold(text=self.previously)


class EndSession(GmCommand):
    def decide(self, turn: Turn) -> Iterator[Event]:
        yield SessionEnded(number=campaign(turn.state).session)
