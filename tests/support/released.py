"""Saves, tables and keys as each format wrote them.

Those of format 1 are by commit fb066e4, and those of format 2 by 0579cb6.
Never edit one whose format has been released. `sampling.py` adds more.
"""

import gzip
import json
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "table" / "samples"
SAVES = sorted(
    path.relative_to(SAMPLES).as_posix().removesuffix(".jsonl.gz")
    for path in SAMPLES.glob("*/*.jsonl.gz")
)
RELEASED_FORMATS = (1, 2)
WAITING_FOR = json.loads((SAMPLES / "format-2/waiting-for.json").read_text())
"""For the samples that stop with something half-done: whom format 2 said they were waiting for."""


def seat_keys(format):
    """By table and seat, as that format's sample `keys.sqlite` holds them."""
    return json.loads((SAMPLES / f"format-{format}/seat-keys.json").read_text())


def _bytes(name):
    return gzip.decompress((SAMPLES / f"{name}.gz").read_bytes())


def unpacked(name, to):
    to.parent.mkdir(parents=True, exist_ok=True)
    to.write_bytes(_bytes(name))
    return to


def lines_of(save):
    return _bytes(f"{save}.jsonl").decode().splitlines()


def state_of(save):
    """Every thing that a save folded to."""
    return json.loads(_bytes(f"{save}.state.json"))


def kinds_held(game):
    entries = (json.loads(line) for save in SAVES if game in save for line in lines_of(save))
    return {event["is"] for entry in entries for event in entry.get("events", ())}


def released_table(game, data_dir, format=1):
    """Put a table's own file, paused and with a checkpoint, in a data folder. Returns its path."""
    name = f"format-{format}/{game}-wandered"
    id = json.loads(lines_of(name)[0])["id"]
    return unpacked(f"{name}.sqlite", data_dir / "tables" / f"{id}.sqlite")
