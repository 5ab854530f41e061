"""Which pages are open at a table, and when they must be painted again.

Nothing here knows a transport, starts a thread or sets a timer. A carrier decides how often to
check, and on which thread.
"""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Generic, Protocol, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary, ref

from legendry.rules.refusal import Refusal
from legendry.table import Table
from legendry.table.store import Busy
from legendry.ui.shared.page import Page

log = logging.getLogger(__name__)


class Member(Protocol):
    """What a carrier keeps for each page: a widget, a guest or a browser's tab."""

    @property
    def page(self) -> Page | None:
        """None while the page is being opened, and once it has been closed."""


class DirectMember(Member, Protocol):
    """A member whose page can be painted on the caller's own thread."""

    def refresh(self) -> None:
        """Paint the page if what it shows has changed."""


M = TypeVar("M", bound=Member)


class FileWatch:
    """Notices writes to a file from its size and time, so it never waits for a lock."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen: tuple[int, int] | None = None

    def has_changed(self) -> bool:
        """Whether the file has been written, made or removed since the last call."""
        before, self._seen = self._seen, None
        with suppress(OSError):
            facts = self._path.stat()
            self._seen = facts.st_mtime_ns, facts.st_size
        return self._seen != before


class Room(Generic[M]):
    """The pages at one table, with one check for changes between them all.

    A room keeps neither its members nor their table alive. `has_changed` may run on a worker
    thread while another thread adds and removes members.
    """

    def __init__(self, repaint: Callable[[Sequence[M]], None]) -> None:
        """`repaint` is the carrier's way to have some members refresh their pages."""
        self._repaint = repaint
        self._members: tuple[ref[M], ...] = ()
        self._version: object = None

    @property
    def members(self) -> list[M]:
        """The members, in the order in which they came."""
        return [member for weak in self._members if (member := weak()) is not None]

    def add(self, member: M) -> None:
        self._members = tuple(map(ref, [*self.members, member]))
        self._version = None  # Its page may have been painted before the last change.

    def remove(self, member: M) -> None:
        self._members = tuple(ref(one) for one in self.members if one is not member)

    def has_changed(self) -> bool:
        """Whether any page may have something new to show since the last call.

        This reads the table and the lobby, so it waits while another process has one locked.
        """
        pages = [page for member in self.members if (page := member.page)]
        tables = dict.fromkeys(filter(None, (page.root.table for page in pages)))
        lobbies = dict.fromkeys(filter(None, (page.context.visit.venue.lobby for page in pages)))
        try:
            for table in tables:
                table.refresh()
            version = [table.stamp for table in tables], [lobby.version() for lobby in lobbies]
        except Busy:
            return False
        except Exception:  # The table may be deleted or damaged. Each page reports that for itself.
            return True
        before, self._version = self._version, version
        return version != before or any(page.is_behind for page in pages)

    def tell(self) -> None:
        """Have every page show what has changed."""
        self._repaint(self.members)

    def tell_now_and_at_next_check(self) -> None:
        """Tell the pages of a change that was made between two checks.

        They are told again at the next check. A page may be too busy to listen now, and the change
        may be reversed before that check, which would then see no difference.
        """
        self._version = None
        self.tell()


def _refresh_each(members: Sequence[DirectMember]) -> None:
    for member in members:
        try:
            member.refresh()
        except Exception:  # Neither the other pages nor whoever made the change should suffer.
            log.exception("%s could not be refreshed", type(member).__name__)


def _table_of(member: Member) -> Table | None:
    return member.page.root.table if member.page else None


class Rooms:
    """A room for each open table, for pages that share a thread and may move between tables."""

    def __init__(self, *, at_once: bool = False) -> None:
        """With `at_once`, a change made through a `Table` is shown without waiting for a check."""
        self._at_once = at_once
        self._by_table: WeakValueDictionary[Table | None, Room[DirectMember]]
        self._by_table = WeakValueDictionary()
        self._by_member: WeakKeyDictionary[DirectMember, Room[DirectMember]] = WeakKeyDictionary()

    def __len__(self) -> int:
        """The number of pages in all the rooms."""
        return len(self._by_member)

    def add(self, member: DirectMember) -> None:
        """Put a member in the room of the table that its page shows now."""
        room = self._room_for(_table_of(member))
        if self._by_member.get(member) is not room:
            self.remove(member)
            room.add(member)
            self._by_member[member] = room

    def remove(self, member: DirectMember) -> None:
        if room := self._by_member.pop(member, None):
            room.remove(member)

    def table(self, id: str) -> Table | None:
        """The table with this id, if a page has it open and it can still be read."""
        for table in map(_table_of, [*self._by_member]):
            if table and table.id == id:
                with suppress(Refusal):
                    table.refresh()
                    return table
        return None

    def check(self) -> None:
        """Check each table once, and tell its pages if it has changed.

        Pages at no table are always told. They share nothing to check: one may be listing other
        tables, and another waiting for a deleted table to come back.
        """
        for member in [*self._by_member]:
            self.add(member)
        for table, room in [*self._by_table.items()]:
            if table is None or room.has_changed():
                room.tell()

    def _room_for(self, table: Table | None) -> Room[DirectMember]:
        if (room := self._by_table.get(table)) is None:
            room = self._by_table[table] = Room(_refresh_each)
            if table and self._at_once:
                table.watch(room.tell_now_and_at_next_check)
        return room
