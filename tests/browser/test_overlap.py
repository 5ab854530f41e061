"""Several seats play at once, and nothing is lost. `tests/support/crowd` says how."""

import pytest

from legendry import Table
from legendry.rules.registry import GAMES
from tests.support.crowd.crowd import crowd_at

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def crowd(page, monkeypatch, tmp_path):
    return lambda *how, **more: crowd_at(page.context, monkeypatch, tmp_path, *how, **more)


@every_game
def test_a_crowd_loses_nothing(crowd, game):
    played = crowd(game, seed=0).play(250)
    assert len(played.markers) > 15
    assert played.table.history.newest > 25


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("seed", range(1, 5))
def test_a_crowd_loses_nothing_in_a_whole_evening(crowd, game, seed):
    played = crowd(game, seed, lay=Table.quick_start if seed % 4 else Table.empty).play(2000)
    assert played.table.history.newest > 200
    assert all(played.done[one] for one in ("Undo", "reload", "change_seats"))
