"""Simply saying something: aloud or in a whisper, and correcting it afterwards."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import AfterValidator, StringConstraints

from legendry.rules.chair.chair import chair_of
from legendry.rules.character_creation import PlayerCharacter
from legendry.rules.commands import AnyonesCommand, GmCommand, Turn
from legendry.rules.events import Event, PublicEvent, WordsEvent
from legendry.rules.refusal import Missing, Unconfirmed, need
from legendry.rules.seats import person_name, present_seat, seat_name
from legendry.rules.state import GM, HOST, Public, PublicThing, Seat, State, Thing, View
from legendry.rules.table_talk.mentions import mentioned
from legendry.rules.telling import Telling, Weight
from legendry.rules.world.cast import CastMember
from legendry.rules.world.pronouns import pronouns_of
from legendry.words import Filled, Text, _, is_blank, shortened

LONGEST_LINE = 2000
Speech = Annotated[str, StringConstraints(max_length=LONGEST_LINE), AfterValidator(str.strip)]


def _overhears(seat: Seat, audience: tuple[str, ...]) -> bool:
    """Whether a seat hears a line."""
    return not audience or seat.sees_secrets or seat.is_among(audience)


def _seat_called(view: View, id: str) -> str:
    return seat_name(view, HOST if id == HOST.id else view.get(Seat, id))


class SeatsLine(Event):
    """Something that a seat sends from its talk line, to everyone or in a whisper."""

    seat: str
    hearer: str | None = None
    """For a whisper: a seat, or the role of whoever runs the game."""
    mentions: tuple[str, ...] = ()
    """The seats that it calls with `@`, or the role of whoever runs the game."""

    def apply(self, state: State) -> State:
        return state

    @abstractmethod
    def tell(self, view: View) -> Telling: ...

    @property
    def audience(self) -> tuple[str, ...]:
        return (self.seat, self.hearer) if self.hearer else ()

    @property
    def is_whisper(self) -> bool:
        return bool(self.hearer)

    def seen_by(self, seat: Seat) -> bool:
        return _overhears(seat, self.audience)

    def _is_whispered_to(self, seat: Seat) -> bool:
        if not self.hearer:
            return False
        return seat.is_among((self.hearer,)) or (self.hearer == GM and seat.is_gm)

    def mentions_seat(self, seat: Seat) -> bool:
        return (GM if seat.is_gm else seat.id) in self.mentions

    def is_for(self, seat: Seat) -> bool:
        return self._is_whispered_to(seat) or self.mentions_seat(seat)

    def seat_name(self, view: View) -> str:
        return _seat_called(view, self.seat)

    def whisper_note(self, view: View) -> str:
        """The words that say whom a whisper is to, or "" if it is no whisper."""
        if self.hearer is None:
            return ""
        if self._is_whispered_to(view.seat):
            return _("whispers to you")
        if self.hearer == GM:
            gm = next((seat for seat in view.all(Seat) if seat.is_gm), None)
            if gm is None:
                return _("whispers to whoever ran the game")
            return _("whispers to the {gm}", gm=gm.name)
        return _("whispers to {name}", name=person_name(view, self.hearer))


def hearer_of(turn: Turn, whisper_to: str) -> str | None:
    """Whom a line is whispered to, or None if it is aloud. A seat that has left is refused."""
    if whisper_to == GM:
        nobody = _("Legendry runs this game, and reads no whispers. Whisper to a player instead.")
        need(not chair_of(turn.state), nobody)
    elif whisper_to:
        present_seat(turn.state, whisper_to)
    return whisper_to or None


class Said(SeatsLine):
    speaker: str | None
    """A character or an NPC. None is the narrator, or else a seat that has no character."""
    narrates: bool
    text: Speech
    known_as: Text = ""
    """For a whisper by someone hidden: their name, which is all that the hearer learns."""

    def apply(self, state: State) -> State:
        if self.speaker:
            state.thing(self.speaker)
        return state

    def tell(self, view: View) -> Telling:
        if self.narrates and not self.hearer:
            return Telling("narration", self.text, typed=True)
        about = self.speaker or ""
        if self.known_as and not view.has(about):
            name, about = shortened(str(self.known_as)), ""
        elif about:
            name = view.name(about)
        else:
            name = _("The narrator") if self.narrates else self.seat_name(view)
        whisper = self.whisper_note(view)
        return Telling("speech", self.text, name, about, whisper=whisper, typed=True)

    @property
    def spoken(self) -> str:
        return self.text


class Say(AnyonesCommand):
    """Say a line, aloud or in a whisper, as a character, an NPC, the narrator or the seat
    itself."""

    text: Speech
    speaker: str = ""
    """Who speaks. By default it is the narrator for whoever runs the game, and otherwise the
    seat."""
    whisper_to: str = ""
    anyway: bool = False
    """Speak aloud even as an NPC who is hidden, which reveals them."""

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(self.speaker) if self.speaker else super().may_send(seat, state)

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(not is_blank(self.text), _("Type something to say first."))
        speaker = turn.state.thing(self.speaker) if self.speaker else None
        can_speak = isinstance(speaker, CastMember) and speaker.speaks
        need(
            can_speak or isinstance(speaker, PlayerCharacter | None),
            _("That is not someone who can speak."),
        )
        hearer = hearer_of(turn, self.whisper_to)
        hidden = speaker if isinstance(speaker, CastMember) and speaker.hidden else None
        if hidden and not self.whisper_to:
            if not self.anyway:
                name, pronouns = turn.state.name(hidden.id), pronouns_of(turn.state, hidden.id)
                reason = _(
                    "The players have not met {name} yet. Speaking as them reveals them.", name=name
                )
                raise Unconfirmed(
                    reason, _("Reveal {pronouns:her|him|them}, and speak", pronouns=pronouns)
                )
            yield hidden.revealed()
        yield Said(
            seat=turn.seat.id,
            speaker=self.speaker or None,
            narrates=turn.seat.is_gm and not speaker,
            text=self.text,
            hearer=hearer,
            mentions=mentioned(turn.state, self.text, turn.own_names),
            known_as=hidden.name if hidden and self.whisper_to else "",
        )


class Correction(Thing):
    """An entry's spoken words as corrected. If they are empty, the line has been withdrawn."""

    text: Public[Speech]
    audience: Public[tuple[str, ...]] = ()

    def seen_by(self, seat: Seat, state: State) -> bool:
        return _overhears(seat, self.audience)


def correction_id(entry: int) -> str:
    return f"line-{entry}"


class Corrected(Event):
    weight: ClassVar[Weight] = "bookkeeping"
    retells: ClassVar[bool] = True
    correction: Correction

    def apply(self, state: State) -> State:
        return state.put(self.correction)

    def seen_by(self, seat: Seat) -> bool:
        return _overhears(seat, self.correction.audience)

    def tell(self, view: View) -> str:
        return _("A line is corrected") if self.correction.text else _("A line is withdrawn")


class Correct(AnyonesCommand):
    """Reword or withdraw a line that this seat spoke.

    Whoever runs the game may withdraw anyone's.
    """

    line: int
    text: Speech = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        speaker, events = turn.recall(self.line)
        said = next((one for one in events if one.spoken and one.seen_by(turn.seat)), None)
        if said is None:
            raise Missing
        own = speaker == turn.seat.id
        moderates = turn.seat.is_gm or turn.seat.is_host
        need(own or (moderates and not self.text), _("That line is someone else's."))
        was = turn.state.find(Correction, id := correction_id(self.line))
        need(not was or was.text, _("That line has been withdrawn."))
        audience = said.audience if isinstance(said, SeatsLine) else ()
        text = "" if is_blank(self.text) else self.text
        yield Corrected(correction=Correction(id=id, text=text, audience=audience))


class Previously(PublicThing):
    id: Public[str] = "previously"
    text: Public[Text]


class PreviouslyTold(PublicEvent):
    text: Text

    def apply(self, state: State) -> State:
        return state.put(Previously(text=self.text))

    def tell(self, view: View) -> Telling:
        return Telling("previously", str(self.text), _("Previously…"))


class TellPreviously(GmCommand):
    """Open an evening with what happened last time."""

    text: Filled

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield PreviouslyTold(text=self.text)


class Narration(WordsEvent):
    """Something told in the narrator's voice, in words of ours or of whoever runs the game."""

    text: Text

    def tell(self, view: View) -> Telling:
        return Telling("narration", str(self.text), typed=isinstance(self.text, str))

    @property
    def spoken(self) -> str:
        return str(self.text)
