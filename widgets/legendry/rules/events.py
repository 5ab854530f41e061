"""What happened: deltas on stable ids, holding ids and numbers but no finished sentence."""

from abc import abstractmethod
from typing import ClassVar

from legendry.rules.model import Model
from legendry.rules.refusal import Missing
from legendry.rules.state import DISPLAY, Seat, State, View
from legendry.rules.telling import Telling, Weight


class Event(Model):
    """Saved under its name in its game's `kinds.py`. Its fields are part of the saved format."""

    because: int | None = None
    """An earlier entry that this only tidies up after: undoing that one skips this event."""

    in_secret: bool = False
    """It befell something that was hidden at the time, and is not told when that is revealed."""

    weight: ClassVar[Weight] = "story"
    final: ClassVar[bool] = False
    """Only whoever runs the game can take it back."""
    lasts: ClassVar[bool] = False
    """It is nobody's action, as a friend's joining is not, so Undo passes over it."""
    retells: ClassVar[bool] = False
    """It may change how earlier events read, as a new name does."""
    carries_on: ClassVar[bool] = False
    """When it follows an entry, it is that action going on, and Undo starts from there."""
    starts_over: ClassVar[bool] = False
    """What had come of its roll until now is no longer part of the story."""
    opens_evening: ClassVar[bool] = False
    closes_evening: ClassVar[bool] = False
    """In a game that marks its evenings, a recap covers what lies between these two."""

    @abstractmethod
    def apply(self, state: State) -> State:
        """Fold this in, or raise `Refusal` if something that it needs is not so.

        Never read a rule's numbers or a house rule here: old entries are not decided again.
        """

    @abstractmethod
    def seen_by(self, seat: Seat) -> bool: ...

    def tell(self, view: View) -> str | Telling:
        """Plain text is a note. Take every name from `view.name`, which keeps secrets."""
        return ""

    def news(self, view: View) -> str | Telling:
        """What a screen reader says as it happens."""
        return "" if self.weight == "bookkeeping" else self.tell(view)

    @property
    def roll_id(self) -> str | None:
        """The roll whose one line in the feed this is part of."""
        return None

    @property
    def is_whisper(self) -> bool:
        return False

    @property
    def spoken(self) -> str:
        """Words of the sender's own, which they may correct or withdraw."""
        return ""


class PublicEvent(Event):
    """Told to every seat that can see all whom it names."""

    def seen_by(self, seat: Seat) -> bool:
        return seat.sees_secrets or not self.in_secret


def marked_if_secret(event: Event, after: State) -> Event:
    """Settle for good whether the players may hear of an event, given the state after its entry."""
    try:
        if isinstance(event, PublicEvent):
            event.tell(after.seen_by(DISPLAY))
    except Missing:
        return event.but(in_secret=True)
    return event


class SecretEvent(Event):
    def seen_by(self, seat: Seat) -> bool:
        return seat.sees_secrets


class WordsEvent(PublicEvent):
    """Words for the story, which change nothing on the table."""

    def apply(self, state: State) -> State:
        return state
