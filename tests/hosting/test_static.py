"""Building `play/`: what is fetched, and what is said when something is missing."""

import re
from hashlib import sha256
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from legendry import Refusal
from legendry.cli.main import main
from legendry.hosting.static.fetching import CACHE_VARIABLE, Pin, fetched
from legendry.hosting.static.parcels import sorted_into_parcels


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """The only one that pip can find."""
    (shelf := tmp_path / "shelf").mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(shelf))
    with ZipFile(path := shelf / "dice-1.0-py3-none-any.whl", "w") as files:
        files.writestr("dice-1.0.dist-info/METADATA", "Name: dice\nVersion: 1.0\n")
        files.writestr("dice-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    return path


def pin_of(wheel):
    return Pin(name="dice", version="1.0", sha256=sha256(wheel.read_bytes()).hexdigest())


def test_a_wheel_is_fetched_once_and_again_only_if_its_copy_is_damaged(wheel):
    pin, data = pin_of(wheel), wheel.read_bytes()
    kept = fetched(pin)
    wheel.unlink()
    assert fetched(pin).read_bytes() == data
    kept.write_bytes(b"damaged")
    with pytest.raises(Refusal, match=r"dice 1\.0 could not be fetched"):
        fetched(pin)


def test_a_file_with_another_hash_is_refused_and_not_kept(wheel, cache):
    with pytest.raises(Refusal, match=f"not the pinned file.*{pin_of(wheel).sha256}"):
        fetched(pin_of(wheel).but(sha256="0" * 64))
    assert not list(cache.iterdir())


def test_only_with_play_needs_node(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("legendry.reference.building.languages", lambda: ("en",))
    words = ["site", "build", "--out", str(out := tmp_path / "site")]
    refused = CliRunner().invoke(main, [*words, "--with-play"], catch_exceptions=False)
    assert (refused.exit_code, "Node.js" in refused.output, out.exists()) == (1, True, False)
    assert CliRunner().invoke(main, words, catch_exceptions=False).exit_code == 0
    assert not [*out.glob("play"), *out.glob("offline.js")]
    link = re.compile(r'href="[^"]*play/\?')
    assert not [page for page in out.rglob("*.html") if link.search(page.read_text("utf-8"))]


@pytest.mark.parametrize(
    ("name", "stage", "parcel"),
    [
        ("typing.pyc", "python", "python"),
        ("icepool/__init__.pyc", "table", "table"),
        ("legendry/made-ahead/rules/leyenda/cover.yaml/read_yaml", "first", "table"),
        ("legendry/rules/leyenda/book.pyc", "table", "leyenda"),
        ("legendry/rules/leyenda/index/es.json", "", "leyenda-es-more"),
        ("legendry/made-ahead/es/compiled_catalogue", "es", "es"),
        ("legendry/art/scene/motif/inn.svg", "", "art"),
        ("legendry/rules/adventure/built/shelf.json", "table", "table"),
        ("legendry/rules/adventure/built/leyenda/winter-guest.json", "table", "story-winter-guest"),
        ("legendry/rules/adventure/built/leyenda/goat-mayor.json", "", "story-goat-mayor"),
        ("legendry/rules/leyenda/content/stories/2-goat-mayor.yaml", "", "source-2-goat-mayor"),
        ("legendry/art/scene/drawn/water-garden.svg", "", "story-stolen-monsoon"),
        ("legendry/art/scene/drawn/little-pother.svg", "", "art"),
        ("smtplib.pyc", "", "spare"),
    ],
)
def test_a_file_comes_with_what_first_needs_it(name, stage, parcel):
    assert sorted_into_parcels({name: b""}, {name: stage}) == {parcel: {name: b""}}
