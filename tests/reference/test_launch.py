import subprocess

import pytest

from legendry import Refusal
from legendry.reference.launch import Repository, public_repository
from legendry.words import speaking

PLAY = "HEAD?urlpath=voila%2Frender%2Fnotebooks%2Fplay.ipynb"


def checkout(folder, origin):
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    subprocess.run(["git", "-C", folder, "remote", "add", "origin", origin], check=True)
    return folder


@pytest.mark.parametrize(
    ("address", "spec"),
    [
        ("https://github.com/ana/tales", "gh/ana/tales"),
        ("https://GitHub.com/ana/tales.git/", "gh/ana/tales"),
        ("git@github.com:ana/tales.git", "gh/ana/tales"),
        ("ssh://git@github.com/ana/tales.git", "gh/ana/tales"),
        ("git@gitlab.com:club/games/tales.git", "gl/club%2Fgames%2Ftales"),
        ("git@codeberg.org:ana/tales.git", "git/https%3A%2F%2Fcodeberg.org%2Fana%2Ftales.git"),
    ],
)
def test_a_public_address_launches_from_the_option_or_the_remote(tmp_path, address, spec):
    given = public_repository(address, tmp_path)
    assert given.launch() == f"https://mybinder.org/v2/{spec}/{PLAY}"
    assert public_repository(None, checkout(tmp_path, address)) == given


@pytest.mark.parametrize(
    "address",
    [
        "https://ana:secret@github.com/ana/tales",
        "https://secret@github.com/ana/tales",
        "https://github.com/ana/tales?token=secret",
        "https://github.com.example/ana/tales",
        "https://github.com/ana",
        "https://github.com/ana/..",
        "https://github.com/ana/tales/tree/main",
        "https://gitlab.com/ana/tales/-/tree/main",
        "git@git.example:ana/tales.git",
        "/srv/git/tales.git",
        "github.com/ana/tales",
    ],
)
def test_any_other_is_refused_as_an_option_and_ignored_as_a_remote(tmp_path, address):
    with pytest.raises(Refusal, match="HOST/OWNER/NAME"):
        public_repository(address, tmp_path)
    assert public_repository(None, checkout(tmp_path, address)) is None


def test_the_option_comes_before_the_remote_which_must_be_the_checkouts_own(tmp_path):
    checkout(tmp_path, "https://github.com/ana/tales")
    assert public_repository("https://github.com/bo/copy", tmp_path).path == "bo/copy"
    assert public_repository("", tmp_path) is None
    (tmp_path / "installed").mkdir()
    assert public_repository(None, tmp_path / "installed") is None


def test_the_course_and_language_are_for_the_dashboard_and_not_for_binder():
    with speaking("es"):
        link = Repository("github.com", "ana/tales").launch(learn="leyenda")
    assert link.endswith(f"{PLAY}%3Flearn%3Dleyenda%26lang%3Des")
