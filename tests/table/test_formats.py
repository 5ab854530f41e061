"""Changing the saved format, and opening what was saved in an earlier one."""

import json
import os
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from click.testing import CliRunner

from legendry import Refusal, Table
from legendry.cli.main import main
from legendry.rules.adventure.adventure import Adventure
from legendry.rules.elements.heroes.chi import ChiGained, GainChi
from legendry.rules.game import load_game
from legendry.rules.registry import GAMES
from legendry.table import Undo, checkpoints, folder
from legendry.table.entries import Entry
from legendry.table.migrations.steps import MIGRATIONS
from legendry.table.old_formats import old_formats
from legendry.table.saves import Ending, Header, export_save, import_save
from legendry.table.store import FORMAT, SCHEMA
from tests.support.hearing import heard_by
from tests.support.released import released_table

RELEASED = "fb066e4"
SCHEMAS = Path(__file__).parent / "schemas"


def shape(schema):
    """Without the wording, which is no part of the format."""
    if isinstance(schema, list):
        return [shape(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    wording = {key for key in ("title", "description") if isinstance(schema.get(key), str)}
    return {key: shape(value) for key, value in schema.items() if key not in wording}


def saved_schema():
    def models(*kinds):
        found = {}
        for kind in kinds:
            schema = shape(kind.model_json_schema())
            found |= {**schema.pop("$defs", {}), kind.__name__: schema}
        return dict(sorted(found.items()))

    games = {
        game: models(*load_game(game).events.values(), *old_formats(game).events.values())
        for game in GAMES
    }
    return {
        "file": dict(enumerate(SCHEMA)),
        "save": models(Header, Entry, Ending, Adventure),
        **games,
    }


def written(schema):
    """One model to a line, so that a change is easy to read."""
    return "".join(
        f"{part} {name} {json.dumps(model, ensure_ascii=False)}\n"
        for part, models in schema.items()
        for name, model in models.items()
    )


def test_the_saved_schema_does_not_change_without_a_migration(tmp_path):
    (tmp_path / "schema.txt").write_text(now := written(saved_schema()), "utf-8")
    recorded = SCHEMAS / f"format-{FORMAT}.txt"
    assert recorded.exists() and now == recorded.read_text("utf-8"), (
        f"The saved format has changed. If format {FORMAT} has been released, raise FORMAT and add "
        f"a migration, and run this again. If not, copy {tmp_path / 'schema.txt'} to {recorded}."
    )
    assert sorted(MIGRATIONS) == list(range(1, FORMAT))


def sql(path, *statements):
    with closing(sqlite3.connect(path)) as db, db:
        return [db.execute(statement).fetchall() for statement in statements][-1]


@pytest.fixture
def old(tmp_path):
    return released_table("elements", tmp_path)


def test_an_upgraded_file_is_laid_out_like_a_new_one_and_its_original_is_kept(old, tmp_path):
    original = sql(old, "SELECT * FROM entries")
    Table.open(old.stem, data_dir=tmp_path).need_sound()
    columns = "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c"
    new = Table.quick_start("elements", data_dir=tmp_path).path
    assert sorted(sql(old, columns)) == sorted(sql(new, columns))
    kept = old.with_suffix(".sqlite.format-1")
    assert sql(kept, "PRAGMA user_version") == [(1,)]
    assert sql(kept, "SELECT * FROM entries") == original
    folder.delete(old.stem, tmp_path)
    folder.destroy(old.stem, tmp_path)
    assert not list(tmp_path.rglob(f"{old.stem}*"))


def test_a_failed_upgrade_leaves_the_file_as_it_was(old, tmp_path):
    sql(old, "UPDATE entries SET body = '{' WHERE number = 200")
    before = old.read_bytes()
    with pytest.raises(Refusal, match="damaged at entry 200"):
        Table.open(old.stem, data_dir=tmp_path)
    assert (old.read_bytes(), list(old.parent.iterdir())) == (before, [old])


@pytest.mark.parametrize(
    "command", [["tables"], ["export", "ID", "--out", "x"], ["chronicle", "ID"]]
)
def test_reading_upgrades_nothing(old, tmp_path, command, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = old.read_bytes()
    words = [word.replace("ID", old.stem) for word in command]
    assert CliRunner().invoke(main, [*words, "--data-dir", "."]).exit_code == 0
    assert (old.read_bytes(), list(old.parent.iterdir())) == (before, [old])
    if "export" in command:
        assert import_save(tmp_path / "x", tmp_path / "new").history.newest > 300


def test_nothing_is_written_once_a_newer_version_has_upgraded_the_file(tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path)
    sql(table.path, f"PRAGMA user_version = {FORMAT + 1}")
    before = table.path.read_bytes()
    for write in (
        lambda: table.submit("host", GainChi(character="pc-tam")),
        lambda: table.write_note("host", "table", "A clue"),
        table.pause,
    ):
        with pytest.raises(Refusal, match="newer Legendry"):
            write()
    assert table.path.read_bytes() == before


STILL_OPEN = """
import sys
from legendry import Refusal, Table
from legendry.rules.elements.chi import GainChi
from legendry.rules.elements.world import AddNpc, Reveal
from legendry.rules.overrides import Override
from legendry.table import Undo

table = Table.quick_start("elements", data_dir=sys.argv[1])
npc = table.submit("host", AddNpc(name="Spy", hidden=True)).events[0].npc.id
for draft in ("DRAFT", "UNDONE"):
    table.submit("host", Override(thing=npc, field="about", value=draft))
table.submit("host", Undo())
table.submit("host", Override(thing=npc, field="about", value="A stranger"))
table.submit("host", Reveal(thing=npc))
print(table.id, flush=True)
input()
for write in (
    lambda: table.submit("host", GainChi(character="pc-tam")),
    lambda: table.write_note("host", "table", "A clue"),
    table.pause,
):
    try:
        write()
    except Refusal as refusal:
        print(refusal)
"""


def test_the_released_version_cannot_write_to_a_table_that_was_upgraded_under_it(tmp_path):
    archive = subprocess.run(
        ["git", "archive", RELEASED, "widgets"], cwd=Path(__file__).parents[2], capture_output=True
    )
    if archive.returncode:
        pytest.skip("This checkout does not hold the released commit.")
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path, filter="data")
    released = subprocess.Popen(
        [sys.executable, "-c", STILL_OPEN, tmp_path],
        env={**os.environ, "PYTHONPATH": str(tmp_path / "widgets")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    table = Table.open(released.stdout.readline().strip(), data_dir=tmp_path)
    before = table.path.read_bytes()
    assert released.communicate("\n")[0].count("It has been left as it is.") == 3
    assert table.path.read_bytes() == before
    assert "DRAFT" in str(heard_by(table, "MC"))
    assert heard_by(table, "Tam", table.history.newest - 1) == ["Spy: A stranger"]


def test_a_checkpoint_does_not_outlive_a_change_to_the_rules_code(old, tmp_path, monkeypatch):
    Table.open(old.stem, data_dir=tmp_path).close()
    [(shape,)] = sql(old, "SELECT shape FROM checkpoint")
    source = tmp_path / "rules" / "chi.py"
    source.parent.mkdir()
    source.write_text("changed")
    monkeypatch.setattr("legendry.rules.__file__", str(source))
    monkeypatch.setattr(checkpoints, "_shape", checkpoints._shape.__wrapped__)
    applied, apply = [], ChiGained.apply
    monkeypatch.setattr(ChiGained, "apply", lambda *args: applied.append(args[0]) or apply(*args))
    Table.open(old.stem, data_dir=tmp_path)
    afresh = len(applied)
    assert sql(old, "SELECT shape FROM checkpoint") != [(shape,)]
    Table.open(old.stem, data_dir=tmp_path)
    assert len(applied) - afresh < afresh


def test_a_bug_in_the_rules_is_not_taken_for_damage_or_a_dependency(tmp_path, monkeypatch):
    table = Table.quick_start("elements", data_dir=tmp_path)
    first, _second = (table.submit("host", GainChi(character="pc-tam")) for _ in range(2))
    monkeypatch.setattr(ChiGained, "apply", lambda event, state: state.tpyo)
    with pytest.raises(AttributeError, match="tpyo"):
        Table.open(table.id, data_dir=tmp_path)
    with pytest.raises(AttributeError, match="tpyo"):
        table.submit("host", Undo(entry=first.number))


@pytest.mark.parametrize("harm", ["UPDATE log SET body = body || ' x'", "DELETE FROM log"])
def test_export_finds_damage_behind_the_checkpoint(old, tmp_path, harm):
    Table.open(old.stem, data_dir=tmp_path).close()
    sql(old, f"{harm} WHERE number = 7")
    with pytest.raises(Refusal, match="damaged at entry 7"):
        export_save(Table.open(old.stem, data_dir=tmp_path), tmp_path / "save")
    assert not (tmp_path / "save").exists()


def test_odd_files_in_the_folder_are_listed_with_their_reason_or_passed_over(old, tmp_path):
    old.rename(old.with_stem(f"{old.stem} (conflicted copy)"))
    (old.parent / "x.sqlite").symlink_to("nowhere")
    for litter in (f"._{old.name}", ".DS_Store"):
        (old.parent / litter).write_bytes(b"\0")
    untitled = Table.quick_start("leyenda", data_dir=tmp_path)
    sql(untitled.path, "UPDATE about SET value = '{' WHERE key = 'title'")
    listed = {table.id: bool(table.problem) for table in folder.saved_tables(tmp_path)}
    assert listed == {f"{old.stem} (conflicted copy)": False, "x": True, untitled.id: True}
    assert Table.open(f"{old.stem} (conflicted copy)", data_dir=tmp_path).history.newest > 300
    for id in listed:
        folder.delete(id, tmp_path)
    assert folder.saved_tables(tmp_path) == []
