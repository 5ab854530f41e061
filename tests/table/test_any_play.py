"""What must hold after any run of commands, in every game."""

import tempfile
from contextlib import closing, suppress
from importlib import import_module
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from legendry import Refusal, Table
from legendry.rules.game import GAMES
from legendry.rules.state import DISPLAY
from legendry.table import Entangled, Undo
from legendry.table.telling import threads
from tests.support.fuzzing import Fuzzer

seeds = st.integers(0, 2**32)
every_game = pytest.mark.parametrize("game", GAMES)


def laws(game):
    """Each game's `invariants.py` has `check(state)`, and the FAVOURITES that drive its play."""
    return import_module(f"tests.rules.{game}.invariants")


def play(table, seed, steps):
    """Yield the state before each attempt, and the entry if it made one."""
    random = Random(seed)
    fuzzer = Fuzzer(table, random)
    for _ in range(steps):
        seat, command = fuzzer.next(laws(table.game.id).FAVOURITES)
        if random.random() < 0.12:
            command = Undo(entry=table.history.newest - random.randrange(8))
        before, entry = table.state, None
        try:
            entry = table.submit(seat, command)
        except Entangled as entangled:
            assert table.state == before
            entry = table.submit(seat, entangled.together)
        except Refusal as refusal:
            assert str(refusal)
            assert table.state == before
        yield before, entry


@every_game
@settings(max_examples=12)
@given(seed=seeds)
def test_the_games_invariants_hold_and_every_seat_can_read_the_log(game, seed):
    table = Table.quick_start(game, seed=seed)
    for _before, _entry in play(table, seed, 120):
        laws(game).check(table.state)
    for seat in table.seats:
        assert threads(table.entries(200), table.view(seat.id))


@every_game
@settings(max_examples=8)
@given(seed=seeds)
def test_an_action_followed_by_its_undo_changes_nothing_but_the_log(game, seed):
    table = Table.quick_start(game, seed=seed)
    for before, entry in play(table, seed, 80):
        if entry:
            after = table.state
            undo = table.submit("host", Undo(entry=entry.number))
            assert table.state == before
            table.submit("host", Undo(entry=undo.number))
            assert table.state == after


@every_game
@settings(max_examples=4)
@given(seed=seeds)
def test_reloading_gives_the_same_state(game, seed):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr("legendry.table.history.UNDO_REACH", 10)
        patch.setattr("legendry.table.history.SLACK", 3)
        table = Table.quick_start(game, seed=seed, data_dir=folder)
        follower = Table.open(table.id, data_dir=folder)
        for step, _ in enumerate(play(table, seed, 100)):
            with closing(Table.open(table.id, data_dir=folder)) as reopened:
                assert reopened.state == table.state
            if step % 30 == 0:
                follower.refresh()
                assert follower.state == table.state
        assert table.history.settled, "the run should be long enough to need a checkpoint"
        table._store._db.execute("DELETE FROM checkpoint")
        assert Table.open(table.id, data_dir=folder).state == table.state


@every_game
def test_a_seat_with_no_role_can_do_nothing(game):
    table = Table.quick_start(game, seed=1)
    fuzzer, asked = Fuzzer(table, Random(1)), 0
    for _ in play(table, 1, 100):
        _seat, command = fuzzer.next()
        with suppress(Refusal):
            assert not command.may_send(DISPLAY, table.state), command
            asked += 1
    assert asked > 50
