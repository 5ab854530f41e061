import json

import pytest
from click.testing import CliRunner

from legendry import Table
from legendry.cli.main import main
from legendry.table.saves import rename


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def test_export_import_and_list(tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path / "a")
    rename(table, "Tues\x1b[2Jdays\n")
    for _ in range(2):
        assert (
            run("export", table.id, "--out", tmp_path / "s", "--data-dir", tmp_path / "a").exit_code
            == 0
        )
    assert run("import", tmp_path / "s", "--data-dir", tmp_path / "b").stdout.startswith(table.id)
    [row] = json.loads(run("tables", "--json", "--data-dir", tmp_path / "b").stdout)
    assert (row["id"], row["game"], row["title"]) == (table.id, "elements", table.title)
    assert "Tues [2Jdays" in run("tables", "--data-dir", tmp_path / "b").stdout


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("export nope --out s", "no saved table"),
        ("export {id} --out essay.txt", "not a save"),
        ("export {id} --out missing/s", "No such file"),
        ("import essay.txt", "not a Legendry save"),
        ("import missing", "does not exist"),
    ],
)
def test_bad_input_gets_a_plain_message(words, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "essay.txt").write_text("My essay")
    table = Table.quick_start("elements", data_dir=tmp_path)
    result = run(*words.format(id=table.id).split(), "--data-dir", tmp_path)
    assert (result.exit_code != 0, reason in result.stderr) == (True, True)
    assert (tmp_path / "essay.txt").read_text() == "My essay"
