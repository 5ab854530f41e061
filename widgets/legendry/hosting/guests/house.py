"""Every guest of one server: who is at which table, and telling them when it changes."""

import asyncio
import os
from collections import defaultdict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from legendry.hosting.guests.backup_status import Keeping
from legendry.hosting.guests.guest import Allowance, Guest
from legendry.hosting.stale_locks import end_stopped_kernels
from legendry.rules.refusal import Refusal
from legendry.table import Table
from legendry.table.access.door import Door
from legendry.table.access.keys import DOOR, Keyring
from legendry.table.access.lobby import UNKEPT
from legendry.table.folder import table_file
from legendry.table.store import Deleted
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue

MOST_VARIABLE = "LEGENDRY_MOST_PAGES"
MOST_PAGES = 400
"""Python on Windows can watch no more than 512 sockets."""
MOST_FOR_A_SEAT = 8
MOST_AT_A_DOOR = 40
THREADS_FOR_A_TABLE = 3
GLANCE_SECONDS = 0.01
PATIENCE_SECONDS = 0.02
"""For one guest to be painted, before the next is begun."""
ROUND_SECONDS = 1.0
GOING_AWAY = 1001
CROWDED_OUT = 4429
"""The code with which a socket is closed to make room."""


def _signature(path: Path) -> object:
    with suppress(OSError):
        facts = path.stat()
        return facts.st_mtime_ns, facts.st_size
    return None


@dataclass
class Room:
    table: str
    path: Path
    guests: list[Guest] = field(default_factory=list)
    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(THREADS_FOR_A_TABLE))
    signature: object = None
    taps: int = 0
    """How many are being answered now."""


class House:
    def __init__(self, venue: Venue, stirred: Callable[[], None] = lambda: None) -> None:
        """`stirred` is called at each of a guest's taps."""
        assert venue.folder and venue.lobby
        self.folder, self.lobby, self.stirred = venue.folder, venue.lobby, stirred
        self.venue = replace(venue, keyed=True, open_table=self.table, files_path="./")
        self.keyring = Keyring(self.lobby)
        self.keeping = Keeping()
        self._rooms: dict[str, Room] = {}
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._opening = Lock()
        self._allowances: defaultdict[str, Allowance] = defaultdict(Allowance)
        self._tasks: set[asyncio.Task[None]] = set()
        self._noting = asyncio.Lock()
        self.occupied = asyncio.Event()
        self.lobby.set_present([])

    def table(self, id: str) -> Table:
        """One for all of a table's guests, for as long as any of them is at it."""
        if table := self._tables.get(id):
            try:
                table.refresh()
            except Deleted:
                self._tables.pop(id, None)  # It may have been brought back since.
            else:
                return table
        opened = Table.open(id, data_dir=self.folder)
        with self._opening:
            return self._tables.setdefault(id, opened)

    def start(self, work: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        rooms, self._rooms = self._rooms, {}
        for guest in [guest for room in rooms.values() for guest in room.guests]:
            guest.close(GOING_AWAY)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(Refusal):
            self.lobby.set_present([])

    def has_room(self) -> bool:
        pages = sum(len(room.guests) for room in self._rooms.values())
        return pages < int(os.environ.get(MOST_VARIABLE, MOST_PAGES))

    def _room(self, id: str) -> Room:
        self.occupied.set()
        if id not in self._rooms:
            self._rooms[id] = Room(id, table_file(id, self.folder))
        return self._rooms[id]

    async def admit(self, guest: Guest) -> None:
        room = self._room(guest.access.table)
        room.guests.append(guest)
        guest.turns, guest.allowance = room.turns, self._allowances[guest.key]
        alike = [one for one in room.guests if one.key == guest.key]
        for oldest in alike[: -(MOST_AT_A_DOOR if guest.access.seat == DOOR else MOST_FOR_A_SEAT)]:
            oldest.close(CROWDED_OUT)
        await guest.open(DashboardScreen)
        self.start(self._note_who_is_here(guest))

    async def hear(self, guest: Guest, frame: str | bytes) -> None:
        """Whoever tapped is answered first, and then the others look."""
        if room := self._rooms.get(guest.access.table):
            await guest.sent()  # One that has stopped reading waits here, in nobody's way.
            room.taps += 1
            try:
                if await guest.hear(frame):
                    self.stirred()
            finally:
                room.taps -= 1
            self._glance_at(room)
            await guest.allowance.wait()

    def see_off(self, guest: Guest) -> None:
        room = self._rooms.get(guest.access.table)
        if room and guest in room.guests:
            room.guests.remove(guest)
            if not room.guests:
                del self._rooms[room.table]
            self.start(guest.leave())
            self.start(self._note_who_is_here())

    def _glance_at(self, room: Room) -> None:
        """If its file has changed, have each of its guests look, one after another."""
        if room.signature != (signature := _signature(room.path)):
            room.signature = signature
            self.keeping.changed(room.table)
            self.start(self._look_around(room))

    async def _look_around(self, room: Room) -> None:
        for guest in [*room.guests]:
            await asyncio.wait([self.start(guest.look_around())], timeout=PATIENCE_SECONDS)

    async def _note_who_is_here(self, newcomer: Guest | None = None) -> None:
        def arrive(guest: Guest) -> None:
            Door(self.lobby, self.table(guest.access.table)).arrived(guest.access.seat, guest.key)

        def note(guests: list[Guest], unkept: list[str]) -> None:
            keys = self.keyring.every_key()
            self.lobby.set_present(
                (one.access.table, one.access.seat)
                for one in guests
                if one.access.seat != DOOR and (one.access, one.key) in keys
            )
            self.lobby.post(UNKEPT, unkept)

        with suppress(Refusal):  # A full disk should not also cut anyone off.
            if newcomer and newcomer.access.seat != DOOR:
                async with newcomer.turns:
                    await asyncio.to_thread(arrive, newcomer)
            async with self._noting:
                guests = [guest for room in self._rooms.values() for guest in room.guests]
                await asyncio.to_thread(note, guests, self._unkept())

    def _unkept(self) -> list[str]:
        tables = self._rooms if self.venue.rests_after is not None else ()
        return sorted(filter(self.keeping.has_lapsed, tables))

    async def keep_watch(self) -> None:
        """The host plays in another process, so what they have done is looked for in the files."""
        self.start(self._make_rounds())
        self.start(end_stopped_kernels(self.folder))
        lobby: object = None
        while True:
            await self.occupied.wait()
            await asyncio.sleep(GLANCE_SECONDS)
            for room in self._rooms.values():
                if not room.taps:
                    self._glance_at(room)
            if lobby != (lobby := _signature(self.lobby.path)):
                self.start(self._after_the_lobby_changes())
            if not self._rooms:
                self.occupied.clear()

    async def _after_the_lobby_changes(self) -> None:
        await self._note_who_is_here()
        for room in [*self._rooms.values()]:
            await self._look_around(room)

    async def _make_rounds(self) -> None:
        """A file's time is too coarse to show every change, so now and then each table is asked."""
        stamps: dict[str, object] = {}

        def changed(ids: list[str]) -> list[str]:
            nonlocal stamps
            tables = filter(None, map(self._tables.get, ids))
            was, stamps = (
                stamps,
                {table.id: (_stamp(table), self.lobby.version()) for table in tables},
            )
            return [id for id in ids if was.get(id) != stamps.get(id)]

        while True:
            await asyncio.sleep(ROUND_SECONDS)
            await self._note_who_is_here()
            with suppress(Refusal):
                for id in await asyncio.to_thread(changed, [*self._rooms]):
                    if room := self._rooms.get(id):
                        self.start(self._look_around(room))


def _stamp(table: Table) -> object:
    with suppress(Refusal):
        table.refresh()
        return table.stamp
    return None
