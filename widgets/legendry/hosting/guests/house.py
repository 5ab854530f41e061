"""Every guest of one server: who is at which table, and telling them when it changes."""

import asyncio
import os
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from legendry.hosting.guests.guest import Guest
from legendry.hosting.stuck import end_stopped_kernels
from legendry.rules.refusal import Refusal
from legendry.table import Table
from legendry.table.door import Door
from legendry.table.folder import table_file
from legendry.table.keys import DOOR, KEEPER, Keyring
from legendry.table.lobby import UNKEPT
from legendry.table.store import Deleted
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue

MOST_VARIABLE = "LEGENDRY_MOST_PAGES"
MOST_PAGES = 1000
MOST_FOR_A_SEAT = 8
MOST_AT_A_DOOR = 40
THREADS_FOR_A_TABLE = 3
GLANCE_SECONDS = 0.01
ROUND_SECONDS = 1.0
UNKEPT_AFTER_SECONDS = 4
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
    path: Path
    guests: list[Guest] = field(default_factory=list)
    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(THREADS_FOR_A_TABLE))
    signature: object = None
    kept_at: float = field(default_factory=time.monotonic)


class House:
    def __init__(self, venue: Venue, stirred: Callable[[], None] = lambda: None) -> None:
        """`stirred` is called at each of a guest's taps."""
        assert venue.folder and venue.lobby
        self.folder, self.lobby, self.stirred = venue.folder, venue.lobby, stirred
        self.venue = replace(venue, keyed=True, open_table=self.table)
        self.keyring = Keyring(self.lobby)
        self._rooms: dict[str, Room] = {}
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._opening = Lock()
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

    async def admit(self, guest: Guest) -> None:
        id, seat = guest.access.table, guest.access.seat
        room = self._rooms.setdefault(id, Room(table_file(id, self.folder)))
        room.guests.append(guest)
        guest.turns = room.turns
        alike = [one for one in room.guests if one.access == guest.access]
        for oldest in alike[: -(MOST_AT_A_DOOR if seat == DOOR else MOST_FOR_A_SEAT)]:
            oldest.close(CROWDED_OUT)
        self.occupied.set()
        if seat != KEEPER:
            await guest.open(DashboardScreen)
        self.start(self._note_who_is_here(guest))

    def see_off(self, guest: Guest) -> None:
        room = self._rooms.get(guest.access.table)
        if room and guest in room.guests:
            room.guests.remove(guest)
            if not room.guests:
                del self._rooms[guest.access.table]
            self.start(self._note_who_is_here())

    def glance_at(self, id: str) -> None:
        """If its file has changed, have each of its guests look, one after another."""
        room = self._rooms.get(id)
        if room and room.signature != (signature := _signature(room.path)):
            room.signature = signature
            self.start(self._look_around(room, changed=True))

    async def _look_around(self, room: Room, changed: bool = False) -> None:
        for guest in [*room.guests]:
            if guest.access.seat != KEEPER:
                looking = self.start(guest.look_around())
                await asyncio.wait(
                    [looking], timeout=2 * GLANCE_SECONDS
                )  # Nobody waits for a slow one.
            elif changed:
                await guest.write("changed")

    async def _note_who_is_here(self, newcomer: Guest | None = None) -> None:
        def note(guests: list[Guest], unkept: list[str]) -> None:
            if newcomer and newcomer.access.seat not in (DOOR, KEEPER):
                Door(self.lobby, self.table(newcomer.access.table)).arrived(newcomer.access.seat)
            seated = (one for one in guests if one.access.seat not in (DOOR, KEEPER))
            keys = self.keyring.every_key()
            self.lobby.set_present(
                (one.access.table, one.access.seat)
                for one in seated
                if keys.get(one.access) == one.visit.query["key"]
            )
            self.lobby.post(UNKEPT, unkept)

        async with self._noting:
            guests = [guest for room in self._rooms.values() for guest in room.guests]
            with suppress(Refusal):  # A full disk should not also cut anyone off.
                await asyncio.to_thread(note, guests, self._unkept())

    def _unkept(self) -> list[str]:
        now = time.monotonic()
        for room in self._rooms.values():
            if self.venue.rests_after is None or any(
                one.access.seat == KEEPER for one in room.guests
            ):
                room.kept_at = now
        return sorted(
            id for id, room in self._rooms.items() if now - room.kept_at > UNKEPT_AFTER_SECONDS
        )

    async def keep_watch(self) -> None:
        """The host plays in another process, so what they have done is looked for in the files."""
        self.start(self._make_rounds())
        self.start(end_stopped_kernels(self.folder))
        lobby: object = None
        while True:
            await self.occupied.wait()
            await asyncio.sleep(GLANCE_SECONDS)
            for id in [*self._rooms]:
                self.glance_at(id)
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
