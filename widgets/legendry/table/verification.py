"""Replaying a log from elsewhere, so that only one which the rules could have written gets in."""

from collections.abc import Iterable, Iterator

from pydantic import ValidationError

from legendry.rules.adventure.script import ScriptLaid
from legendry.rules.events import Event, marked_if_secret
from legendry.rules.game import Game
from legendry.rules.refusal import Refusal
from legendry.rules.seats import SeatAdded
from legendry.rules.state import HOST, State
from legendry.rules.table_settings import Story
from legendry.table.entries import Entry, NotAnEntry, read_entry
from legendry.table.history import UNDO_REACH, History, Unmet, fold
from legendry.table.story.telling import heard


class Damaged(Exception):
    def __init__(self, entry: int) -> None:
        self.entry = entry


class Replay:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.history = History()
        self.seats = {HOST.id}
        self._commands: set[str] = set()

    def follow(self, lines: Iterable[str]) -> Iterator[Entry]:
        """Each line as an entry, with what happened in secret marked. Raises `Damaged`."""
        for number, line in enumerate(lines, start=1):
            try:
                entry = self._checked(read_entry(self.game, line))
                self.history = self.history.after([entry])
                self.history.state.one(Story)
            except (NotAnEntry, Unmet, Refusal, ValidationError):
                raise Damaged(number) from None
            yield entry
        if not self.history.newest:
            raise Damaged(1)

    def _checked(self, entry: Entry) -> Entry:
        number = self.history.newest + 1
        earliest = max(2, number - 1 - UNDO_REACH)
        self._commands.add(entry.command)
        if not (
            entry.number == number == len(self._commands)
            and entry.seat in self.seats
            and all(earliest <= one < number for one in (*entry.takes_back, *entry.puts_back))
        ):
            raise Damaged(number)
        return entry.but(events=tuple(self._marked(entry, self.history.state)))

    def _marked(self, entry: Entry, state: State) -> Iterator[Event]:
        state = fold(state, entry, ())
        for event in entry.events:
            heard(event, state.seen_by(HOST))  # Refuses an event that names an unknown rule.
            if isinstance(event, SeatAdded):
                self.seats.add(event.seat.id)
            if isinstance(event, ScriptLaid) and not event.script.adventure.is_whole:
                raise NotAnEntry
            yield marked_if_secret(event, state)
