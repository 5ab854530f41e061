"""Several seats play at once, and nothing is lost. `tests/support/crowd` says how."""

import pytest

from legendry import Table
from legendry.rules.elements.rolling import DiceLanded
from legendry.rules.registry import GAMES
from legendry.rules.talk import Said
from legendry.table.access.door import Door
from legendry.table.migrations.elements.part import Format2DiceLanded
from legendry.table.notes_merge import Edit, merged
from legendry.ui.screens.dashboard import DashboardScreen
from tests.support.crowd.crowd import Crowd

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def crowd(page, monkeypatch, tmp_path):
    def gather(game, seed, lay=Table.quick_start, rewrite=str):
        table = lay(game, seed=seed, data_dir=tmp_path / str(seed))
        return Crowd(page.context, monkeypatch, table, seed, rewrite)

    return gather


@pytest.mark.parametrize("game", ["elements", pytest.param("leyenda", marks=pytest.mark.slow)])
def test_a_crowd_loses_nothing(crowd, game):
    played = crowd(game, seed=0).play(250)
    assert len(played.markers) > 15
    assert played.table.history.newest > 25


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("seed", range(1, 3))
def test_a_crowd_loses_nothing_in_a_whole_evening(crowd, game, seed):
    played = crowd(game, seed, lay=Table.empty if seed == 2 else Table.quick_start).play(2000)
    assert played.table.history.newest > 200
    assert all(played.done[one] for one in ("Undo", "reload", "change_seats"))


# Each of these puts a mended fault back, and returns what it changes in the browser's code.


def a_roll_drops_what_the_last_one_owed(patch):
    patch.setattr(DiceLanded, "no_longer_needed", Format2DiceLanded.no_longer_needed)


def a_page_forgets_whom_a_whisper_was_for(patch):
    nothing = property(lambda screen: {}, lambda screen, memories: None)
    patch.setattr(DashboardScreen, "_set_aside", nothing, raising=False)
    return "drafts.get(id)?.audience === field.dataset.audience", "true"


def someone_new_is_given_the_former_players_seat(patch):
    welcome = Door.welcome
    patch.setattr(Door, "welcome", lambda door, seat="": seat or welcome(door))


def a_new_mc_hears_earlier_whispers(patch):
    patch.setattr(Said, "is_whisper", False)


def words_are_not_handed_back(patch):
    return "draft.stranded = typed", "draft.stranded = false && typed"


def the_last_to_save_the_notes_wins(patch):
    def replaced(text, numbering, edit, writer):
        return merged(text, numbering, Edit(was=text, text=edit.text), writer)

    patch.setattr("legendry.table.table.merged", replaced)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (a_roll_drops_what_the_last_one_owed, "made these vanish"),
        (a_page_forgets_whom_a_whisper_was_for, "Leaked to"),
        (someone_new_is_given_the_former_players_seat, "Leaked to"),
        (a_new_mc_hears_earlier_whispers, "Leaked to"),
        (words_are_not_handed_back, "Lost by"),
        (the_last_to_save_the_notes_wins, "Lost by"),
    ],
)
def test_the_crowd_catches_a_fault_that_is_put_back(crowd, monkeypatch, fault, complaint):
    old, new = fault(monkeypatch) or ("", "")

    def rewrite(script):
        assert old in script
        return script.replace(old, new)

    with pytest.raises(AssertionError, match=complaint):
        crowd("elements", 1, rewrite=rewrite).play(600)
