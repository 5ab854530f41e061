"""Add `play/` to a built site, and the service worker that keeps both for use with no network."""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from legendry.hosting.static.licences import licences
from legendry.hosting.static.page import with_settings, write_page
from legendry.hosting.static.parcels import (
    files_in,
    listed,
    packed,
    sorted_into_parcels,
    stamped,
    write_parcel,
)
from legendry.hosting.static.staging import ENVIRONMENT, libraries, stage_app
from legendry.reference.launch import Repository
from legendry.ui.carriers.assets import script

HERE = Path(__file__).parent
TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "webmanifest": "application/manifest+json",
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpg": "image/jpeg",
    "webp": "image/webp",
}
"""The media type of each kind of file that is kept for use with no network."""

Parcel = dict[str, Any]


def _write_python(play: Path) -> tuple[dict[str, Parcel], list[Parcel]]:
    """Returns the parcels that every visit needs, in the order of their use, and then the rest."""
    with TemporaryDirectory() as scratch:
        stages = stage_app(app := Path(scratch, "app"))
        parcels = sorted_into_parcels(files_in(app), stages)
    python, table = parcels.pop("python"), parcels.pop("table")
    later = [
        {**write_parcel(play, stem, packed(files)), "files": listed(files)}
        for stem, files in parcels.items()
    ]
    runtime = libraries() / "runtime"
    first = {
        "loader": ((runtime / "pyodide.mjs").read_bytes(), TYPES["js"]),
        "glue": ((runtime / "pyodide.asm.mjs").read_bytes(), TYPES["js"]),
        "wasm": ((runtime / "pyodide.asm.wasm").read_bytes(), "application/wasm"),
        "python": (packed(python), "application/octet-stream"),
        "table": (packed(table, later=later), "application/octet-stream"),
    }
    return {
        stem: {**write_parcel(play, stem, data), "type": type}
        for stem, (data, type) in first.items()
    }, later


def _write_service_worker(built: Path, parcels: list[Parcel]) -> None:
    pages = {
        name: data for name, data in files_in(built).items() if name.rpartition(".")[2] in TYPES
    }
    version = {
        "pages": write_parcel(built / "play", "pages", packed(pages, types=TYPES))["name"],
        "parcels": [{"name": one["name"], "type": one.get("type")} for one in parcels],
    }
    (built / "offline.js").write_text(with_settings("site/offline.js", "VERSION", version), "utf-8")


def add_play(built: Path, repository: Repository | None) -> None:
    play = Path(shutil.copytree(HERE / "app", built / "play"))
    first, later = _write_python(play)
    (play / "licences.txt").write_text(licences(), "utf-8")
    worker = script("site/worker.js").encode()
    (play / stamped("worker", "js", worker)).write_bytes(worker)
    lock = json.loads((libraries() / "runtime/pyodide-lock.json").read_bytes())
    site = {
        "version": sha256(json.dumps(first).encode() + worker).hexdigest()[:12],
        "first": first,
        "worker": stamped("worker", "js", worker),
        "lock": {"info": lock["info"], "packages": {}},
        "environment": ENVIRONMENT,
    }
    write_page(play, site, repository)
    _write_service_worker(built, [*first.values(), *later])
