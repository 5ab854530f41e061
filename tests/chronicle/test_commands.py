import pytest
from click.testing import CliRunner

from legendry import Table
from legendry.cli.main import main


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Table.quick_start("leyenda", data_dir=tmp_path / "data")


def run(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


def test_it_prints_markdown_and_takes_html_from_the_files_name(table, tmp_path):
    assert run("chronicle", table.id).output.startswith(f"# {table.title}\n")
    assert run("chronicle", table.id, "--out", "story.HTML").exit_code == 0
    assert (tmp_path / "story.HTML").read_text("utf-8").startswith("<!doctype html>")


def test_it_replaces_its_own_file_only_until_someone_edits_it(table, tmp_path):
    for _again in range(2):
        assert run("chronicle", table.id, "--out", "story.md").exit_code == 0
    file = tmp_path / "story.md"
    file.write_bytes(edited := file.read_bytes().replace(b"Act 1", b"Act I"))
    assert "left as it is" in run("chronicle", table.id, "--out", "story.md").output
    assert file.read_bytes() == edited


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("chronicle nothing", "no saved table"),
        ("chronicle {id} --language xx", "--language is one of en"),
        ("chronicle {id} --out nowhere/story.md", "no folder"),
        ("sheets --out sheet.html", "either"),
        ("sheets --blank chess --out sheet.html", "no game called"),
    ],
)
def test_bad_input_gets_a_plain_reason(table, words, reason):
    result = run(*words.format(id=table.id).split())
    assert result.exit_code != 0
    assert reason in result.output
