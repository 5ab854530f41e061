"""What happened: deltas on stable ids, holding ids and numbers but no finished sentence."""

from abc import abstractmethod
from typing import ClassVar

from legendry.rules.model import Model
from legendry.rules.refusal import Missing
from legendry.rules.state import DISPLAY, Seat, State, View


class Event(Model):
    """Saved under its name in its game's `kinds.py`. Its fields are part of the saved format."""

    because: int | None = None
    """An earlier entry that this only tidies up after: undoing that one skips this event."""

    in_secret: bool = False
    """It befell something that was hidden at the time, and is not told when that is revealed."""

    quiet: ClassVar[bool] = False
    """Left out of the log, though `Undo` still names it."""
    final: ClassVar[bool] = False
    """Only whoever runs the game can take it back."""

    @abstractmethod
    def apply(self, state: State) -> State:
        """Fold this in, or raise `Refusal` if something that it needs is not so.

        Never read a rule's numbers or a house rule here: old entries are not decided again.
        """

    @abstractmethod
    def seen_by(self, seat: Seat) -> bool: ...

    def tell(self, view: View) -> str:
        """This event's line in the log, if it has one. Take every name from `view.name`."""
        return ""

    def news(self, view: View) -> str:
        """What a screen reader says as it happens."""
        return "" if self.quiet else self.tell(view)

    @property
    def on_the_card(self) -> bool:
        """The result's card says it too, so it is news only while that is out of sight."""
        return False


class PublicEvent(Event):
    """Told to every seat that can see all whom it names."""

    def seen_by(self, seat: Seat) -> bool:
        return seat.sees_secrets or not self.in_secret


def marked_if_secret(event: Event, after: State) -> Event:
    """Settle for good whether the players may hear of an event, given the state that it led to."""
    try:
        if isinstance(event, PublicEvent):
            event.tell(after.seen_by(DISPLAY))
    except Missing:
        return event.but(in_secret=True)
    return event


class SecretEvent(Event):
    def seen_by(self, seat: Seat) -> bool:
        return seat.sees_secrets


class ResultEvent(PublicEvent):
    """Changes what the result's card says."""

    @property
    def on_the_card(self) -> bool:
        return True


class WordsEvent(PublicEvent):
    """Words for the story, which change nothing on the table."""

    def apply(self, state: State) -> State:
        return state
