"""The one authority: it checks each command, decides it, saves it, and tells who is watching."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from random import Random, SystemRandom
from threading import RLock
from weakref import WeakMethod

from legendry.rules.commands import Command, Dice, Turn
from legendry.rules.game import Game, load_game
from legendry.rules.overrides import Override
from legendry.rules.refusal import Refusal, need, need_short
from legendry.rules.seats import all_seats
from legendry.rules.state import HOST, SHARED, Seat, State, View
from legendry.rules.story import Story
from legendry.table import notes
from legendry.table.admission import admit, find_seat
from legendry.table.checkpoints import load_checkpoint, save_checkpoint
from legendry.table.entries import Entry, NotAnEntry, read_entry, written_down
from legendry.table.folder import Folder, describe, existing_file, new_id, table_file
from legendry.table.history import FOLDED_AT_ONCE, History, Unmet
from legendry.table.keys import TurnedAway
from legendry.table.migrations import upgrade
from legendry.table.notes import Note, Pad
from legendry.table.store import FORMAT, Store, damaged, unreadable
from legendry.table.undo import Undo, decide_undo
from legendry.words import _


def fair_dice(seed: int | None = None) -> Dice:
    source = SystemRandom() if seed is None else Random(seed)
    return lambda sides: source.randint(1, sides)


def _is_about_the_table(command: Command | Undo) -> bool:
    """Its name and its limits can be changed during a pause."""
    return isinstance(command, Override) and command.thing == Story.model_fields["id"].default


class Table:
    """One group's game. Get one from `quick_start`, `empty` or `open`."""

    def __init__(self, id: str, game: Game, store: Store, dice: Dice) -> None:
        self.id = id
        self.game = game
        self.path = store.path
        self.dice = dice
        self.paused = False
        self.admitted: Callable[[], bool] = lambda: True
        """Whether the key that opened this is still good. Asked before each command and refresh."""
        self._store = store
        self._lock = RLock()
        self._watchers: list[WeakMethod[Callable[[], None]]] = []
        self._views: dict[tuple[str, bool], View] = {}
        self._notes: dict[str, Note] = {}
        self._outside_changes: int | None = None
        self.history = load_checkpoint(store, game)
        started_from = self.history.settled
        self._catch_up()
        if self.history.settled > started_from:
            with suppress(Refusal), store.writing():  # A file that is read-only still opens.
                save_checkpoint(store, game, self.history)

    @classmethod
    def quick_start(cls, game: str, *, seed: int | None = None, data_dir: Folder = None) -> "Table":
        """The game's ready-made table: in memory, or saved in `data_dir` if that is given."""
        return cls._lay(load_game(game), load_game(game).ready_made(), seed, data_dir)

    @classmethod
    def empty(cls, game: str, *, seed: int | None = None, data_dir: Folder = None) -> "Table":
        """A table for a group to set up itself, kept as by `quick_start`."""
        return cls._lay(load_game(game), load_game(game).empty(), seed, data_dir)

    @classmethod
    def _lay(cls, game: Game, opening: Command, seed: int | None, data_dir: Folder) -> "Table":
        id = new_id()
        path = table_file(id, data_dir) if data_dir else None
        try:
            table = cls(id, game, Store.create(path), fair_dice(seed))
            table.submit(HOST.id, opening)
        except Refusal:
            if path and path.exists():  # The disk refused, and half a table is of no use.
                path.unlink()
            raise
        return table

    @classmethod
    def open(cls, id: str, *, data_dir: Folder = None) -> "Table":
        """A saved table, from `data_dir` or else from the user's own data folder."""
        return cls._stored(id, Store.open(existing_file(id, data_dir)))

    @classmethod
    def read(cls, id: str, *, data_dir: Folder = None) -> "Table":
        """Like `open`, for a reader: a file in an older format is left in it."""
        store = Store.open(existing_file(id, data_dir))
        if store.format() < FORMAT:
            with closing(store):
                return cls._stored(id, store.scratch_copy())
        return cls._stored(id, store)

    @classmethod
    def _stored(cls, id: str, store: Store) -> "Table":
        try:
            upgrade(store)
            if "game" not in store.about():
                raise unreadable()
            return cls(id, load_game(store.about()["game"]), store, fair_dice())
        except Refusal:
            store.close()
            raise

    def __repr__(self) -> str:
        return f"Table({self.title!r}, {self.game.id}, {self.history.newest} entries)"

    def close(self) -> None:
        self._watchers.clear()
        self._store.close()

    @property
    def state(self) -> State:
        """Everything, secrets included. For a screen, use `view`."""
        return self.history.state

    @property
    def title(self) -> str:
        return str(self.state.one(Story).title)

    @property
    def seats(self) -> list[Seat]:
        return all_seats(self.state)

    def view(self, seat: str = HOST.id, *, shared: bool = False) -> View:
        """What one seat may see. A `shared` host's screen is one that the players look at too."""
        with self._lock:
            if (seat, shared) not in self._views:
                sitter = find_seat(self.state, seat)
                sitter = SHARED if shared and sitter.is_host else sitter
                self._views[seat, shared] = self.state.seen_by(sitter)
            return self._views[seat, shared]

    def entries(self, count: int) -> list[Entry]:
        """The newest entries as stored, oldest first, secrets included."""
        with self._lock:
            history = self.history
            older = self._store.entries(history.newest - count, until=history.settled)
        return [*(read_entry(self.game, body) for body in older), *history.entries[-count:]]

    def stored(self, after: int, until: int) -> list[str]:
        """A run of entries as they are written down, secrets included."""
        with self._lock:
            return self._store.entries(after, until)

    def need_sound(self) -> None:
        """Refuses if any entry in the file has been damaged, even behind the checkpoint."""
        newest = self.history.newest
        for after in range(0, newest, FOLDED_AT_ONCE):
            with self._lock:
                number = self._store.first_damaged(after, min(after + FOLDED_AT_ONCE, newest))
            if number:
                raise damaged(number)

    def submit(self, seat: str, command: Command | Undo) -> Entry | None:
        """Apply a command and return its entry, or None if it changed nothing.

        Raises `Refusal`, and changes nothing, if the rules, the seat or the disk say no.
        """
        with self._changing():
            with self._store.writing():
                self._catch_up()
                if applied := self._store.entry_of(command.id):
                    return read_entry(self.game, applied)
                need(not self.paused or _is_about_the_table(command), _("Play is paused."))
                entry = self._decide(seat, command, self.dice)
                if not (entry.events or entry.is_undo):
                    return None
                history = self.history.after([entry])
                self._save(entry, history)
            self._advance(history)
            return entry

    def has_applied(self, command: str) -> bool:
        with self._lock:
            return self._store.entry_of(command) is not None

    def foresee(self, seat: str, command: Command) -> Entry:
        """What `submit` would write if every die showed 1. Changes nothing."""
        with self._lock:
            return self._decide(seat, command, lambda sides: 1)

    def why_not(self, seat: str, command: Command) -> Refusal | None:
        """The refusal that `submit` would raise."""
        try:
            self.foresee(seat, command)
        except Refusal as refusal:
            return refusal
        return None

    def note(self, seat: str, pad: Pad) -> Note:
        need(notes.may_read(self.view(seat).seat, pad), _("Those notes are not yours to read."))
        return self._notes.get(pad, Note())

    def write_note(self, seat: str, pad: Pad, text: str, *, was: str | None = None) -> Note:
        """Replace a pad's text. Given what it `was` when editing began, others' changes stay."""
        need(notes.may_write(self.view(seat).seat, pad), _("Those notes are not yours to change."))
        need_short(text)
        with self._changing():
            with self._store.writing():
                self._catch_up()
                old = self.note(seat, pad)
                if was is not None:
                    need_short(text := notes.merged(was, text, old.text))
                if text == old.text:
                    return old
                note = Note(text, old.revision + 1)
                self._store.put_note(pad, note)
            self._notes = {**self._notes, pad: note}
            return note

    def pause(self, on: bool = True) -> None:
        """Any seat may. It takes no seat and keeps no time, so nothing can say who asked."""
        with self._changing():
            with self._store.writing():
                self._catch_up()
                self._store.describe(paused="yes" if on else "")
            self.paused = on

    def watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after each change, for as long as its object lives."""
        self._watchers.append(WeakMethod(method))

    def refresh(self) -> None:
        """Take in what other processes have done at this table."""
        with self._changing():
            self._store.need_usable()
            if self._store.outside_changes() != self._outside_changes:
                self._catch_up()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            history, rest = self.history, (self._notes, self.paused)
            try:
                yield
            finally:
                if history is not self.history or rest != (self._notes, self.paused):
                    self._watchers = [watcher for watcher in self._watchers if watcher()]
                    for method in [watcher() for watcher in self._watchers]:
                        if method:
                            method()

    def _catch_up(self) -> None:
        if not self.admitted():
            raise TurnedAway
        changes = self._store.outside_changes()
        if changes == self._outside_changes:
            return
        try:
            while bodies := self.stored(self.history.newest, self.history.newest + FOLDED_AT_ONCE):
                self._advance(self.history.after([read_entry(self.game, body) for body in bodies]))
        except (NotAnEntry, Unmet) as error:
            raise unreadable() from error
        self._notes = self._store.notes()
        self.paused = bool(self._store.about().get("paused"))
        self._outside_changes = changes

    def _advance(self, history: History) -> None:
        self.history = history
        self._views = {}

    def _decide(self, seat: str, command: Command | Undo, dice: Dice) -> Entry:
        view = self.view(seat)
        now = datetime.now(UTC).isoformat(timespec="seconds")
        blank = Entry(
            number=self.history.newest + 1, command=command.id, seat=view.seat.id, time=now
        )
        if isinstance(command, Undo):
            return decide_undo(self.history, view, command, blank)
        admit(self.game, self.state, view, command)
        turn = Turn(self.game.id, self.game.rules, self.state, view.seat, blank.number, dice)
        events = tuple(turn.play(command))
        return blank.but(events=events, cause=turn.cause)

    def _save(self, entry: Entry, history: History) -> None:
        self._store.append(entry.number, entry.command, written_down(self.game, entry))
        if history.state.all(Story) != self.state.all(Story):
            describe(self._store, self.game, history.state)
        if history.settled != self.history.settled:
            save_checkpoint(self._store, self.game, history)
