import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner
from lxml import html
from uv import find_uv_bin

from legendry.cli.main import main
from legendry.cli.site import command_help
from legendry.rules.packs.formats import format_of
from tests.reference.building import only, read, text_of


def site(*arguments):
    with only("en"):
        result = CliRunner().invoke(main, ["site", *map(str, arguments)], catch_exceptions=False)
    return result.exit_code, result.output


def files(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.slow
def test_it_replaces_an_earlier_build_but_not_one_that_was_added_to(tmp_path):
    out = tmp_path / "new" / "site"
    assert site("build", "--out", out, "--repository", "git@github.com:ana/tales.git")[0] == 0
    assert "/gh/ana/tales/" in read(out, "").find_class("launch")[0].get("href")
    assert "--out DIRECTORY" in text_of(read(out, "manual/command-line"))

    (out / "index.html").write_text("stale")
    assert site("build", "--out", out, "--repository", "")[0] == 0
    assert "Legendry" in text_of(read(out, ""))
    assert "mybinder" not in (out / "index.html").read_text("utf-8")

    (out / "elements" / "mine.txt").write_text("keep me")
    before = files(out)
    code, said = site("build", "--out", out)
    assert code == 1
    assert "elements/mine.txt" in said
    assert files(out) == before


@pytest.mark.parametrize("name", ["notes.txt", ".hidden", "index.html", ".legendry-site"])
def test_it_refuses_a_folder_that_holds_anything_else(tmp_path, name):
    (tmp_path / name).write_text("keep me")
    code, said = site("build", "--out", tmp_path)
    assert code == 1
    assert "not from an earlier build" in said
    assert files(tmp_path) == {tmp_path / name: b"keep me"}


def test_it_refuses_a_file(tmp_path):
    (tmp_path / "file").write_text("keep me")
    code, said = site("build", "--out", tmp_path / "file")
    assert code != 0
    assert "is a file" in said


def test_it_refuses_an_address_with_a_password_and_does_not_repeat_it(tmp_path):
    code, said = site("build", "--out", tmp_path, "--repository", "https://a:hush@github.com/a/b")
    assert code == 1
    assert "no user name or password" in said
    assert "hush" not in said
    assert not files(tmp_path)


def test_a_site_gains_a_pack_as_text_and_without_its_secrets(tmp_path):
    odd = "</title><script>x()</script> [a](b.md) *c* `d` {: onclick=e } &amp;\n\n# f\n!!! g"
    pack = {"playbooks": {"name": odd, "names": [odd], "moves": {"name": odd, "text": odd}}}
    (tmp_path / "a.json").write_text(json.dumps(pack))
    CliRunner().invoke(main, ["new", "scenario", str(tmp_path / "b.yaml")])
    out = tmp_path / "site"
    packs = ["--pack", tmp_path / "a.json", "--pack", tmp_path / "b.yaml"]
    assert site("build", "--out", out, *packs)[0] == 0

    source = (out / "elements/packs/index.html").read_text("utf-8")
    [article] = html.fromstring(source).cssselect("article")
    assert " ".join(article.text_content().split()).count(" ".join(odd.split())) == 5
    assert "<script>x()" not in source + (out / "search/search_index.json").read_text("utf-8")
    scenario = (out / "leyenda/packs/index.html").read_text("utf-8")
    assert "Lamp" in scenario
    assert "Orrin" not in scenario
    assert "take everyone away" not in scenario
    schema = CliRunner().invoke(main, ["schema"]).stdout
    assert json.loads((out / "pack.schema.json").read_text()) == json.loads(schema)


def test_serve_says_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, said = site("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert code == 1
    assert "is not free" in said


@pytest.mark.slow
def test_serve_answers_at_the_link_it_prints_and_stops_quietly():
    command = [sys.executable, "-m", "legendry", "site", "serve", "--no-browser"]
    command += ["--pack", format_of("elements").starter]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    try:
        link = re.search(r"http://\S+", server.stdout.readline())[0]
        page = build_opener(ProxyHandler({})).open(f"{link}elements/moves/stand-fast/").read()
        packs = build_opener(ProxyHandler({})).open(f"{link}elements/packs/").read()
    finally:
        server.send_signal(signal.SIGINT)
        rest = server.communicate(timeout=30)[0]
    assert b"Stand Fast" in page
    assert b"Ferry Pilot" in packs
    assert server.returncode == 0
    assert "Traceback" not in rest


@pytest.mark.slow
def test_it_builds_from_the_wheel_alone(tmp_path, pytestconfig):
    build = [find_uv_bin(), "build", "--quiet", "--wheel", "--out-dir", tmp_path]
    subprocess.run(build, cwd=pytestconfig.rootpath, check=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "installed", "zip")
    (tmp_path / "installed/legendry/site/docs/manual/mark.md").write_text("# From the wheel")
    subprocess.run(
        [sys.executable, "-m", "legendry", "site", "build", "--out", "out"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path / "installed")},
        check=True,
    )
    assert "From the wheel" in text_of(read(tmp_path / "out", "manual/mark"))


def test_the_list_of_commands_cuts_no_summary_short():
    lists = [text.partition("Commands:")[2] for _name, text in command_help(main)]
    assert "chronicle" in lists[0]
    assert "..." not in "".join(lists)
