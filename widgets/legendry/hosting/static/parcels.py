"""Sort the files into parcels by when they are needed. `ui/browser/site/parcels.js` reads them."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any

from legendry.prepared import PACKAGE
from legendry.rules.adventure.shelf import built_file, on_the_shelf, story_files
from legendry.rules.registry import GAMES
from legendry.ui.carriers.framing import framed
from legendry.words import languages

Files = dict[str, bytes]
ART = PACKAGE / "art"
_DRAWN = re.compile(r'"drawn":"([\w-]+)"')


def files_in(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths))


def stamped(stem: str, suffix: str, data: bytes) -> str:
    """A file name that holds the hash of its contents."""
    return f"{stem}-{sha256(data).hexdigest()[:12]}.{suffix}"


@cache
def _story_parcels() -> dict[str, str]:
    """The parcel of each file that only one story needs: its words, and the drawings made for it.

    Covers stay with the rest of the art, so that showing the shelf fetches no story.
    """
    files = {story.id: built_file(story) for story in on_the_shelf()}
    drawn = {id: set(_DRAWN.findall(file.read_text("utf-8"))) for id, file in files.items()}
    uses = Counter(name for names in drawn.values() for name in names)
    covers = {story.art.get("drawn") for story in on_the_shelf()}
    parcels = {}
    for id, file in files.items():
        own = (name for name in drawn[id] - covers if uses[name] == 1)
        for path in (file, *(svg for name in own for svg in ART.glob(f"*/drawn/{name}.svg"))):
            parcels[path.relative_to(PACKAGE.parent).as_posix()] = f"story-{id}"
    for file in story_files():  # Only the workshop reads these, to copy one.
        parcels[file.relative_to(PACKAGE.parent).as_posix()] = f"source-{file.stem}"
    return parcels


def _parcel_of(name: str, stage: str) -> str:
    """`stage` is when the trial visit first opened the file, and empty if it never did."""
    path = PurePosixPath(name)
    if path.parts[0] == "tzdata":
        return "zones"
    if stage in ("python", "first"):
        return "python" if stage == "python" else "table"
    if name in _story_parcels():
        return _story_parcels()[name]
    if name.startswith("legendry/art/") and path.suffix == ".svg":
        return "art"
    if path.parts[0] != "legendry":
        return stage or "spare"
    owners = [one for one in (*GAMES, *languages()[1:]) if one in name.replace(".", "/").split("/")]
    return "-".join(owners or [stage or "legendry"]) + ("-more" if owners and not stage else "")


def sorted_into_parcels(files: Files, stages: Mapping[str, str]) -> dict[str, Files]:
    parcels: dict[str, Files] = defaultdict(dict)
    for name, data in files.items():
        parcels[_parcel_of(name, stages.get(name, ""))][name] = data
    return dict(sorted(parcels.items()))


def listed(files: Files) -> list[tuple[str, int]]:
    return [(name, len(data)) for name, data in files.items()]


def packed(files: Files, **header: Any) -> bytes:
    frame = framed({"files": listed(files), **header}, b"".join(files.values()))
    assert isinstance(frame, bytes)
    return frame


def write_parcel(folder: Path, stem: str, data: bytes) -> dict[str, Any]:
    name, deflated = stamped(stem, "zlib", data), zlib.compress(data, 7)
    (folder / name).write_bytes(deflated)
    return {"name": name, "size": len(deflated), "whole": len(data)}
