"""A table, which checks each command, decides it, saves it, and tells whoever is watching."""

import json
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from inspect import ismethod
from random import Random, SystemRandom
from threading import RLock
from weakref import WeakMethod

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.chair.alone import BeginAlone
from legendry.rules.commands import Command, Dice, HostCommand, Request
from legendry.rules.events import Event
from legendry.rules.game import Game, load_game
from legendry.rules.overrides import Override
from legendry.rules.packs.loading import AddPack
from legendry.rules.refusal import Missing, Refusal, need, need_short
from legendry.rules.seats import all_seats, host_at, seat_name
from legendry.rules.state import HOST, OwnNames, Seat, State, View
from legendry.rules.table_settings import Story
from legendry.rules.workshop.edits import BeginDraft
from legendry.rules.world.picture_files import checked_name
from legendry.table import notes, pictures
from legendry.table.checkpoints import load_checkpoint, save_checkpoint
from legendry.table.deciding import decide, entry_restoring_seats, foresee, undo_to_reopen
from legendry.table.entries import Entry, NotAnEntry, checked_line, read_entry, search_text
from legendry.table.folder import Folder, describe, existing_file, new_id, table_file
from legendry.table.history import FOLDED_AT_ONCE, History, Unmet
from legendry.table.migrations import upgrade
from legendry.table.notes import Note, Pad
from legendry.table.notes_merge import Edit, merged
from legendry.table.own_names import tidied
from legendry.table.permissions import find_seat
from legendry.table.store import FORMAT, Store, damaged, need_known, unreadable
from legendry.table.undo import Undo
from legendry.words import _

Watcher = Callable[[], object]
log = logging.getLogger(__name__)


def fair_dice(seed: int | None = None) -> Dice:
    source = SystemRandom() if seed is None else Random(seed)
    return lambda sides: source.randint(1, sides)


def _is_about_the_table(request: Command | Undo) -> bool:
    """Whether it changes only the table's name, limits or seats, which a pause still allows."""
    story = isinstance(request, Override) and request.thing == Story.model_fields["id"].default
    return story or isinstance(request, HostCommand)


class Table:
    """One group's game: its seats, its notes, and the log of all that has happened.

    Get one from `quick_start`, `play_alone`, `empty` or `open`.
    Do not call the class. The game changes only when a command is given to `submit`, which is also
    what a widget's buttons do. Wherever a method takes a `seat`, that is a seat's id or its name.
    `"host"` may do everything, unless Legendry runs the game, and `"display"` sees only what is
    public.
    """

    def __init__(self, id: str, game: Game, store: Store, dice: Dice) -> None:
        self.id: str = id
        """The name of the table's file, which `open` takes."""
        self.game = game
        self.path = store.path
        self.dice = dice
        self.paused: bool = False
        """Whether play is paused. Change it with `pause`."""
        self.taken: frozenset[str] = frozenset()
        """The seats that somebody has played, or been given the link to."""
        self.own_names: OwnNames = {}
        """People's own names, by their seats' ids. Change one with `set_own_name`."""
        self._known: dict[str, list[str]] = {}
        self._store = store
        self._lock = RLock()
        self._watchers: list[Callable[[], Watcher | None]] = []
        """References to the watchers. Each gives None once its watcher's object has gone."""
        self._views: dict[tuple[str, bool], View] = {}
        self.notes: dict[str, Note] = {}
        self._outside_changes: int | None = None
        self.history = load_checkpoint(store, game)
        started_from = self.history.settled
        self._catch_up()
        if self.history.settled > started_from:
            with suppress(Refusal), store.writing():  # A file that is read-only still opens.
                save_checkpoint(store, game, self.history)

    @classmethod
    def quick_start(cls, game: str, *, seed: int | None = None, data_dir: Folder = None) -> "Table":
        """Start a game's ready-made table, with characters and a first scene.

        Args:
            game: The id of the game.
            seed: Makes the dice repeatable. By default they come from the operating system.
            data_dir: The folder to save the table in. With none, the table is only in memory, and
                goes when Python stops.

        Raises:
            Refusal: There is no such game, or the folder cannot be written to.
        """
        return cls._start(load_game(game), load_game(game).ready_made(), seed, data_dir)

    @classmethod
    def empty(cls, game: str, *, seed: int | None = None, data_dir: Folder = None) -> "Table":
        """Start a table with no characters, for a group to set up. See `quick_start`."""
        return cls._start(load_game(game), load_game(game).empty(), seed, data_dir)

    @classmethod
    def play_alone(
        cls,
        game: str,
        *,
        story: str | Adventure = "",
        hero: str = "",
        scene: str = "",
        seed: int | None = None,
        data_dir: Folder = None,
    ) -> "Table":
        """Start a story for one hero, with Legendry running the game.

        Args:
            game: The id of the game.
            story: The id of a story on the shelf, or an adventure. By default it is the game's
                first.
            hero: The id of one of the story's ready-made heroes. By default it is the first.
            scene: The id of the scene to start in. By default it is the first.
            seed: As for `quick_start`.
            data_dir: As for `quick_start`.

        Raises:
            Refusal: There is no such game, story, hero or scene, or the folder cannot be written
                to.
        """
        if isinstance(story, str):
            opening = BeginAlone(story=story, hero=hero, scene=scene)
        else:
            opening = BeginAlone(adventure=story, hero=hero, scene=scene)
        return cls._start(load_game(game), opening, seed, data_dir)

    @classmethod
    def _start(cls, game: Game, opening: Command, seed: int | None, data_dir: Folder) -> "Table":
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
        """Open a saved table, bringing its file up to today's format if need be.

        Args:
            id: The table's `id`, and not its title.
            data_dir: The folder that it was saved in. By default it is the one that
                `legendry play` uses.

        Raises:
            Refusal: There is no such table, or its file cannot be read.
        """
        return cls._stored(id, Store.open(existing_file(id, data_dir)))

    @classmethod
    def read(cls, id: str, *, data_dir: Folder = None) -> "Table":
        """Open a saved table to read it. Unlike `open`, this never upgrades an older file."""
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
        """Let go of the table's file and its watchers. Every change has been saved already."""
        self._watchers.clear()
        self._store.close()

    @property
    def state(self) -> State:
        """Everything at the table now, secrets included. For what a player may see, use `view`."""
        return self.history.state

    @property
    def title(self) -> str:
        """The name of the story."""
        return str(self.state.one(Story).title)

    @property
    def stamp(self) -> object:
        """A value that changes whenever anything that a screen could show does."""
        return id(self.history), self.history.newest, self._beside_the_log

    @property
    def _beside_the_log(self) -> object:
        return self.notes, self.paused, self.taken, self.own_names

    @property
    def seats(self) -> list[Seat]:
        """Every seat, each with its `id`, its `roles` and the ids of its `characters`.

        A player's seat has an empty `name`, and goes by its character's. See `seat_names`.
        """
        return all_seats(self.state)

    @property
    def seat_names(self) -> dict[str, str]:
        """What each seat is called on the screens, by its id."""
        return {seat.id: seat_name(self.state, seat) for seat in self.seats}

    def view(self, seat: str = HOST.id, *, shared: bool = False) -> View:
        """Get what one seat may see. Read it with `thing(id)`, `get(kind, id)` or `all(kind)`.

        A view is one moment of the game, and never changes. Ask again after a command.

        Args:
            seat: Who is looking.
            shared: Leave out the host's secrets, for a screen that the players look at too.

        Raises:
            Refusal: There is no such seat.
        """
        with self._lock:
            if (seat, shared) not in self._views:
                sitter = find_seat(self.state, seat)
                sitter = host_at(self.state, shared=True) if shared and sitter.is_host else sitter
                self._views[seat, shared] = self.state.seen_by(sitter)
            return self._views[seat, shared]

    def entries(self, count: int) -> list[Entry]:
        """Get the last `count` entries of the log, oldest first, secrets included.

        An entry is one action. It has a `number`, the `seat` that acted, and its `events`.
        """
        with self._lock:
            history = self.history
            older = self._store.entries(history.newest - count, until=history.settled)
        return [*(read_entry(self.game, body) for body in older), *history.entries[-count:]]

    def stored(self, after: int, until: int) -> list[str]:
        """The JSON of the entries numbered from `after` + 1 to `until`, secrets included."""
        with self._lock:
            return self._store.entries(after, until)

    def undos(self, after: int, until: int) -> list[Entry]:
        with self._lock:
            return [read_entry(self.game, line) for line in self._store.undos(after, until)]

    def entries_with(self, match: str, most: int) -> list[int]:
        """The newest entries that match a query in SQLite's FTS5 syntax, secrets included."""
        with self._lock:
            return self._store.entries_with(match, most)

    def words_from(self, start: str) -> list[str]:
        with self._lock:
            return self._store.words_from(start)

    def need_sound(self) -> None:
        """Refuses if any entry in the file has been damaged, even behind the checkpoint."""
        newest = self.history.newest
        for after in range(0, newest, FOLDED_AT_ONCE):
            with self._lock:
                number = self._store.first_damaged(after, min(after + FOLDED_AT_ONCE, newest))
            if number:
                raise damaged(number)

    def submit(self, seat: str, command: Command | Undo) -> Entry | None:
        """Send a command from a seat, save what comes of it, and update every widget.

        Each command object is applied at most once, so make a new one to do the same thing again.

        Args:
            seat: Who is acting. This is a seat, whereas a command names a character, by id.
            command: A command of this table's game, or `Undo()` from `legendry.table`.

        Returns:
            The log's new entry, with its `events`, or None if the command changed nothing.

        Raises:
            Refusal: The rules do not allow it, it is for another seat to do, play is paused, or
                the file cannot be written. Nothing has changed.
        """
        return next(iter(self.submit_all(seat, [command])), None)

    def submit_all(
        self, seat: str, commands: Sequence[Command | Undo], *, and_foregone: bool = False
    ) -> list[Entry]:
        """Send several commands, of which all are applied or none is. See `submit`.

        Args:
            seat: Who is acting.
            commands: One or more commands, in order.
            and_foregone: Also take any steps that follow and leave nobody a choice, as a widget's
                buttons do. `submit` leaves those steps to you.
        """
        for command in commands:
            if not isinstance(command, Request):
                raise TypeError(f"Expected a command, such as Say(text='Hello'), not {command!r}")
        with self._changing():
            with self._store.writing():
                self._catch_up()
                if applied := self._store.entry_of(commands[-1].id):
                    return [read_entry(self.game, applied)]
                if not _is_about_the_table(commands[-1]):
                    need(not self.paused, _("Play is paused."))
                    self._store.need_room()
                history, entries = self.history, []
                for command in commands:
                    if undo := undo_to_reopen(history, seat, command):
                        history = self._save(undo, history)
                    entry = decide(
                        self.game, history, seat, command, self.dice, self._recall, self.own_names
                    )
                    if entry.events or entry.is_undo:
                        history = self._save(entry, history)
                        entries.append(entry)
                    self._keep_pictures_of(command, history)
                events = [event for entry in entries for event in entry.events]
                while and_foregone and (step := self.game.foregone(history.state, events)):
                    entry = decide(self.game, history, HOST.id, step, self.dice, self._recall)
                    history = self._save(entry.but(seat=entries[0].seat, automatic=True), history)
                    events = list(history.entries[-1].events)
                taken = self._with_taken(entries[0].seat if entries else HOST.id)
                if kept := entry_restoring_seats(self.state, history, taken):
                    history = self._save(kept, history)
                own_names = self._keep_names(self.own_names, history.state)
            self.taken, self.own_names = taken, own_names
            self._advance(history)
            return entries

    def has_applied(self, command: str) -> bool:
        with self._lock:
            return self._store.entry_of(command) is not None

    def foresee(self, seat: str, command: Command, at: History | None = None) -> list[Event]:
        """The events that a command would cause if every die showed 1. Nothing is changed."""
        return foresee(self.game, at or self.history, seat, command, self._recall)

    def why_not(self, seat: str, command: Command) -> Refusal | None:
        """Ask, without changing anything, why the rules would refuse a command. None if not."""
        try:
            self.foresee(seat, command)
        except Refusal as refusal:
            return refusal
        return None

    def note(self, seat: str, pad: Pad) -> Note:
        """Read the `"table"`, `"secret"` or `"private"` notes. The words are the result's `text`.

        Raises:
            Refusal: Those notes are not that seat's to read.
        """
        need(notes.may_read(self.view(seat).seat, pad), _("Those notes are not yours to read."))
        return self.notes.get(notes.stored_as(self.view(seat).seat, pad), Note())

    def write_note(self, seat: str, pad: Pad, text: str, *, was: str | None = None) -> Note:
        """Replace the text of some notes.

        Args:
            seat: Who is writing.
            pad: `"table"`, `"secret"` or `"private"`.
            text: The whole of the new text.
            was: The text when editing began. Given that, what others have typed since is kept.

        Raises:
            Refusal: Those notes are not that seat's to change, or the text is too long.
        """
        with self._lock:
            self.refresh()
            began = self.note(seat, pad).text if was is None else was
            self.edit_note(seat, pad, Edit(was=began, text=text))
            return self.note(seat, pad)

    def edit_note(self, seat: str, pad: Pad, edit: Edit) -> str:
        """Merge one person's typing, and return the numbers that their next edit starts from."""
        writer = self.view(seat).seat
        need(notes.may_write(writer, pad), _("Those notes are not yours to change."))
        need_short(max(edit.text, edit.was, key=len))
        with self._changing():
            with self._store.writing():
                self._catch_up()
                old = self.note(seat, pad)
                typist = f"{writer.id} {edit.device}"
                text, numbering, own = merged(old.text, old.numbering, edit, typist)
                need_short(text)
                if (text, numbering.runs) == (old.text, old.numbering.runs):
                    return own
                note = Note(text, old.revision + 1, numbering)
                self._store.put_note(name := notes.stored_as(writer, pad), note)
                taken = self._with_taken(writer.id)
            self.notes, self.taken = {**self.notes, name: note}, taken
            return own

    def pause(self, on: bool = True) -> None:
        """Pause play, or carry on. No seat or time is recorded, so nothing can say who asked."""
        with self._changing():
            with self._store.writing():
                self._catch_up()
                self._store.describe(paused="yes" if on else "")
            self.paused = on

    def take_seat(self, seat: str) -> bool:
        """Note that a seat is somebody's, and say whether it was free until now."""
        with self._changing():
            with self._store.writing():
                self._catch_up()
                taken = self._with_taken(seat)
            was_free, self.taken = taken != self.taken, taken
            return was_free

    def _with_taken(self, seat: str) -> frozenset[str]:
        if seat in (*self.taken, HOST.id):
            return self.taken
        self._store.describe(taken=json.dumps(sorted({*self.taken, seat})))
        return self.taken | {seat}

    def set_own_name(self, seat: str, name: str, *, of: str = "") -> None:
        """Set a person's own name, which is kept beside the log and never in it.

        Args:
            seat: Who is acting.
            name: The name, of up to 40 letters. A blank one erases it.
            of: The seat of the person who is named, if that is another. Only the host may do that.

        Raises:
            Refusal: The name is too long, or is not that seat's to set.
        """
        with self._changing():
            with self._store.writing():
                self._catch_up()
                actor, named = self.view(seat).seat, self.view(of or seat).seat
                allowed = actor.is_host or actor.id == named.id
                need(
                    allowed and (named.is_host or named.roles),
                    _("Only someone else at the table can do that."),
                )
                names = self._keep_names({**self.own_names, named.id: tidied(name)}, self.state)
            self.own_names = names

    def _keep_names(self, names: OwnNames, state: State) -> OwnNames:
        """Save these names, but for blank ones and those whose seats have gone."""
        seats = [seat.id for seat in all_seats(state)] if names else []
        kept = {seat: names[seat] for seat in seats if names.get(seat)}
        if kept == self.own_names:
            return self.own_names
        self._store.put_own_names(kept)
        return kept

    def known(self, seat: str) -> Sequence[str]:
        """The topics that a seat no longer needs explained, such as the rules that it has met."""
        return self._known.get(seat, ())

    def set_known(self, seat: str, topics: Iterable[str], known: bool = True) -> None:
        """Record what a seat has had explained. This makes no entry, and calls no watcher."""
        with self._lock:
            with self._store.writing():
                seats = json.loads(self._store.about().get("known", "{}"))
                was = set(seats.get(seat, ()))
                seats[seat] = sorted(was.union(topics) if known else was.difference(topics))
                self._store.describe(known=json.dumps(seats))
            self._known = seats

    def add_picture(self, data: bytes) -> str:
        """Save a picture and return its name. Unused pictures are dropped if room is short."""
        name = checked_name(data)
        with self._changing(), self._store.writing():
            self._catch_up()
            self._keep_picture(self.history, name, data)
        return name

    def _keep_pictures_of(self, command: Command | Undo, history: History) -> None:
        """A pack's pictures are saved with its entry, so that neither is kept without the other."""
        if isinstance(command, AddPack | BeginDraft):
            for name, data in command.pictures(self.game.id).items():
                self._keep_picture(history, name, data)

    def _keep_picture(self, history: History, name: str, data: bytes) -> None:
        held = self._store.pictures()
        self._store.drop_pictures(pictures.pictures_to_drop(history, held, name, len(data)))
        self._store.put_picture(name, data)

    def picture(self, name: str) -> bytes | None:
        """A picture's bytes, with no check of who may see it: ask `pictures_in` a view first."""
        with self._lock:
            return self._store.picture(name)

    def picture_names(self) -> list[str]:
        with self._lock:
            return list(self._store.pictures())

    def watch(self, watcher: Callable[[], object]) -> None:
        """Call a function, with no arguments, after each change to the game, the notes or a pause.

        If it raises, the error is logged, and the change and the other watchers are unharmed.

        Args:
            watcher: A function is called until `unwatch`. A bound method does not keep its object
                alive, and is called only for as long as something else does.
        """
        self._watchers.append(WeakMethod(watcher) if ismethod(watcher) else lambda: watcher)

    def unwatch(self, watcher: Callable[[], object]) -> None:
        """Stop calling a function that was given to `watch`."""
        self._watchers = [reference for reference in self._watchers if reference() != watcher]

    def refresh(self) -> None:
        """Take in what other processes have done at this table. A live widget does so itself."""
        with self._changing():
            self._store.need_there()
            if self._store.outside_changes() != self._outside_changes:
                self._catch_up()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Hold the lock for a block, and then call the watchers if the block changed anything."""
        with self._lock:
            history, rest = self.history, self._beside_the_log
            try:
                yield
            finally:
                if history is not self.history or rest != self._beside_the_log:
                    self._call_watchers()

    def _call_watchers(self) -> None:
        self._watchers = [reference for reference in self._watchers if reference() is not None]
        for watcher in [reference() for reference in self._watchers]:
            try:
                if watcher is not None:
                    watcher()
            except Exception:
                log.exception("A watcher of table %s failed", self.id)

    def _catch_up(self) -> None:
        changes = self._store.outside_changes()
        if changes == self._outside_changes:
            return
        need_known(self._store.format())
        try:
            while bodies := self.stored(self.history.newest, self.history.newest + FOLDED_AT_ONCE):
                self._advance(self.history.after([read_entry(self.game, body) for body in bodies]))
        except (NotAnEntry, Unmet) as error:
            raise unreadable() from error
        self.notes = self._store.notes()
        about = self._store.about()
        self.paused = bool(about.get("paused"))
        self.taken = frozenset(json.loads(about.get("taken", "[]")))
        self._known = json.loads(about.get("known", "{}"))
        self.own_names = self._store.own_names()
        self._outside_changes = changes

    def _advance(self, history: History) -> None:
        if history is not self.history:
            self.history, self._views = history, {}

    def _recall(self, number: int) -> tuple[str, Sequence[Event]]:
        lines = self.stored(number - 1, number) if 0 < number <= self.history.newest else []
        if not lines or number in self.history.undone:
            raise Missing
        entry = read_entry(self.game, lines[0])
        return entry.seat, entry.events

    def _save(self, entry: Entry, before: History) -> History:
        history = before.after([entry])
        self._store.append(entry.number, entry.command, checked_line(self.game, entry))
        self._store.index(entry.number, search_text(entry))
        if history.state.all(Story) != before.state.all(Story):
            describe(self._store, self.game, history.state)
        if history.settled != before.settled:
            save_checkpoint(self._store, self.game, history)
        return history
