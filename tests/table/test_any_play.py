"""What must hold after any run of commands, in every game."""

from contextlib import closing, suppress
from importlib import import_module
from random import Random

import pytest

from legendry import Refusal, Table
from legendry.rules.chair.chair import chair_of
from legendry.rules.registry import GAMES
from legendry.rules.state import DISPLAY, HOST, State
from legendry.table import Entangled, Undo
from tests.support.fuzzing import Fuzzer, everywhere
from tests.support.hearing import heard_by

every_game = pytest.mark.parametrize("game", GAMES)


def sights(state):
    return [list(state.seen_by(seat)) for seat in (HOST, DISPLAY)]


@pytest.mark.parametrize(
    "game", [GAMES[0], *(pytest.param(game, marks=pytest.mark.slow) for game in GAMES[1:])]
)
def test_after_every_command_the_invariants_hold_and_undo_and_reloading_agree(game, tmp_path):
    check = import_module(f"tests.rules.{game}.invariants").check
    for table, before, entry in everywhere(game, data_dir=tmp_path):
        check(after := table.state)
        for seat in table.seats if entry else ():
            heard_by(table, seat.id, last=1)
        if entry and not any(one.skipped_by_undo for one in table.history.entries[-1].events):
            try:
                undo = table.submit("host", Undo(entry=entry.number))
            except Entangled as entangled:
                assert chair_of(after)
                undo = table.submit("host", entangled.together)
            # With Legendry in the chair, Undo takes the whole roll that an entry belongs to.
            assert table.state == before or (
                chair_of(after) and min(undo.takes_back) < entry.number
            )
            assert sights(table.state) == sights(State(table.state.things)), "as if sifted afresh"
            table.submit("host", Undo(entry=undo.number))
            assert table.state == after
            assert sights(table.state) == sights(State(after.things))
        if entry and entry.number % 5 == 0:
            with closing(Table.open(table.id, data_dir=tmp_path)) as reopened:
                assert reopened.state == after


@every_game
def test_a_checkpoint_and_a_follower_give_the_same_state(game, tmp_path, monkeypatch):
    monkeypatch.setattr("legendry.table.history.UNDO_REACH", 10)
    monkeypatch.setattr("legendry.table.history.SLACK", 3)
    table = Table.quick_start(game, seed=2, data_dir=tmp_path)
    follower = Table.open(table.id, data_dir=tmp_path)
    for step, _ in enumerate(Fuzzer(table, Random(2)).play(150)):
        with closing(Table.open(table.id, data_dir=tmp_path)) as reopened:
            assert reopened.state == table.state
        if step % 30 == 0:
            follower.refresh()
            assert follower.state == table.state
    assert table.history.settled, "the run should be long enough to need a checkpoint"
    table._store._db.execute("DELETE FROM checkpoint")
    assert Table.open(table.id, data_dir=tmp_path).state == table.state


@every_game
def test_a_seat_with_no_role_can_do_nothing(game):
    table = Table.quick_start(game, seed=1)
    fuzzer, asked = Fuzzer(table, Random(1)), 0
    for _ in fuzzer.play(100):
        _seat, command = fuzzer.next()
        with suppress(Refusal):
            assert not command.may_send(DISPLAY, table.state), command
            asked += 1
    assert asked > 50
