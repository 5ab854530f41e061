"""What the released commit fb066e4 wrote. Never edit a sample: add one for each new format."""

import gzip
import json
from functools import cache
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "table" / "samples" / "format-1"
SAVES = sorted(path.name.removesuffix(".jsonl.gz") for path in SAMPLES.glob("*.jsonl.gz"))
SEAT_KEYS = json.loads((SAMPLES / "seat-keys.json").read_text())
"""By table and seat, as the sample `keys.sqlite` holds them."""


def unpacked(name, to):
    to.parent.mkdir(parents=True, exist_ok=True)
    to.write_bytes(gzip.decompress((SAMPLES / f"{name}.gz").read_bytes()))
    return to


def lines_of(save):
    return gzip.decompress((SAMPLES / f"{save}.jsonl.gz").read_bytes()).decode().splitlines()


@cache
def states():
    """Every thing that each save folded to, by the save's name."""
    return json.loads(gzip.decompress((SAMPLES / "states.json.gz").read_bytes()))


def released_table(game, data_dir):
    """Put a table's own file, paused and with a checkpoint, in a data folder. Returns its path."""
    id = json.loads(lines_of(f"{game}-wandered")[0])["id"]
    return unpacked(f"{game}-wandered.sqlite", data_dir / "tables" / f"{id}.sqlite")
