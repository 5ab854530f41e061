"""Starting and ending an evening's play."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.decisions import Decision
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.decisions import decisions
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.rolls import Roll, need_no_pending_help, pending_helps
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import Unconfirmed, need
from legendry.rules.state import DISPLAY, State, View
from legendry.rules.talk import PreviouslyTold
from legendry.rules.telling import Telling, Weight
from legendry.words import Words, _, ngettext


class SessionStarted(PublicEvent):
    opens_evening: ClassVar[bool] = True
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
        title = _("Session {number}", number=self.number)
        return Telling("chapter", "", title, begins_play=self.number == 1)


class SessionEnded(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    closes_evening: ClassVar[bool] = True
    number: int
    entry: int
    """The entry that holds this event."""

    def apply(self, state: State) -> State:
        need(campaign(state).in_session, _("No session is under way."))
        return state.put(campaign(state).but(in_session=False, last_ended=self.entry))

    def tell(self, view: View) -> str:
        return _("Session {number} ends", number=self.number)


class StartSession(GmCommand):
    """Start the next session, which restores every hero's Fortune."""

    previously: Words = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(campaign(turn.state).session, _("The introductions come first."))
        yield SessionStarted(number=campaign(turn.state).session + 1)
        if self.previously:
            yield PreviouslyTold(text=self.previously)


class LetGo(PublicEvent):
    """Rolls, threats and questions end with nothing more coming of them."""

    weight: ClassVar[Weight] = "bookkeeping"
    things: tuple[str, ...]

    def apply(self, state: State) -> State:
        for id in self.things:
            if roll := state.find(Roll, id):
                need_no_pending_help(state, roll)
            state = state.drop(id) if state.has(id) else state
        return state

    def tell(self, view: View) -> str:
        return _("Unanswered cards from an earlier session are dropped")


def _left_over(state: State) -> list[Decision]:
    """The Decisions that have been open through the whole of this session."""

    def is_stale(decision: Decision) -> bool:
        thing = state.thing(decision.about)
        awaited = isinstance(thing, Roll) and pending_helps(state, thing)
        return dict(thing)["entry"] < campaign(state).last_ended and not awaited

    return [*filter(is_stale, decisions(state.seen_by(DISPLAY)))]


class EndSession(GmCommand):
    """End the session.

    Whatever is open waits for the next one. Whatever has waited through a whole session is dropped,
    after asking, so that a long campaign does not pile up unanswered cards.
    """

    anyway: bool = False

    def decide(self, turn: Turn) -> Iterator[Event]:
        now = campaign(turn.state)
        if now.in_session and (stale := _left_over(turn.state)):
            if not self.anyway:
                reason = ngettext(
                    "{count} card from an earlier session is still unanswered: {question}",
                    "{count} cards from earlier sessions are still unanswered, such as: {question}",
                    len(stale),
                    question=stale[0].asks,
                )
                raise Unconfirmed(reason, _("End the session without answering"))
            yield LetGo(things=tuple(decision.about for decision in stale))
        yield SessionEnded(number=now.session, entry=turn.entry)
