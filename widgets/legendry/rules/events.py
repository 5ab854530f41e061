"""Events: the changes that a log holds. They hold ids and numbers, and are worded when read."""

from abc import abstractmethod
from typing import ClassVar

from legendry.rules.model import Model
from legendry.rules.refusal import Missing
from legendry.rules.state import DISPLAY, Seat, State, View
from legendry.rules.telling import Telling, Weight


class Event(Model):
    """Something that happened.

    It is saved under its name in its game's `kinds.py`, and its fields are part of the saved
    format.
    """

    because: int | None = None
    """An earlier entry that this only cleans up after. Undoing that entry skips this event."""

    in_secret: bool = False
    """True if it happened to something hidden. It stays untold even once that is revealed."""

    weight: ClassVar[Weight] = "story"
    final: ClassVar[bool] = False
    """Whether only whoever runs the game can take it back."""
    skipped_by_undo: ClassVar[bool] = False
    """Whether Undo passes over it, because it is nobody's action. A friend's joining is one
    such."""
    retells: ClassVar[bool] = False
    """Whether it may change how earlier events read, as a new name does."""
    continues_action: ClassVar[bool] = False
    """Whether it only continues the entry that it follows, so that Undo starts from that entry."""
    starts_over: ClassVar[bool] = False
    """Whether it removes from the story all that had come of its roll until now."""
    opens_evening: ClassVar[bool] = False
    closes_evening: ClassVar[bool] = False
    """In a game that marks its evenings, a recap covers what lies between these two."""

    @abstractmethod
    def apply(self, state: State) -> State:
        """The state after this event.

        Raises `Refusal` if something that it needs is not so. Never read a rule's numbers or a
        house rule here: old entries are not decided again.
        """

    @abstractmethod
    def seen_by(self, seat: Seat) -> bool: ...

    def tell(self, view: View) -> str | Telling:
        """The event in words, where a plain string is told as a note.

        Take every name from `view.name`, which keeps hidden ones out.
        """
        return ""

    def news(self, view: View) -> str | Telling:
        """What a screen reader says as it happens."""
        return "" if self.weight == "bookkeeping" else self.tell(view)

    @property
    def roll_id(self) -> str | None:
        """The id of the roll whose line in the feed this event is part of, if any."""
        return None

    @property
    def is_whisper(self) -> bool:
        return False

    @property
    def throws_dice(self) -> bool:
        """Whether dice land in it for all to see, so that taking it back must be announced."""
        return self.weight == "story" and bool(self.roll_id) and not self.in_secret

    def mentions_seat(self, seat: Seat) -> bool:
        """Whether it calls that seat by name."""
        return False

    def is_for(self, seat: Seat) -> bool:
        """Whether it is whispered to that seat, or calls it by name."""
        return False

    @property
    def spoken(self) -> str:
        """The sender's own words in this event, which they may correct or withdraw."""
        return ""


class PublicEvent(Event):
    """An event that is told to every seat that can see everyone whom it names."""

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
