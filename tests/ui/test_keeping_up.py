"""A page learns of another's change from its bell, or else from its next look at the file."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from legendry.ui.bell import BELLS_VARIABLE

from legendry import Roller, Table
from tests.support.screen import Screen


@pytest.fixture
def bells(monkeypatch):
    with TemporaryDirectory(dir="/tmp") as folder:
        monkeypatch.setenv(BELLS_VARIABLE, folder)
        yield Path(folder)


def another_page_sees_a_roll(table, folder):
    async def play():
        ours, theirs = Roller(table), Roller(Table.open(table.id, data_dir=folder))
        landed = asyncio.Event()
        theirs.observe(lambda change: landed.set(), "result")
        Screen(ours).do("Stand Fast", "Roll")
        await asyncio.wait_for(landed.wait(), 20)
        return theirs.result == ours.result

    with ThreadPoolExecutor() as thread:  # Playwright may have left a loop running on this one.
        return thread.submit(asyncio.run, play()).result()


def test_the_bell_alone_brings_it_and_a_closed_pages_bell_is_taken_down(
    bells, tmp_path, monkeypatch
):
    monkeypatch.setattr("legendry.ui.keeping_up.POLL_SECONDS_WITH_A_BELL", 3600)
    monkeypatch.setattr("legendry.ui.keeping_up.POLL_SECONDS", 3600)
    table = Table.quick_start("elements", data_dir=tmp_path)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as closed:
        closed.bind(str(left := bells / f"{table.id}.gone.bell"))
    assert another_page_sees_a_roll(table, tmp_path)
    assert not left.exists()


def test_it_arrives_where_no_bell_can_be_hung(tmp_path, monkeypatch):
    monkeypatch.setenv(BELLS_VARIABLE, str(tmp_path / "missing"))
    assert another_page_sees_a_roll(Table.quick_start("elements", data_dir=tmp_path), tmp_path)
