"""The three rounds of introductions, whose last makes the first Oaths and Respect."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import CharacterCommand, GmCommand, Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.sessions import SessionStarted
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.ties.oaths import oath_sworn
from legendry.rules.elements.ties.respect import earn_respect
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Count
from legendry.rules.refusal import Unconfirmed, need
from legendry.rules.state import Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import Words, _, is_blank


def newcomers(state: State) -> list[Character]:
    return [character for character in party(state) if character.stage == "introducing"]


def _unanswered(state: State) -> list[str]:
    """A hero's id for each Backstory question that they have yet to answer.

    A question that repeats needs no answer, once the hero has answered any.
    """
    return [
        pc.id
        for pc in newcomers(state)
        for place, tie in enumerate(pc.playbook.backstory)
        if place not in pc.answered and not (tie.repeats and pc.answered)
    ]


class RoundBegun(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    round: int

    def apply(self, state: State) -> State:
        need(campaign(state).round == self.round - 1, _("The rounds go in order."))
        return state.put(campaign(state).but(round=self.round))

    def tell(self, view: View) -> str:
        return _("Introductions, round {number}", number=self.round)


class BackstoryAnswered(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    character: str
    tie: int

    def apply(self, state: State) -> State:
        character = state.get(Character, self.character)
        return state.put(character.but(answered=(*character.answered, self.tie)))


class Introduced(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

    character: str

    def apply(self, state: State) -> State:
        character = state.get(Character, self.character)
        need(character.stage == "introducing", _("They are not being introduced just now."))
        return state.put(character.but(stage="ready"))

    def tell(self, view: View) -> str:
        return _("{name} has been introduced", name=view.name(self.character))


class BeginningCommand(GmCommand):
    """A step towards the first session, which the host takes where Legendry runs the game."""

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_gm or (seat.is_host and chair_of(state) is not None)


class NextRound(BeginningCommand):
    """Begin the next round of introductions or, after the last, the first session."""

    anyway: bool = False
    """Go on even though some Backstory is unanswered."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        now = campaign(turn.state)
        need(not now.session, _("The introductions are over."))
        need(party(turn.state), _("Make a character first."))
        if now.round < len(RULES["introductions"].choices):
            yield RoundBegun(round=now.round + 1)
        else:
            if (
                names := turn.state.names(dict.fromkeys(_unanswered(turn.state)))
            ) and not self.anyway:
                reason = _("Backstory is still unanswered for {names}.", names=names)
                raise Unconfirmed(reason, _("Start without it"))
            yield SessionStarted(number=1)
            yield from (Introduced(character=pc.id) for pc in newcomers(turn.state))


class AnswerBackstory(CharacterCommand):
    """Answer one of a playbook's Backstory questions, which makes an Oath or Respect."""

    tie: Count
    other: str
    text: Words = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        pc = turn.state.get(Character, self.character)
        need(pc.stage == "introducing", _("They are not being introduced just now."))
        need(self.tie < len(pc.playbook.backstory), _("The playbook does not ask that."))
        tie = pc.playbook.backstory[self.tie]
        need(tie.repeats or self.tie not in pc.answered, _("That has been answered already."))
        if tie.kind == "oath":
            need(not is_blank(self.text), _("Something that this needs was left empty."))
            yield oath_sworn(turn, pc.id, self.other, self.text)
        elif tie.kind == "respects":
            yield from earn_respect(turn.state, pc.id, self.other)
        else:
            yield from earn_respect(turn.state, self.other, pc.id)
        yield BackstoryAnswered(character=pc.id, tie=self.tie)


class FinishIntroduction(CharacterCommand):
    """Finish introducing a hero who joins late, and takes all three rounds at once."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield Introduced(character=self.character)
