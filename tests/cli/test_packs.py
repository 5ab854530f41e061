import json

import pytest
from click.testing import CliRunner
from lxml import html

from legendry.cli.main import main
from tests.reference.building import only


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


def test_a_site_gains_a_pack_as_text_and_without_its_secrets(tmp_path):
    odd = "</title><script>x()</script> [a](b.md) *c* `d` {: onclick=e } &amp;\n\n# f\n!!! g"
    pack = {"playbooks": {"name": odd, "names": [odd], "moves": {"name": odd, "text": odd}}}
    (tmp_path / "a.json").write_text(json.dumps(pack))
    run("new", "scenario", tmp_path / "b.yaml")
    out = tmp_path / "site"
    packs = ["--pack", tmp_path / "a.json", "--pack", tmp_path / "b.yaml"]
    with only("en"):
        assert run("site", "build", "--out", out, *packs).exit_code == 0

    source = (out / "elements/packs/index.html").read_text("utf-8")
    [article] = html.fromstring(source).cssselect("article")
    assert " ".join(article.text_content().split()).count(" ".join(odd.split())) == 5
    assert "<script>x()" not in source + (out / "search/search_index.json").read_text("utf-8")
    scenario = (out / "leyenda/packs/index.html").read_text("utf-8")
    assert "Lamp" in scenario
    assert "Orrin" not in scenario
    assert "take everyone away" not in scenario
    assert json.loads((out / "pack.schema.json").read_text()) == json.loads(run("schema").stdout)
