"""Rehearsals on environments that have never seen the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from legendry import Table
from tests.browser.test_binder import outlive_the_server
from tests.support.browsing import join, link_to, say, sit_at, tap
from tests.support.serving import Served

pytestmark = pytest.mark.slow


def play_both_games(page, server):
    try:
        for game, taps in [("Legend of the Elements", ["Meditate"]), ("Leyenda", [])]:
            page.goto(server.link)
            tap(page, f"Play {game}", *taps, "Roll")
            expect(page.get_by_role("status").get_by_role("img").first).to_be_visible()
    finally:
        server.stop()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_everything_runs(source, install, checkout, page, tmp_path):
    requirement = f"git+{checkout.as_uri()}"
    if source == "wheel":
        build = [sys.executable, "-m", "uv", "build", "--quiet", "--wheel", "-o", tmp_path / "dist"]
        subprocess.run(build, cwd=checkout, check=True)
        [requirement] = (tmp_path / "dist").glob("*.whl")
    legendry = install(requirement) / "legendry"
    play_both_games(page, Served(tmp_path / "data", "--port", "0", command=[legendry]))
    for words in ("odds leyenda --die d6 --difficulty 4", "tables", "site build --out site"):
        subprocess.run([legendry, *words.split()], cwd=tmp_path, check=True)
    assert (tmp_path / "site/index.html").exists()


COLABS_KERNEL = (
    "ipykernel==6.17.1",
    "ipython==7.34.0",
    "jupyter-client==7.4.9",
    "psutil==5.9.5",
    "traitlets==5.7.1",
)


def test_it_installs_beside_colabs_kernel_and_plays_on_it(install, new_page, tmp_path):
    legendry = install(".", *COLABS_KERNEL) / "legendry"
    server, host = Served(tmp_path / "data", "--port", "0", command=[legendry]), new_page()
    try:
        table = Table.quick_start("elements", data_dir=server.data_dir)
        sit_at(host, server, table)
        say(join(new_page(), link_to(server, table, "Tam")), "From a guest")
        expect(host.get_by_role("log")).to_contain_text("From a guest")
        tap(host, "Meditate", "Roll")
        expect(host.get_by_role("status")).to_contain_text("Meditate")
    finally:
        assert "Traceback" not in server.stop()


def test_run_play_needs_nothing_but_python(checkout, page, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/python3").symlink_to(Path(sys._base_executable).resolve())
    path = f"{tmp_path / 'bin'}:/usr/bin:/bin"
    play_both_games(
        page, Served(tmp_path / "data", "--port", "0", command=[checkout / "run"], PATH=path)
    )


def test_binders_own_environment(install, checkout, new_page, tmp_path):
    bin = install("-r", "binder/requirements.txt")
    outlive_the_server(new_page, tmp_path, python=bin / "python", root=checkout)


def test_repo2docker_reads_the_binder_folder(install, checkout):
    command = [install("jupyter-repo2docker") / "repo2docker", "--no-build", checkout]
    recipe = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    steps = [" src/ ${REPO_DIR}/", '-r "binder/requirements.txt"', "./binder/postBuild"]
    places = [recipe.index(step) for step in steps]
    assert places == sorted(places), "the repository has to be there before it is installed"
    assert "py-2d3-2e11" in recipe  # How it spells the name of Python 3.11's environment.
