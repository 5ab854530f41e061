"""Nothing that reaches a user is under the GPL, or comes without its notice."""

import json
import re
import tarfile
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import legendry
from legendry.hosting.static.fetching import fetched, pins
from legendry.hosting.static.licences import (
    NOTICE_FILE,
    RULE,
    Notice,
    bundled_packages,
    licence_of,
    licences,
)
from legendry.reference.building import SOURCE
from legendry.ui.carriers.assets import script
from tests.reference.building import build

ROOT = Path(__file__).parents[2]
INSIDE_PYODIDE = {
    b"BZ2_": "bzip2",
    b"expat_2": "expat",
    b"HACL*": "HACL*",
    b"ffi_prep_cif": "libffi",
    b"lzma_": "liblzma",
    b"mpd_": "libmpdec",
    b"mimalloc": "mimalloc",
    b"sqlite3_": "SQLite",
    b"inflate_copyright": "zlib",
    b"ZSTD_": "zstd",
    b"hiwire_": "hiwire",
    b"MiniLZ4": "MiniLZ4",
    b"__cxa_": "libc++",
    b"emscripten_": "Emscripten",
    b"__uflow": "musl",
    b"Py_GetCopyright": "CPython",
    b"OPENSSL_init": "OpenSSL",
    b"rl_initialize": "readline",
    b"gdbm_open": "gdbm",
    b"initscr": "ncurses",
}
"""A mark that each library leaves in a build of Python. Pyodide has none of the last four today."""
FONTS = (".woff", ".woff2", ".ttf", ".otf", ".eot")


def is_gpl(licence):
    """The Lesser and the Affero count too. A choice of some other licence does not."""
    choices = [licence] if " AND " in licence else licence.split(" OR ")
    return all(re.search(r"GPL|General Public", choice) for choice in choices)


def faults(notices):
    """Each named with what is wrong with it."""
    return {
        notice.name: fault
        for notice in notices
        for fault, found in [
            ("no notice", len(notice.text.split()) < 8),
            ("no licence", not notice.licence),
            ("under the GPL", is_gpl(notice.licence)),
        ]
        if found
    }


def notices_in(text):
    entry = re.compile(r"(.+)\nLicence: (.*)\n((?s:.*))")
    return [Notice(*entry.fullmatch(one).groups()) for one in text.split(RULE)]


def lacking(names, notices):
    return {name for name in names if not any(name in notice.name for notice in notices)}


def installed_with(requirements):
    """Those packages, and all that they bring on this system."""
    seen, waiting = set(), [Requirement(one) for one in requirements]
    while waiting:
        wanted = waiting.pop()
        for extra in {"", *wanted.extras}:
            if (canonicalize_name(wanted.name), extra) not in seen:
                seen.add((canonicalize_name(wanted.name), extra))
                needs = map(Requirement, distribution(wanted.name).requires or ())
                waiting += [n for n in needs if not n.marker or n.marker.evaluate({"extra": extra})]
    return [distribution(name) for name in {name for name, _extra in seen}]


@pytest.mark.parametrize(
    ("licence", "refused"),
    [
        ("GPL-2.0-or-later", True),
        ("GNU Lesser General Public License v3 (LGPLv3)", True),
        ("(MIT OR Zlib) AND AGPL-3.0-only", True),
        ("BSD-3-Clause OR GPL-2.0-only", False),
        ("MPL-2.0", False),
    ],
)
def test_what_counts_as_the_gpl(licence, refused):
    assert is_gpl(licence) == refused


def test_all_that_is_installed_with_the_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    packages = installed_with(project["dependencies"])
    assert len(packages) > 2 * len(project["dependencies"])
    notices = [
        Notice(
            package.name,
            licence_of(package.metadata),
            "".join(
                one.read_text("latin-1") for one in package.files if NOTICE_FILE.search(str(one))
            ),
        )
        for package in packages
    ]
    assert faults(notices) == {}


def test_all_that_play_sends_to_a_browser():
    notices = notices_in(licences())
    with tarfile.open(fetched(pins().pyodide)) as package:
        parts = (package.extractfile(f"package/pyodide.asm.{kind}") for kind in ("wasm", "mjs"))
        pyodide = b"".join(part.read() for part in parts)
    inside = {name for mark, name in INSIDE_PYODIDE.items() if mark in pyodide}
    assert inside >= {*list(INSIDE_PYODIDE.values())[:-4]}, "a mark no longer finds its library"
    assert lacking({*inside, *(pin.name for pin in pins().wheels), "pyo3"}, notices) == set()

    texts = {one.licence for one in notices if one.name.startswith("The text of")}
    for crate in (one for one in notices if "crates.io" in one.text):
        for choices in crate.licence.split(" AND "):
            assert texts & set(choices.strip("()").split(" OR ")), crate.name
    assert faults(notices) == {}


def test_the_npm_packages_in_our_own_scripts():
    wanted = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    notices = bundled_packages()
    assert {one.name for one in notices} >= {" ".join(pin) for pin in wanted.items()} != set()
    assert faults(notices) == {}
    assert lacking(wanted, notices_in(licences())) == set()
    [idb] = (one for one in notices if one.name.startswith("idb "))
    for name in ("widget.js", "site/worker.js"):
        assert idb.text in script(name)


def test_the_scripts_and_fonts_of_the_site_and_of_the_package(tmp_path):
    site = build(tmp_path / "site")
    notices = notices_in((site / "assets/licences.txt").read_text("utf-8"))
    bundled, unaccounted = set(), []
    for file in site.rglob("*.js"):
        if (sources := file.with_suffix(".js.map")).exists():
            listed = " ".join(json.loads(sources.read_bytes())["sources"])
            bundled |= set(re.findall(r"node_modules/([^/]+)", listed))
        elif not (SOURCE / "docs" / file.relative_to(site)).exists():
            unaccounted.append(file.name)
    assert "rxjs" in bundled
    assert (unaccounted, lacking(bundled, notices), faults(notices)) == ([], set(), {})

    ours = [*Path(legendry.__file__).parent.rglob("*"), *SOURCE.rglob("*")]
    assert [one for one in (*ours, *site.rglob("*")) if one.suffix in FONTS] == []
    assert [one for one in ours if one.name.endswith((".min.js", ".min.css", ".wasm"))] == []
