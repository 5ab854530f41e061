"""Six processes write to one table while being killed at random."""

import multiprocessing
import random
import time

import pytest

from legendry import Table
from legendry.rules.elements.heroes.chi import GainChi

ACTIONS, WRITERS = 1000, 6


def write(table, folder, numbers, acknowledged):
    """Like a page, it sends again whatever it has not seen acknowledged."""
    table = Table.open(table, data_dir=folder)
    for number in numbers:
        if not acknowledged[number]:
            entry = table.submit("host", GainChi(id=f"action-{number}", character="pc-tam"))
            acknowledged[number] = entry.number
            time.sleep(0.02)


@pytest.mark.slow
def test_nothing_acknowledged_is_lost_and_nothing_is_applied_twice(tmp_path):
    watcher = Table.quick_start("elements", data_dir=tmp_path)
    processes = multiprocessing.get_context("spawn")
    acknowledged = processes.RawArray("i", ACTIONS)

    def start(writer):
        shares = range(writer, ACTIONS, WRITERS)
        process = processes.Process(target=write, args=(watcher.id, tmp_path, shares, acknowledged))
        process.start()
        return process

    writers, chance, kills = [start(writer) for writer in range(WRITERS)], random.Random(1), 0
    deadline = time.monotonic() + 400
    while not all(acknowledged):
        assert time.monotonic() < deadline
        done = sum(map(bool, acknowledged))
        time.sleep(chance.uniform(0.05, 0.3))
        watcher.refresh()
        if sum(map(bool, acknowledged)) > done:
            victim = chance.randrange(WRITERS)
            writers[victim].kill()
            writers[victim].join()
            writers[victim] = start(victim)
            kills += 1
    for process in writers:
        process.join()

    watcher.refresh()
    reopened = Table.open(watcher.id, data_dir=tmp_path)
    assert kills >= 10
    assert watcher.state == reopened.state
    assert reopened.state.thing("pc-tam").chi == ACTIONS
    stored = {entry.command: entry.number for entry in reopened.entries(2 * ACTIONS)[1:]}
    assert stored == {f"action-{number}": acknowledged[number] for number in range(ACTIONS)}
