"""“Previously…” covers the session that has just ended, down to its ending."""

import pytest

from legendry import Table
from legendry.rules.adventure.shelf import ready_made
from legendry.table.story.previously import draft_recap
from tests.rules.elements.evening import Evening
from tests.support.guiding import go, tell_all
from tests.support.screen import seated


@pytest.mark.parametrize("length", [0, 30])
@pytest.mark.parametrize("next_has_started", [False, True])
def test_a_recap_covers_one_session_and_keeps_its_ending(length, next_has_started):
    play = Evening(Table.quick_start("elements"))
    for number in range(9):
        play.do("Say", text=f"The market burns, part {number}.")
    play.do("EndSession")
    play.do("StartSession")
    for number in range(length):
        play.do("EstablishTruth", text=f"The barge has {number} holds, and each is guarded.")
    play.do("Say", text="It rains.")
    play.do("EndSession")
    play.do("Say", text="Same time next week.")
    if next_has_started:
        play.do("StartSession")
    recap = draft_recap(play.table)
    assert "burns" not in recap
    assert recap.endswith("It rains.")


def test_the_guides_ending_is_in_the_recap():
    mc = seated(table := Table.quick_start("elements"), "MC")
    ending = ready_made("elements").endings[0]
    for way in ("To the shrine", "To the roofs, for the ending", f"Ending: {ending.name}"):
        tell_all(mc)
        go(mc, way)
    tell_all(mc)
    go(mc, "End the session")
    assert str(ending.read[0].read)[:30] in draft_recap(table)
