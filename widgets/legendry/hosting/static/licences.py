"""`play/licences.txt`: the notice of everything that `play/` sends to a browser, but Legendry."""

import json
import re
from collections.abc import Iterator
from email.message import Message
from email.parser import BytesParser
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from legendry.hosting.static.fetching import Pin, fetched, pins
from legendry.ui.carriers.assets import BUILT

NOTICES = Path(__file__).with_name("notices")
"""`pyodide.txt` is for what is compiled into Pyodide, whose package comes with no notices."""
RULE = f"\n{'=' * 72}\n"
NOTICE_FILE = re.compile(r"(?i)(^|/)(licen[cs]e|copying|notice)[^/]*(?<!\.py)(?<!\.pyc)$")


class Notice(NamedTuple):
    name: str
    licence: str
    text: str

    def __str__(self) -> str:
        return f"{self.name}\nLicence: {self.licence}\n\n{self.text.strip()}\n"


def licence_of(metadata: Message) -> str:
    """What a Python package says that it is under, in whichever of the three ways it says so."""
    if expression := metadata.get("License-Expression"):
        return str(expression)
    classifiers = metadata.get_all("Classifier", [])
    named = [one.rpartition(" :: ")[2] for one in classifiers if one.startswith("License ::")]
    return " OR ".join(named) or str(metadata.get("License", "")).strip().partition("\n")[0]


def _crates(bill_of_materials: bytes) -> Iterator[Notice]:
    """The Rust libraries that are compiled into a wheel, which lists them without their notices."""
    for crate in json.loads(bill_of_materials)["components"]:
        if crate["purl"].startswith("pkg:cargo/") and crate.get("scope") != "excluded":
            yield Notice(
                f"{crate['name']} {crate['version']}",
                " AND ".join(one["expression"] for one in crate["licenses"]),
                f"Copyright {crate.get('author') or 'its authors'}\n"
                f"Source: https://crates.io/crates/{crate['name']}/{crate['version']}\n"
                "The licence's text is at the end of this file.",
            )


def _of_wheel(pin: Pin) -> Iterator[Notice]:
    with ZipFile(fetched(pin)) as wheel:
        names = wheel.namelist()
        [metadata] = (wheel.read(name) for name in names if name.endswith(".dist-info/METADATA"))
        texts = (wheel.read(name) for name in names if NOTICE_FILE.search(name))
        yield Notice(
            f"{pin.name} {pin.version}",
            licence_of(BytesParser().parsebytes(metadata)),
            b"\n".join(texts).decode(errors="replace"),
        )
        if any(name.endswith("-emscripten.so") for name in names):
            for name in names:
                if ".dist-info/sboms/" in name:
                    yield from _crates(wheel.read(name))


def bundled_packages() -> list[Notice]:
    """The npm packages that are bundled into Legendry's own scripts."""
    return [Notice(**one) for one in json.loads((BUILT / "licences.json").read_bytes())]


def licences() -> str:
    wheels = (notice for pin in pins().wheels for notice in _of_wheel(pin))
    standard = (
        Notice(f"The text of {file.stem}", file.stem, file.read_text("utf-8"))
        for file in sorted(NOTICES.glob("standard/*.txt"))
    )
    return RULE.join(
        [
            (NOTICES / "pyodide.txt").read_text("utf-8"),
            *map(str, [*bundled_packages(), *wheels, *standard]),
        ]
    )
