"""The Story tab at a table that Legendry runs."""

import re
from random import Random

import pytest

from legendry import Table
from legendry.rules.registry import GAMES
from legendry.table.access.lobby import Lobby
from legendry.ui.screens.table.chair.company import voters
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.visit import Venue
from tests.support.ferry import FERRY, ferry_for_three
from tests.support.screen import Control, seated


def alone(**options):
    return Table.play_alone("elements", story=FERRY, seed=1, **options)


def press_on(screen, pick):
    for _tap in range(200):
        if "The end" in [one.text for one in screen.select("h2")]:
            return
        assert Control(screen, pick(screen.select("[data-way-on]"))).press() == ""
    raise AssertionError("The story has not ended.")


def test_the_first_screen_has_the_scene_once_and_each_approach_with_its_terms():
    screen = seated(alone())
    assert "Scene 1 of 2" in screen.text(".banner")
    assert "The tide turns 0 of 4" in screen.text(".looming")
    assert screen.text("[role=log]").count("will not row") == 1
    assert "learns" not in screen.text("[role=log]")
    assert screen.text("[role=log] em") == "tonight nobody"
    assert re.fullmatch(r".* Speak Honorably, \d+%", screen.named("Ask him kindly")[0].name)
    assert not screen.select(".tray, .speaking")


def test_something_else_opens_the_line_and_the_moves_and_has_a_way_back():
    screen = seated(alone()).do("Something else…")
    assert screen.select(".speaking")
    assert screen.named("Speak Honorably")
    assert not screen.select("[data-way-on]")
    assert screen.do("Back to the choices").select("[data-way-on]")
    assert "speaking" in screen.select("[data-screen=story]")[0].get("data-holds")


def test_a_written_answer_and_one_by_chance_are_told_apart():
    screen = seated(alone()).do("Ask", "Is Odo afraid?")
    assert "of the tide" in screen.text(".oracle")
    assert "chance" not in screen.text(".oracle")
    screen.do("Ask", "Ask the dice", text="Is it <b>cold</b>?", odds="90")
    assert "Is it <b>cold</b>?" in screen.text(".oracle")
    assert "By chance (90 in 100" in screen.text(".oracle")


def test_the_storys_question_is_alone_in_the_dock_and_its_answer_is_kept_to_the_end():
    screen = seated(alone()).do("Wait for the moon")
    assert "Odo · A question for you Who is waiting for you?" in screen.text(".posed")
    assert screen.text("[data-way-on]") == "My sister Skip"
    screen.do("Send this answer", text="A goat")
    press_on(screen, lambda ways: ways[-1])
    page = screen.text(".the-end")
    assert all(one in page for one in ("Wait for the moon", "A goat", "You found 1 of 2 endings"))
    assert all(map(screen.named, ("Read and share the chronicle", "Play it again")))


def test_endings_found_at_other_tables_are_counted(tmp_path):
    for way, found in (("Home", 1), ("Home", 1), ("Out to sea", 2)):
        screen = seated(alone(data_dir=tmp_path), venue=Venue(tmp_path))
        screen.do(
            "Wait for the moon", "Skip", "Move on…", "The far shore", "Take the boy aboard", way
        )
        assert f"You found {found} of 2 endings" in screen.text(".the-end")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
def test_pressing_any_way_on_reaches_the_end(game, seed):
    press_on(seated(Table.play_alone(game, seed=seed)), Random(seed).choice)


def test_a_group_sees_whose_turn_it_is_and_how_the_vote_stands(tmp_path, monkeypatch):
    table = ferry_for_three(data_dir=tmp_path)
    seats = [table.view(name).seat.id for name in ("Ana", "Bo", "Cy")]
    here = {table.id: [*seats]}
    monkeypatch.setattr(Lobby, "present", lambda self: here)
    venue = Venue(tmp_path, Lobby(tmp_path))
    ana, bo = (seated(table, seat, venue=venue) for seat in seats[:2])
    assert "Ana, what do you do?" in ana.text(".choice")
    assert "Ana's turn" in bo.text(".choice")
    assert bo.select(".speaking")
    bo.do("Wait for the moon")
    assert "A question for Bo" in ana.text("[role=log]")
    bo.do("Skip")
    ana.do("Move on…", "The far shore")
    assert "Chosen by Ana. 1 more vote is needed." in bo.text(".choice")
    assert "The far shore Chosen by Ana" in seated(table, "display").text(".on-offer")
    here[table.id] = seats[:1]
    assert "Scene 2 of 2" in ana.do("The far shore").text(".banner")


def test_a_host_who_plays_nobody_has_no_vote():
    table = ferry_for_three()
    seats = {table.view(name).seat.id for name in ("Ana", "Bo", "Cy")}
    sitting = Sitting(table)
    assert voters(sitting) == {"host"}
    sitting.present = frozenset(seats)
    assert voters(sitting) == seats


def test_a_table_set_up_step_by_step_tells_its_opening_once_and_in_order():
    story = seated(ferry_for_three(), "Ana").text("[role=log]")
    assert story.count("will not row") == 1
    assert story.index("will not row") < story.index("Wanting to cross")
    assert "learns" not in story
