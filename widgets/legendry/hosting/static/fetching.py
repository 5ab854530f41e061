"""Pyodide and the wheels: fetched by name, checked against `pins.yaml`, and kept for next time."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from legendry.prepared import read_yaml
from legendry.rules.model import Model
from legendry.rules.refusal import Refusal, need
from legendry.words import _

CACHE_VARIABLE = "LEGENDRY_CACHE_DIR"
PINS = Path(__file__).with_name("pins.yaml")


class Pin(Model):
    name: str
    version: str
    sha256: str
    platform: str = ""


class Pins(Model):
    python: str
    platform: str
    pyodide: Pin
    wheels: tuple[Pin, ...]


@cache
def pins() -> Pins:
    return Pins.model_validate(read_yaml(PINS))


def cache_folder() -> Path:
    folder = Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("legendry", False)).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def program(name: str) -> str:
    found = shutil.which(name)
    need(
        found,
        _(
            "--with-play needs “{name}”, which comes with Node.js 20 or later. Install that, or"
            " leave out --with-play.",
            name=name,
        ),
    )
    return str(found)


def run(command: Sequence[str | Path], failure: str, folder: Path | None = None) -> None:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        said = (done.stderr or done.stdout).strip().splitlines()[-8:]
        raise Refusal("\n".join([failure, *(line[:300] for line in said)]))


def _command(pin: Pin) -> list[str]:
    if pin == pins().pyodide:
        return [program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    return [
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
        f"--python-version={pins().python}",
        f"--platform={pin.platform or pins().platform}",
        f"{pin.name}=={pin.version}",
    ]


def _checksum(file: Path) -> str:
    return sha256(file.read_bytes()).hexdigest()


def fetched(pin: Pin) -> Path:
    kept, name = cache_folder() / f"{pin.name}-{pin.version}", f"{pin.name} {pin.version}"
    if kept.is_file() and _checksum(kept) == pin.sha256:
        return kept
    with TemporaryDirectory(dir=cache_folder()) as scratch:
        failure = _("{name} could not be fetched. The first build needs the network.", name=name)
        run(_command(pin), failure, Path(scratch))
        [file] = Path(scratch).iterdir()
        need(
            _checksum(file) == pin.sha256,
            _(
                "{name} is not the pinned file, so it was not used. Its SHA-256 is {found}.",
                name=name,
                found=_checksum(file),
            ),
        )
        return file.replace(kept)
