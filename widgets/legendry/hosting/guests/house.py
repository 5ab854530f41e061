"""Every guest of one server: who is at which table, and telling them when it changes."""

import asyncio
import os
from collections import defaultdict
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from legendry.hosting.guests.backup_status import BackupStatus
from legendry.hosting.guests.guest import Allowance, Guest
from legendry.hosting.stale_locks import end_suspended_kernels
from legendry.rules.refusal import Refusal
from legendry.table import Table
from legendry.table.access.door import Door
from legendry.table.access.keys import DOOR, Keyring
from legendry.table.access.lobby import NO_BACKUP
from legendry.table.folder import table_file
from legendry.table.store import Deleted
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.room import FileWatch, Room
from legendry.ui.shared.visit import Venue

MOST_VARIABLE = "LEGENDRY_MOST_PAGES"
MOST_PAGES = 400
"""Python on Windows can watch no more than 512 sockets."""
MOST_FOR_A_SEAT = 8
"""How many pages one seat's key may have open."""
MOST_AT_A_DOOR = 40
"""How many pages one table's join link may have open."""
THREADS_FOR_A_TABLE = 3
FILE_CHECK_SECONDS = 0.01
FULL_CHECK_SECONDS = 1.0
PATIENCE_SECONDS = 0.02
"""How long to wait for one guest's page to be painted before starting on the next."""
GOING_AWAY = 1001
"""The code with which a socket is closed when the server stops."""
CROWDED_OUT = 4429
"""The code with which a socket is closed to make room."""


class GuestRoom(Room[Guest]):
    """A room, with what the server needs to share its threads fairly and to watch cheaply."""

    def __init__(self, table: str, path: Path, repaint: Callable[[Sequence[Guest]], None]) -> None:
        super().__init__(repaint)
        self.table_id, self.file = table, FileWatch(path)
        self.threads = asyncio.Semaphore(THREADS_FOR_A_TABLE)
        self.taps = 0
        """How many taps are being answered now."""


class House:
    """All of a server's guests, with a room for each table that has any."""

    def __init__(self, venue: Venue, on_tap: Callable[[], None] = lambda: None) -> None:
        assert venue.folder and venue.lobby
        self.folder, self.lobby, self._on_tap = venue.folder, venue.lobby, on_tap
        self.venue = replace(venue, keyed=True, open_table=self.table, files_path="./")
        self.keyring = Keyring(self.lobby)
        self.backups = BackupStatus()
        self._rooms: dict[str, GuestRoom] = {}
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._opening = Lock()
        self._allowances: defaultdict[str, Allowance] = defaultdict(Allowance)
        self._tasks: set[asyncio.Task[None]] = set()
        self._posting = asyncio.Lock()
        self.occupied = asyncio.Event()
        """Set while any guest is connected."""
        self.lobby.set_present([])

    def table(self, id: str) -> Table:
        """Open a table. Its guests share one `Table`, for as long as any of them is at it."""
        if table := self._tables.get(id):
            try:
                table.refresh()
            except Deleted:
                self._tables.pop(id, None)  # It may have been restored since.
            else:
                return table
        opened = Table.open(id, data_dir=self.folder)
        with self._opening:
            return self._tables.setdefault(id, opened)

    def start(self, work: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        """Run some work in the background, until it ends or the house is closed."""
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        guests, self._rooms = self._guests(), {}
        for guest in guests:
            guest.close(GOING_AWAY)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(Refusal):
            self.lobby.set_present([])

    def _guests(self) -> list[Guest]:
        return [guest for room in self._rooms.values() for guest in room.members]

    def is_full(self) -> bool:
        return len(self._guests()) >= int(os.environ.get(MOST_VARIABLE, MOST_PAGES))

    def _room(self, id: str) -> GuestRoom:
        self.occupied.set()
        if id not in self._rooms:
            self._rooms[id] = GuestRoom(id, table_file(id, self.folder), self._repaint)
        return self._rooms[id]

    async def admit(self, guest: Guest) -> None:
        """Open a guest's page. If their key has too many pages open, the oldest are closed."""
        room = self._room(guest.access.table)
        room.add(guest)
        guest.threads, guest.allowance = room.threads, self._allowances[guest.key]
        alike = [one for one in room.members if one.key == guest.key]
        for oldest in alike[: -(MOST_AT_A_DOOR if guest.access.seat == DOOR else MOST_FOR_A_SEAT)]:
            oldest.close(CROWDED_OUT)
        await guest.open(DashboardScreen)
        self.start(self._post_presence(guest))

    async def hear(self, guest: Guest, frame: str | bytes) -> None:
        """Answer a guest's message, and only then show the others what it changed."""
        if room := self._rooms.get(guest.access.table):
            await guest.flush()  # A guest who has stopped reading waits here, and delays nobody.
            room.taps += 1
            try:
                if await guest.hear(frame):
                    self._on_tap()
            finally:
                room.taps -= 1
            self._check_file(room)
            await guest.allowance.wait()

    def remove(self, guest: Guest) -> None:
        room = self._rooms.get(guest.access.table)
        if room and guest in room.members:
            room.remove(guest)
            if not room.members:
                del self._rooms[room.table_id]
            self.start(guest.leave())
            self.start(self._post_presence())

    def _check_file(self, room: GuestRoom) -> None:
        if room.file.has_changed():
            self.backups.changed(room.table_id)
            room.tell()

    def _repaint(self, guests: Sequence[Guest]) -> None:
        self.start(self._refresh_in_turn(guests))

    async def _refresh_in_turn(self, guests: Sequence[Guest]) -> None:
        for guest in guests:
            await asyncio.wait([self.start(guest.refresh())], timeout=PATIENCE_SECONDS)

    async def _post_presence(self, newcomer: Guest | None = None) -> None:
        """Write in the lobby which seats are connected, and which tables have no fresh backup."""

        def arrive(guest: Guest) -> None:
            Door(self.lobby, self.table(guest.access.table)).arrived(guest.access.seat, guest.key)

        def post(guests: list[Guest], not_backed_up: list[str]) -> None:
            keys = self.keyring.every_key()
            self.lobby.set_present(
                (one.access.table, one.access.seat)
                for one in guests
                if one.access.seat != DOOR and (one.access, one.key) in keys
            )
            self.lobby.post(NO_BACKUP, not_backed_up)

        with suppress(Refusal):  # A full disk should not also cut anyone off.
            if newcomer and newcomer.access.seat != DOOR:
                async with newcomer.threads:
                    await asyncio.to_thread(arrive, newcomer)
            async with self._posting:
                await asyncio.to_thread(post, self._guests(), self._not_backed_up())

    def _not_backed_up(self) -> list[str]:
        tables = self._rooms if self.venue.rests_after is not None else ()
        return sorted(filter(self.backups.is_overdue, tables))

    async def watch_for_changes(self) -> None:
        """Watch the tables' files and the lobby's, because the host plays in another process."""
        self.start(self._check_tables_fully())
        self.start(end_suspended_kernels(self.folder))
        lobby_file = FileWatch(self.lobby.path)
        while True:
            await self.occupied.wait()
            await asyncio.sleep(FILE_CHECK_SECONDS)
            for room in self._rooms.values():
                if not room.taps:
                    self._check_file(room)
            if lobby_file.has_changed():
                self.start(self._show_lobby_changes())
            if not self._rooms:
                self.occupied.clear()

    async def _show_lobby_changes(self) -> None:
        """Take one room at a time, since a change in the lobby reaches every guest."""
        await self._post_presence()
        for room in [*self._rooms.values()]:
            await self._refresh_in_turn(room.members)

    async def _check_tables_fully(self) -> None:
        """Read each table now and then, since a file's time is too coarse to show every change."""

        def changed(rooms: list[GuestRoom]) -> list[GuestRoom]:
            return [room for room in rooms if room.has_changed()]

        while True:
            await asyncio.sleep(FULL_CHECK_SECONDS)
            await self._post_presence()
            for room in await asyncio.to_thread(changed, [*self._rooms.values()]):
                room.tell()
