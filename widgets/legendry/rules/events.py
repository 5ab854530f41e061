"""What happened: deltas on stable ids, holding ids and numbers but no finished sentence."""

from abc import abstractmethod
from typing import ClassVar

from legendry.rules.model import Model
from legendry.rules.state import Seat, State, View


class Event(Model):
    """Saved under its class's name, so renaming one or its fields changes the saved format."""

    because: int | None = None
    """An earlier entry that this only tidies up after: undoing that one skips this event."""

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
        return True


class SecretEvent(Event):
    def seen_by(self, seat: Seat) -> bool:
        return seat.is_gm


class ResultEvent(PublicEvent):
    """Changes what the result's card says."""

    @property
    def on_the_card(self) -> bool:
        return True
