"""What was stored with a released version opens, whole, in this one."""

import json

import pytest

from legendry import Table
from legendry.rules.game import load_game
from legendry.rules.registry import GAMES
from legendry.table.entries import labelled
from legendry.table.keys import Keyring
from legendry.table.lobby import Lobby
from legendry.table.saves import import_save
from tests.support.released import (
    SAVES,
    SEAT_KEYS,
    kinds_held,
    lines_of,
    released_table,
    state_of,
    unpacked,
)
from tests.support.screen import seated

every_game = pytest.mark.parametrize("game", GAMES)


def as_far_as(now, then):
    """`now`, without the fields that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_far_as(*pair) for pair in zip(now, then, strict=True)]
    return now


def assert_whole(table, save):
    then = {thing["id"]: thing for thing in state_of(save)}
    now = {thing.id: labelled(table.game.things, thing) for thing in table.state}
    for thing in then.values():
        thing.pop(
            "steps" if thing["is"] == "Test" else "", None
        )  # A wizard's step is the screen's.
        thing.pop("step" if thing["is"] == "Test" else "", None)
    assert set(now) == set(then)
    assert as_far_as(now, then) == then
    ending = json.loads(lines_of(save)[-1])
    assert table.history.newest == ending["entries"]
    assert {pad: table.note("host", pad).text for pad in ending["notes"]} == ending["notes"]


@pytest.mark.parametrize("save", SAVES)
def test_a_released_save_folds_to_the_same_state_and_every_seat_can_see_it(save, tmp_path):
    table = import_save(unpacked(f"{save}.jsonl", tmp_path / "save"), tmp_path)
    assert_whole(table, save)
    for seat in table.seats:
        assert seated(table, seat.id).select("[role=log]")


@every_game
def test_a_released_table_opens_as_it_was_left(game, tmp_path):
    table = Table.open(released_table(game, tmp_path).stem, data_dir=tmp_path)
    assert_whole(table, f"format-1/{game}-wandered")
    assert table.paused


@every_game
def test_the_samples_hold_every_kind_of_event(game):
    """`python -m tests.support.sampling` adds what is missing."""
    assert set(load_game(game).events) - kinds_held(game) == set()


def test_released_seat_links_open_their_seats(tmp_path):
    unpacked("format-1/keys.sqlite", tmp_path / "keys.sqlite")
    keyring = Keyring(Lobby(tmp_path))
    for table, keys in SEAT_KEYS.items():
        assert {keyring.access_of(key, table).seat: key for key in keys.values()} == keys
