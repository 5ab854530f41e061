"""Speaking out of character. An aside is in the feed, and never in the story."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import AnyonesCommand, Turn
from legendry.rules.events import Event
from legendry.rules.refusal import need
from legendry.rules.seats import person_name
from legendry.rules.state import View
from legendry.rules.table_talk.mentions import mentioned
from legendry.rules.talk import SeatsLine, Speech, hearer_of
from legendry.rules.telling import Telling, Weight
from legendry.words import _, is_blank


class AsideSaid(SeatsLine):
    weight: ClassVar[Weight] = "rules"
    text: Speech

    def tell(self, view: View) -> Telling:
        label = _("{name}, out of character", name=person_name(view, self.seat))
        return Telling("aside", self.text, label, whisper=self.whisper_note(view), typed=True)

    @property
    def spoken(self) -> str:
        return self.text


class SayAside(AnyonesCommand):
    """Say something out of character, aloud or in a whisper. It stays out of the chronicle."""

    text: Speech
    whisper_to: str = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(not is_blank(self.text), _("Type something to say first."))
        yield AsideSaid(
            seat=turn.seat.id,
            text=self.text,
            hearer=hearer_of(turn, self.whisper_to),
            mentions=mentioned(turn.state, self.text, turn.own_names),
        )
