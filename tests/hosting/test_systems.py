"""What macOS and Windows need. On Linux their branches are forced, as far as they can be."""

import json
import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path, PureWindowsPath

import psutil
import pytest
from playwright.sync_api import expect

from legendry import Refusal, Table
from legendry.table import folder, saves
from legendry.table.store import address_of
from tests.support.browsing import PHONE, join, link_to, sit_at, tap
from tests.support.guests import Remote
from tests.support.serving import Served, as_if_on, hosts_page

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It forces another system's ways")

LIKE_WINDOWS = """
import mimetypes, psutil, sys
mimetypes.add_type("text/plain", ".js")
sys.modules["resource"] = None
"""
LIKE_MACOS = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
"""
NOT_UTF_8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def play(server, new_page):
    table = Table.quick_start("elements", data_dir=server.data_dir)
    host, types = new_page(), set()
    host.on("response", lambda one: ".js" in one.url and types.add(one.headers["content-type"]))
    sit_at(host, server, table)
    tap(join(new_page(PHONE, locale="en"), link_to(server, table, "Suyin")), "Stand Fast", "Roll")
    expect(host.get_by_role("status")).to_contain_text("Stand Fast")
    tap(host, "Undo")
    assert types and all("javascript" in type for type in types)
    return host


def forced(system, first, tmp_path, **variables):
    python, flag, code = as_if_on(system)
    return Served(
        tmp_path / "día", "--port", "0", command=(python, flag, first + code), **variables
    )


def rest_of(server):
    """What it printed besides its greeting."""
    return [line for line in server.stop().splitlines() if line and "Tables are saved" not in line]


@pytest.mark.slow
def test_a_host_and_a_guest_play_on_this_system(serve, new_page):
    server = serve()
    play(server, new_page).goto("about:blank")
    assert rest_of(server) == []


@on_linux
@pytest.mark.slow
def test_as_on_windows_the_kernels_ports_are_encrypted(tmp_path, new_page):
    server = forced("win32", LIKE_WINDOWS, tmp_path, PYTHONIOENCODING="cp1252:replace", **NOT_UTF_8)
    try:
        host = play(server, new_page)
        kernels = psutil.Process(server.process.pid).children(recursive=True)
        words = kernels[0].cmdline()
        connection = json.loads(Path(words[words.index("-f") + 1]).read_text())
        assert (connection["transport"], connection["ip"]) == ("tcp", "127.0.0.1")
        assert connection["curve_secretkey"]
        host.goto("about:blank")
    finally:
        assert rest_of(server) == []


@on_linux
@pytest.mark.slow
def test_as_on_macos_256_files_are_no_limit(tmp_path, new_page):
    server = forced("darwin", LIKE_MACOS, tmp_path)
    try:
        with ExitStack() as guests:
            for _ in range(45):
                table = Table.quick_start("elements", data_dir=server.data_dir)
                for seat in table.seats[1:6]:
                    guests.enter_context(closing(Remote(link_to(server, table, seat.id))))
            assert psutil.Process(server.process.pid).num_fds() > 256
            play(server, new_page).goto("about:blank")
        assert hosts_page(server.link).status == 200
    finally:
        assert rest_of(server) == []


def test_a_commit_is_flushed_through_macos_cache(tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path)
    assert table._store._read("PRAGMA fullfsync") == [(1,)]


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (r"\\nas\club\a b.sqlite", "file:////nas/club/a%20b.sqlite"),
        (r"C:\Users\Zoë\a#.sqlite", "file:///C:/Users/Zo%C3%AB/a%23.sqlite"),
    ],
)
def test_sqlite_is_given_no_host_name_for_a_windows_share(path, address):
    assert address_of(PureWindowsPath(path)) == address


@pytest.fixture
def open_files_stay_put(monkeypatch):
    """As on Windows."""

    def refusing(change):
        def attempt(path, *args, **options):
            if os.fspath(path) in [file.path for file in psutil.Process().open_files()]:
                raise PermissionError(path)
            return change(path, *args, **options)

        return attempt

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))


@on_linux
def test_no_open_file_is_moved(open_files_stay_put, tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path)
    saves.rename(table, "Another name")
    saves.export_save(table, tmp_path / "save")
    copies = [saves.import_save(tmp_path / "save", tmp_path), saves.duplicate(table, tmp_path)]
    assert all(copy.title.startswith("Another name") for copy in copies)
    with pytest.raises(Refusal, match="open on another page"):
        folder.delete(table.id, tmp_path)
    id = table.id
    del table
    folder.delete(id, tmp_path)
    folder.destroy(id, tmp_path)
    assert len(folder.saved_tables(tmp_path)) == 2
