"""Rooms, with plain pages and no transport."""

import gc
import sqlite3
from contextlib import closing
from weakref import ref

import pytest

from legendry import Table
from legendry.rules.talk import Say
from legendry.table import folder, store
from legendry.table.access.keys import Access, Keyring
from legendry.table.access.lobby import Lobby
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.page import Page
from legendry.ui.shared.room import FileWatch, Room, Rooms
from legendry.ui.shared.visit import Venue, Visit


class Visitor:
    def __init__(self, table=None, venue=None, query=None):
        self.told = 0
        visit = Visit(venue or Venue(), query or {})
        self.page = Page(visit, lambda context: DashboardScreen(context, table), lambda *sent: None)

    def refresh(self):
        self.told += 1
        self.page.refresh()


def rooms_with(*visitors, **options):
    rooms = Rooms(**options)
    for visitor in visitors:
        rooms.add(visitor)
    rooms.check()
    for visitor in visitors:
        visitor.told = 0
    return rooms


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "BUSY_SECONDS", 0.01)
    return Table.quick_start("elements", data_dir=tmp_path)


@pytest.fixture
def elsewhere(table, tmp_path):
    """The same table, as another process would have it."""
    return Table.open(table.id, data_dir=tmp_path)


def test_a_quiet_table_is_read_once_for_all_its_pages_and_none_is_told(table, monkeypatch):
    visitors = [Visitor(table) for _ in range(5)]
    rooms, reads = rooms_with(*visitors), []
    monkeypatch.setattr(table, "refresh", lambda: reads.append(1))
    rooms.check()
    assert (len(reads), [one.told for one in visitors]) == (1, [0] * 5)


def test_a_change_reaches_the_pages_at_that_table_and_no_others(table, elsewhere):
    here, also_here, away = Visitor(table), Visitor(table), Visitor(Table.quick_start("elements"))
    rooms = rooms_with(here, also_here, away)
    elsewhere.submit("host", Say(text="The bell rings"))
    rooms.check()
    rooms.check()
    assert all("The bell rings" in one.page.html for one in (here, also_here))
    assert [one.told for one in (here, also_here, away)] == [1, 1, 0]


def test_a_change_in_the_lobby_is_a_change(table, tmp_path):
    visitor = Visitor(table, Venue(tmp_path, Lobby(tmp_path)))
    rooms = rooms_with(visitor)
    Lobby(tmp_path).set_present([(table.id, "seat-pc-tam")])
    rooms.check()
    assert visitor.told == 1


def test_a_page_that_was_painted_before_it_joined_catches_up(table):
    early, late = Visitor(table), Visitor(table)
    table.submit("host", Say(text="The bell rings"))
    rooms = rooms_with(early)
    rooms.add(late)
    rooms.check()
    assert "The bell rings" in late.page.html


def test_a_change_shown_at_once_is_taken_back_if_it_is_reversed_before_the_check(table, elsewhere):
    visitor = Visitor(table)
    room, told = Room(lambda members: told.extend(members)), []
    room.add(visitor)
    assert [room.has_changed(), room.has_changed()] == [True, False]
    table.watch(room.tell_now_and_at_next_check)
    table.pause()
    assert told == [visitor]
    elsewhere.pause(False)
    assert room.has_changed()


@pytest.mark.parametrize("at_once", [True, False])
def test_a_change_waits_for_the_check_unless_it_is_wanted_at_once(table, at_once):
    visitor = Visitor(table)
    rooms = rooms_with(visitor, at_once=at_once)
    table.submit("host", Say(text="The bell rings"))
    assert ("The bell rings" in visitor.page.html) == at_once
    rooms.check()
    assert "The bell rings" in visitor.page.html


def test_a_page_that_found_the_table_locked_is_told_again(table, elsewhere):
    visitor = Visitor(table)
    room = Room(lambda members: [one.refresh() for one in members])
    room.add(visitor)
    elsewhere.submit("host", Say(text="The bell rings"))
    assert room.has_changed()
    with closing(sqlite3.connect(table.path)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        room.tell()
        assert not room.has_changed()
    assert "The bell rings" not in visitor.page.html
    assert room.has_changed()
    room.tell()
    assert "The bell rings" in visitor.page.html
    assert not room.has_changed()


def test_a_page_is_told_when_its_table_is_deleted_and_when_it_is_restored(table, tmp_path):
    lobby = Lobby(tmp_path)
    key = Keyring(lobby).key(Access(table.id, "seat-pc-tam"))
    guest = Visitor(None, Venue(tmp_path, lobby, keyed=True), {"table": table.id, "key": key})
    rooms = rooms_with(guest)
    folder.delete(table.id, tmp_path)
    rooms.check()
    rooms.check()
    assert "has deleted this table" in guest.page.html
    folder.undelete(table.id, tmp_path)
    rooms.check()
    Table.open(table.id, data_dir=tmp_path).submit("host", Say(text="Back again"))
    rooms.check()
    assert "Back again" in guest.page.html
    told = guest.told
    rooms.check()
    assert guest.told == told  # It is back in a room, and no longer looks for itself.


def test_a_page_that_fails_stops_neither_the_others_nor_the_change(table, caplog):
    broken, sound = Visitor(table), Visitor(table)
    rooms = rooms_with(broken, sound, at_once=True)
    broken.refresh = lambda: 1 / 0
    assert table.submit("host", Say(text="The bell rings"))
    assert "The bell rings" in sound.page.html
    assert "ZeroDivisionError" in caplog.text
    assert len(rooms) == 2


def test_rooms_keep_neither_a_dropped_page_nor_its_table_alive():
    table = Table.quick_start("elements")
    visitor = Visitor(table)
    rooms, gone = rooms_with(visitor, at_once=True), [ref(visitor), ref(table)]
    del visitor, table
    gc.collect()  # This frees the page, and with it the room, which was all that held the table.
    gc.collect()
    assert (len(rooms), [one() for one in gone]) == (0, [None, None])


def test_a_file_watch_notices_each_write_and_a_removal_once(tmp_path):
    watch = FileWatch(path := tmp_path / "file")
    assert not watch.has_changed()
    for change in (lambda: path.write_text("a"), lambda: path.write_text("ab"), path.unlink):
        change()
        assert [watch.has_changed(), watch.has_changed()] == [True, False]
