import pytest

from legendry.reference.read_along import read_along
from legendry.rules.game import load_game
from legendry.rules.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_every_step_is_there_to_read(game):
    for lesson, passages in read_along(game):
        assert tuple(passage.step for passage in passages) == lesson.steps
        assert any(passage.logged for passage in passages)


def test_a_step_that_a_rule_change_made_untrue_is_not_printed(monkeypatch):
    monkeypatch.setitem(load_game("elements").rules["help"].numbers, "bonus", 1)
    steps = {
        lesson.id: [p.step.id for p in passages] for lesson, passages in read_along("elements")
    }
    assert steps["help"] == ["lend-a-hand"]
