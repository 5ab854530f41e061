"""What a seat asks for, who may ask it, and the turn in which the rules decide."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated
from uuid import uuid4

from pydantic import BeforeValidator, Field

from legendry.rules.events import Event
from legendry.rules.model import Model
from legendry.rules.refusal import need
from legendry.rules.rulebook import Rulebook
from legendry.rules.state import NO_NAMES, OwnNames, Seat, State
from legendry.words import _, ngettext

Dice = Callable[[int], int]
"""Given a die's number of sides, the face that it shows."""


Recall = Callable[[int], tuple[str, Sequence[Event]]]
"""Given an earlier entry's number, the seat that made it and its events."""


def _typed_faces(faces: object) -> object:
    if isinstance(faces, list | tuple):
        return [face for face in faces if face != ""]
    return faces


TypedDice = Annotated[tuple[int, ...], BeforeValidator(_typed_faces)]
"""The faces of real dice, or none to have them rolled."""


def need_faces(dice: Iterable[tuple[int, int]]) -> None:
    for face, sides in dice:
        need(
            1 <= face <= sides,
            _("A d{sides} shows 1 to {sides}, not {face}.", sides=sides, face=face),
        )


class Turn:
    """One command being decided. `state` already holds each event that has been yielded."""

    def __init__(
        self,
        game: str,
        rules: Rulebook,
        state: State,
        seat: Seat,
        entry: int,
        dice: Dice,
        recall: Recall,
    ) -> None:
        self.game = game
        self.rules = rules
        self.state = state
        self.seat = seat
        self.entry = entry
        self.cause: int | None = None
        self.recall = recall
        self.own_names: OwnNames = NO_NAMES
        """People's own names, for finding whom a line calls. No event may hold one."""
        self._dice = dice
        self._made: Counter[str] = Counter()

    def play(self, command: "Command") -> Iterator[Event]:
        """Decide a command, and apply each event to `state` as it is yielded."""
        return self.applying(command.decide(self))

    def applying(self, events: Iterable[Event]) -> Iterator[Event]:
        for event in events:
            self.state = event.apply(self.state)
            yield event

    @contextmanager
    def as_seat(self, seat: Seat) -> Iterator[None]:
        """Decide what is inside the block as if another seat had asked for it."""
        was, self.seat = self.seat, seat
        try:
            yield
        finally:
            self.seat = was

    def new_id(self, kind: str) -> str:
        self._made[kind] += 1
        return f"{kind}-{self.entry}-{self._made[kind]}"

    def follows(self, entry: int) -> None:
        """Make this part of an earlier entry's action, to be undone along with it."""
        if self.cause is None and entry != self.entry:
            self.cause = entry

    def roll(self, sizes: Sequence[int], typed: Sequence[int] = ()) -> tuple[int, ...]:
        """One face for each die.

        Typed faces are used if there are any, and are checked like rolled ones.
        """
        faces = tuple(typed) or tuple(self._dice(sides) for sides in sizes)
        need(
            len(faces) == len(sizes),
            ngettext(
                "Type {count} die, or leave it empty.",
                "Type all {count} dice, or leave them empty.",
                len(sizes),
            ),
        )
        need_faces(zip(faces, sizes, strict=True))
        return faces


def as_cleanup_of(entry: int, events: Iterable[Event]) -> Iterator[Event]:
    """Mark events as cleaning up after an earlier entry, so that it can still be undone by
    itself."""
    return (event.but(because=entry) for event in events)


class Request(Model):
    """Anything that a seat sends to a table: a command or an undo."""

    id: str = Field(default_factory=lambda: uuid4().hex, max_length=80, repr=False)
    """A table applies each id at most once, so sending one again is safe."""


class Command(Request):
    """Something that a seat asks the rules to do."""

    @abstractmethod
    def may_send(self, seat: Seat, state: State) -> bool: ...

    @abstractmethod
    def decide(self, turn: Turn) -> Iterator[Event]:
        """Yield what happens, or raise `Refusal`, which discards all that was yielded."""

    def reopens(self, state: State) -> int | None:
        """The number of an entry to reopen before this command is decided, if any.

        A step that leaves nobody a choice is taken automatically. A command that would change that
        step, such as late Help on a roll, has it undone first.
        """
        return None


class GmCommand(Command):
    """A command for whoever runs the game."""

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_gm


class HostCommand(Command):
    """A command for whoever holds the table's links, whether or not they run the game."""

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_host


class AnyonesCommand(Command):
    """A command for any seat that takes part, which a shared display does not."""

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_gm or bool(seat.roles)


class CharacterCommand(Command):
    """A command for the seat that plays the character, or for whoever runs the game."""

    character: str

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(self.character)
