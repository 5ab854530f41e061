"""The limits on what a table stores, and what a kill or a full disk leaves behind."""

import errno
import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from legendry import Refusal, Table
from legendry.rules.elements.world.cast import AddNpc
from legendry.rules.talk import Say
from legendry.rules.world.appearance import SetAppearance, appearance_of
from legendry.rules.world.cast import File
from legendry.rules.world.handouts import RemoveHandout, WriteHandout
from legendry.table import Undo, folder
from legendry.table.pictures import QUOTA
from legendry.table.saves import LARGEST_SAVE, export_save, import_save
from legendry.table.store import LARGEST_TABLE
from tests.support.released import released_table, unpacked
from tests.support.screen import seated


def picture(shade):
    Image.new("L", (4, 4), shade).save(data := BytesIO(), "png")
    return data.getvalue().ljust(1000, b"\0")


def pictured(table, command, shade):
    [event] = table.submit("host", command).events
    id = (getattr(event, "handout", None) or event.npc).id
    table.submit("host", SetAppearance(thing=id, picture=table.add_picture(picture(shade))))
    return id


@pytest.fixture
def room_for_two(monkeypatch):
    monkeypatch.setattr("legendry.table.pictures.QUOTA", 2000)
    monkeypatch.setattr("legendry.table.pictures.JUST_ADDED", 1)


@pytest.mark.parametrize(
    ("adding", "removing"),
    [
        (WriteHandout, lambda id: SetAppearance(thing=id, picture="")),
        (WriteHandout, lambda id: RemoveHandout(handout=id)),
        (AddNpc, lambda id: File(thing=id, filed="removed")),
    ],
)
def test_removing_frees_a_pictures_room_and_can_still_be_undone_after_an_import(
    room_for_two, adding, removing, tmp_path
):
    table = Table.quick_start("elements")
    hidden = {"hidden": True} if adding is AddNpc else {}
    first, _second = (pictured(table, adding(name="Map", **hidden), shade) for shade in (1, 2))
    with pytest.raises(Refusal, match="Remove some first"):
        table.add_picture(picture(3))
    removal = table.submit("host", removing(first))
    pictured(table, WriteHandout(name="Letter"), 3)

    export_save(table, tmp_path / "save")
    table = import_save(tmp_path / "save", tmp_path)
    table.submit("host", Undo(entry=removal.number))
    assert table.picture(appearance_of(table.state, first).picture) == picture(1)


def test_a_picture_that_undo_can_no_longer_reach_leaves_the_file(room_for_two, monkeypatch):
    monkeypatch.setattr("legendry.table.history.UNDO_REACH", 3)
    monkeypatch.setattr("legendry.table.history.SLACK", 0)
    table = Table.quick_start("elements")
    for shade in range(12):
        table.submit(
            "host", SetAppearance(thing="pc-tam", picture=table.add_picture(picture(shade)))
        )
    assert len(table.picture_names()) <= 5


def test_a_table_stops_growing_while_its_save_can_still_be_imported(tmp_path, monkeypatch):
    assert LARGEST_TABLE + 4 * QUOTA <= LARGEST_SAVE, "Base64 makes the pictures a third larger."
    monkeypatch.setattr("legendry.table.store.LARGEST_TABLE", 400_000)
    monkeypatch.setattr("legendry.table.saves.LARGEST_SAVE", 500_000)
    table = Table.quick_start("elements", data_dir=tmp_path)
    with pytest.raises(Refusal, match="table is full"):
        for _line in range(100):
            table.submit("host", Say(text="😀" * 2000))
    export_save(table, tmp_path / "save")
    assert import_save(tmp_path / "save", tmp_path).history.newest == table.history.newest + 1


KILLED = """
import os, signal, sys
from pathlib import Path
from legendry import Table
from legendry.table import saves, store
from legendry.table.migrations import upgrading

job, folder, moment = sys.argv[1:]
owner = {"save_checkpoint": saves if job == "import" else upgrading, "replace": Path}[moment]
setattr(owner, moment, lambda *_: os.kill(os.getpid(), signal.SIGKILL))
if job == "import":
    saves.import_save(Path(folder, "save"), folder)
else:
    Table.open(job, data_dir=folder)
"""


@pytest.mark.parametrize("moment", ["save_checkpoint", "replace"])
@pytest.mark.parametrize("job", ["import", "upgrade"])
def test_a_kill_leaves_nothing_behind(job, moment, tmp_path, monkeypatch):
    old = released_table("elements", tmp_path)
    unpacked("format-2/elements-seeded-1.jsonl", tmp_path / "save")
    before = old.read_bytes()
    command = [sys.executable, "-c", KILLED, job if job == "import" else old.stem, tmp_path, moment]
    assert subprocess.run(command).returncode == -9
    # Only a kill during the last copy leaves a file, which a later listing removes.
    monkeypatch.setattr(folder, "ABANDONED_SECONDS", -1 if moment == "replace" else 60)
    assert [table.id for table in folder.saved_tables(tmp_path)] == [old.stem]
    left = [file for file in old.parent.iterdir() if not file.name.endswith("-journal")]
    assert (left, old.read_bytes() == before) == ([old], True)
    Table.open(old.stem, data_dir=tmp_path).close()
    assert sorted(os.listdir(old.parent)) == [old.name, f"{old.name}.format-1"]  # noqa: PTH208


def test_an_upload_to_a_full_disk_says_so(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    screen = seated(Table.quick_start("elements"))
    monkeypatch.setattr(Path, "open", full)
    answer = screen.tap("take_piece", {"token": "file", "offset": 0}, b"data", asks=True)
    assert "Is the disk full" in answer["notice"]
