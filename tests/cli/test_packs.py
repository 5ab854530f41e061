import pytest
from click.testing import CliRunner

from legendry.cli.main import main


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


@pytest.mark.parametrize(
    ("kind", "summary"),
    [("playbook", "Ferry Pilot: A playbook with 3 moves"), ("scenario", "2 Backgrounds")],
)
def test_a_starter_checks_and_is_never_overwritten(kind, summary, tmp_path):
    file = tmp_path / "mine.yaml"
    assert run("new", kind, file).exit_code == 0
    checked = run("check", file)
    assert (checked.exit_code, summary in checked.stdout) == (0, True)
    file.write_text("my own words")
    assert run("new", kind, file).exit_code == 1
    assert file.read_text() == "my own words"


def test_check_gives_file_line_and_reason(tmp_path):
    (file := tmp_path / "bad.yaml").write_text('playbooks:\n- name: A\n  fortun: 1\n  "\\e[2J": x')
    result = run("check", file)
    assert result.exit_code == 1
    assert f"{file}:3: “fortun” is not known here. Did you mean “fortune”?" in result.stderr
    assert f"{file}:4: " in result.stderr
    assert "\x1b" not in result.output


def test_bad_arguments_are_refused(tmp_path):
    for words in (
        ["new", "spell", tmp_path / "x"],
        ["new", "playbook", tmp_path / "no/x"],
        ["check", tmp_path],
    ):
        assert run(*words).exit_code != 0
    assert not list(tmp_path.iterdir())
