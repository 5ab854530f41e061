"""Add a sample in today's format for each kind of event that none holds.

python -m tests.support.sampling
"""

import gzip
import json

from legendry.rules.game import load_game
from legendry.rules.registry import GAMES
from legendry.table.entries import labelled
from legendry.table.saves import export_lines
from legendry.table.store import FORMAT
from tests.support.drafting import draft_with_every_event
from tests.support.fuzzing import everywhere
from tests.support.released import SAMPLES, kinds_held

SEEDS = 6


def kinds_in(table):
    entries = table.entries(table.history.newest)
    return {table.game.events.name_of(type(one)) for entry in entries for one in entry.events}


def add_samples(game, folder):
    missing = set(load_game(game).events) - kinds_held(game)
    print(f"{game}: {len(missing)} kinds of event have no sample", flush=True)
    tables = {draft := draft_with_every_event(game)}
    if missing - kinds_in(draft):
        tables |= {table for seed in range(SEEDS) for table, *_ in everywhere(game, seed)}
    while missing:
        best = max(
            tables, key=lambda table: (len(kinds_in(table) & missing), -table.history.newest)
        )
        assert kinds_in(best) & missing, f"Add a situation that leads to {missing}"
        missing -= kinds_in(best)
        name = f"{game}-seeded-{len(list(folder.glob(f'{game}-*.jsonl.gz'))) + 1}"
        state = json.dumps([labelled(best.game.things, thing) for thing in best.state])
        for ending, text in (("jsonl", "".join(export_lines(best))), ("state.json", state)):
            (folder / f"{name}.{ending}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
        print(f"Wrote {folder / name}.*", flush=True)


if __name__ == "__main__":
    (folder := SAMPLES / f"format-{FORMAT}").mkdir(exist_ok=True)
    for game in GAMES:
        add_samples(game, folder)
