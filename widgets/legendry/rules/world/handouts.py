"""Something to hand round: a text or a picture, hidden until it is shown."""

import re
from collections.abc import Iterator
from typing import Annotated, ClassVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, SecretEvent
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.seats import seat_name
from legendry.rules.state import Public, Seat, State, Thing, View
from legendry.rules.telling import Telling, Weight
from legendry.words import Filled, Text, Words, _, later

EVERYONE = "everyone"


class Handout(Thing):
    pictured = "handout"
    name: Annotated[Public[Text], Editable(later("Title"), needed=True)]
    text: Annotated[Public[Text], Editable(later("Text"), long=True)] = ""
    shown_to: Public[tuple[str, ...]] = ()
    """The ids of the seats that have been shown it, or `EVERYONE`."""

    def seen_by(self, seat: Seat, state: State) -> bool:
        return seat.sees_secrets or not {EVERYONE, seat.id}.isdisjoint(self.shown_to)


class HandoutWritten(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    handout: Handout

    def apply(self, state: State) -> State:
        return state.add(self.handout)

    def tell(self, view: View) -> str:
        return _("A new handout: {name}", name=self.handout.name)


class HandoutShown(Event):
    handout: str
    to: str

    def apply(self, state: State) -> State:
        handout = state.get(Handout, self.handout)
        return state.put(handout.but(shown_to=(*handout.shown_to, self.to)))

    def seen_by(self, seat: Seat) -> bool:
        return seat.sees_secrets or self.to in (EVERYONE, seat.id)

    def tell(self, view: View) -> Telling:
        seat = view.find(Seat, self.to)
        to = _("shown only to {name}", name=seat_name(view, seat)) if seat else ""
        handout = view.get(Handout, self.handout)  # Once it is removed, no seat is told of it.
        text = re.sub(r"(?m)\*+|^#+ ", "", str(handout.text))
        return Telling("handout", text, view.name(handout.id), handout.id, whisper=to)


class HandoutRemoved(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    retells: ClassVar[bool] = True
    handout: str

    def apply(self, state: State) -> State:
        return state.drop(state.get(Handout, self.handout).id)

    def tell(self, view: View) -> str:
        return _("A handout is removed")


class WriteHandout(GmCommand):
    """Write a handout, which stays hidden until it is shown."""

    name: Filled
    text: Words = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        handout = Handout(id=turn.new_id("handout"), name=self.name, text=self.text)
        yield HandoutWritten(handout=handout)


class ShowHandout(GmCommand):
    """Show a handout to everyone or to one seat.

    Showing it again brings it back to the feed and the stage.
    """

    handout: str
    to: str = EVERYONE

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(self.to == EVERYONE or turn.state.find(Seat, self.to), _("There is no such seat."))
        yield HandoutShown(handout=self.handout, to=self.to)


class RemoveHandout(GmCommand):
    """Remove a handout from the table."""

    handout: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield HandoutRemoved(handout=self.handout)
