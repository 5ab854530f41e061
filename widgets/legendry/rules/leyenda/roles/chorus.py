"""The Chorus: who holds the role, what it says, and how it regards the Principles."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import Command, GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import RULES, choice
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.superseded import SupersedableEvent
from legendry.rules.leyenda.roles.questions import ChorusQuestion, QuestionClosed
from legendry.rules.leyenda.scenario.scenarios import Principle, Regard
from legendry.rules.model import Blankable
from legendry.rules.refusal import need
from legendry.rules.seats import PLAYER, SeatAdded, seat_name
from legendry.rules.state import Public, PublicThing, Seat, State, View
from legendry.rules.talk import Speech
from legendry.rules.telling import Telling, Weight
from legendry.rules.world.ideas import offering
from legendry.words import Filled, Shipped, Text, Typed, Words, _

CHORUS = "chorus"
FIRST_SEAT = "seat-chorus"
"""The seat that every table keeps for its Chorus, whether or not anyone takes it."""


class Chorus(PublicThing):
    id: Public[str] = "the-chorus"
    variation: Public[str] = "crowd"
    name: Public[Text] = ""
    """The name of the one person or the scholar that it speaks as."""
    spoken: Public[int] = 0
    held: Public[bool] = False
    """True once someone who holds the role has spoken in it."""


def chorus(state: State) -> Chorus:
    return state.one(Chorus)


def chorus_seats(state: State) -> list[Seat]:
    return [seat for seat in state.all(Seat) if CHORUS in seat.roles]


def chorus_is_empty(state: State) -> bool:
    """Whether nobody has joined the Chorus, been given its role, or spoken from its seat."""
    seats = (seat for seat in chorus_seats(state) if not seat.removed)
    return not any(seat.id != FIRST_SEAT or seat.since or chorus(state).held for seat in seats)


def is_chorus(seat: Seat) -> bool:
    """Whether a seat's screen has the Chorus's controls.

    The host's does, as it may be everyone's.
    """
    return seat.is_host or CHORUS in seat.roles


def is_only_chorus(seat: Seat) -> bool:
    return not seat.is_host and seat.roles == (CHORUS,)


def regards() -> dict[Regard, str]:
    return {
        "untested": _("untested"),
        "upheld": _("upheld"),
        "bent": _("bent"),
        "broken": _("broken"),
    }


def voice_of(variation: str, name: Text) -> str:
    if variation == "voice":
        return str(name) or _("A voice of the community")
    if variation == "scholar":
        return str(name) or _("A scholar of the far future")
    return _("The Chorus")


class ChorusGathered(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

    def apply(self, state: State) -> State:
        return state.add(Chorus())


class ChorusCast(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    variation: str
    name: Text

    def apply(self, state: State) -> State:
        return state.put(chorus(state).but(variation=self.variation, name=self.name))

    def tell(self, view: View) -> str:
        return _("From now on the Chorus is: {voice}", voice=voice_of(self.variation, self.name))


class ChorusShared(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    seat: str
    holds: bool

    def apply(self, state: State) -> State:
        seat = state.get(Seat, self.seat)
        others = tuple(role for role in seat.roles if role != CHORUS)
        return state.put(seat.but(roles=(*others, CHORUS) if self.holds else others))

    def tell(self, view: View) -> str:
        name = seat_name(view, view.get(Seat, self.seat))
        if self.holds:
            return _("{name} joins the Chorus", name=name)
        return _("{name} leaves the Chorus", name=name)


class ChorusSpoke(PublicEvent):
    text: Text
    variation: str
    name: Text
    unnamed: Text = ""
    """The nameless person that it gave a voice to."""
    question: Text = ""
    held: bool = False
    """True if the speaker holds the role, and is not standing in."""

    def apply(self, state: State) -> State:
        now = chorus(state)
        return state.put(now.but(spoken=now.spoken + 1, held=now.held or self.held))

    def tell(self, view: View) -> Telling:
        voice, text = str(self.unnamed) or voice_of(self.variation, self.name), str(self.text)
        question, typed = RULES.say(self.question), isinstance(self.text, str)
        return Telling("chorus", text, voice, question=question, typed=typed, minor=not text)

    @property
    def spoken(self) -> str:
        """Nobody typed what an empty Chorus says, so nobody corrects it."""
        return self.text if isinstance(self.text, str) else ""


class PrincipleRegarded(SupersedableEvent):
    """The Chorus judges a Principle.

    In an Act every change is part of the story, but an Interlude keeps only its last ruling on each
    Principle.
    """

    entry: int = 0
    principle: str
    regard: Regard
    interlude: int = 0
    """The Act that the Interlude follows, if it is made in one."""

    @property
    def matter(self) -> str:
        return f"principle {self.principle} {self.interlude}"

    def settle(self, state: State) -> State:
        return state.change(Principle, self.principle, regard=self.regard)

    def wording(self, view: View) -> str:
        name = view.name(self.principle)
        return {
            "untested": _("“{principle}” is in doubt again", principle=name),
            "upheld": _("“{principle}” is upheld", principle=name),
            "bent": _("“{principle}” is bent", principle=name),
            "broken": _("“{principle}” is broken", principle=name),
        }[self.regard]


class ChorusCommand(Command):
    """A command for a seat that holds the Chorus's role, or for the Director.

    While Legendry runs the game, the Players stand in for an empty Chorus. The host always may, in
    case the Chorus has gone.
    """

    def may_send(self, seat: Seat, state: State) -> bool:
        stands_in = chair_of(state) and (
            seat.is_host or (PLAYER in seat.roles and chorus_is_empty(state))
        )
        return seat.holds(CHORUS) or bool(stands_in)


class Speak(ChorusCommand):
    """Speak as the Chorus. With no text, it was said aloud."""

    text: Speech = ""
    unnamed: Typed = ""
    question: Words = ""
    answering: Blankable[str] = None
    """The id of the question that this answers. If that has closed, `question` is told instead."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        now, question = chorus(turn.state), self.question
        if asked := turn.state.find(ChorusQuestion, self.answering):
            question = asked.wording(turn.state)
        elif self.answering:
            need(self.text and question, _("That question is no longer open."))
        yield ChorusSpoke(
            text=self.text.strip(),
            variation=now.variation,
            name=now.name,
            unnamed=self.unnamed.strip(),
            question=question,
            held=CHORUS in turn.seat.roles,
        )
        if asked:
            yield QuestionClosed(question=asked.id)
        if isinstance(question, Shipped):
            yield offering([question], turn.entry)


class PassQuestion(ChorusCommand):
    """Close a question to the Chorus without an answer."""

    chorus_question: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(
            turn.state.find(ChorusQuestion, self.chorus_question),
            _("That question is no longer open."),
        )
        yield QuestionClosed(question=self.chorus_question)


class RegardPrinciple(ChorusCommand):
    """Say whether a Principle is upheld, bent, broken or untested."""

    principle: str
    regard: Regard

    def decide(self, turn: Turn) -> Iterator[Event]:
        if turn.state.get(Principle, self.principle).regard != self.regard:
            now = legend(turn.state)
            regarded = PrincipleRegarded(principle=self.principle, regard=self.regard)
            is_a_ruling = now.phase == "interlude"
            yield regarded.but(interlude=now.act, entry=turn.entry) if is_a_ruling else regarded


class CastChorus(ChorusCommand):
    """Choose whom the Chorus speaks as: the crowd, one voice or a scholar."""

    variation: str
    name: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        choice("chorus-variations", self.variation)
        now = chorus(turn.state)
        if (now.variation, now.name) != (self.variation, self.name.strip()):
            yield ChorusCast(variation=self.variation, name=self.name.strip())


class ShareChorus(GmCommand):
    """Give the Chorus's role to a seat that has another role, or take it away."""

    seat: str
    holds: bool

    def decide(self, turn: Turn) -> Iterator[Event]:
        if (CHORUS in turn.state.get(Seat, self.seat).roles) != self.holds:
            yield ChorusShared(seat=self.seat, holds=self.holds)


class AddChorusSeat(GmCommand):
    """Add a seat for another member of the Chorus."""

    name: Filled

    def decide(self, turn: Turn) -> Iterator[Event]:
        taken = {seat_name(turn.state, seat).casefold() for seat in turn.state.all(Seat)}
        need(str(self.name).casefold() not in taken, _("A seat has that name already."))
        seat = Seat(id=turn.new_id("seat"), name=self.name)
        yield SeatAdded(seat=seat)
        yield ChorusShared(seat=seat.id, holds=True)
