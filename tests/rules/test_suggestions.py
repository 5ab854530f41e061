"""Suggestions follow the move, its target and the scene, and do not soon come round again."""

import pytest

from legendry import Table
from legendry.rules.elements.moves.consequences import BringConsequence
from legendry.rules.elements.moves.owed import Owed, Settle
from legendry.rules.elements.moves.suggesting import suggested
from legendry.rules.elements.outcomes import Keep
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan, Roll
from legendry.rules.leyenda.roles.prompts import chorus_cue, move_cues, result_cues
from legendry.rules.refusal import Refusal
from legendry.rules.world.ideas import Ideas, key_of
from tests.rules.leyenda.river_town import RiverTown
from tests.support.screen import seated


@pytest.fixture
def table():
    return Table.quick_start("elements")


def miss(table, move, hero="pc-suyin", **aim):
    table.submit("host", RollMove(character=hero, plan=Plan(move=move), dice=(1, 1), **aim))
    if (roll := table.state.all(Roll)[-1]).phase == "open":
        table.submit("host", Keep(roll=roll.id))
    return table.state.all(Owed)[-1]


def test_a_missed_plea_names_whom_it_was_aimed_at_and_cannot_bring_a_blow(table):
    owed = miss(table, "speak-honorably", new_npc="The bandits")
    hand = suggested(table.state, owed)
    assert "the bandits" in str(hand[0].text)
    assert all(str(one.text).endswith("?") for one in hand)
    assert any(one.command for one in hand)
    with pytest.raises(Refusal):
        blow = BringConsequence(owed=owed.id, consequence="blow-1", subject=owed.target)
        table.submit("host", blow)


def test_four_missed_pleas_are_offered_twelve_different_things(table):
    offered = set()
    for _ in range(4):
        owed = miss(table, "speak-honorably", new_npc="The bandits")
        offered |= {one.idea.id for one in suggested(table.state, owed)}
        table.submit("host", Settle(owed=owed.id))
    assert len(offered) == 12


def test_a_card_keeps_its_suggestions_while_another_hero_misses(table):
    owed = miss(table, "stand-fast")
    before = [one.text for one in suggested(table.state, owed)]
    miss(table, "stand-fast", "pc-tam")
    assert [one.text for one in suggested(table.state, owed)] == before


def test_players_are_not_sent_what_the_mc_was_offered(table):
    miss(table, "meditate")
    assert table.view("MC").all(Ideas)
    assert not table.view("Tam").all(Ideas)


def fail(town):
    town.plan("Ana", "influence", "ritual", 6, target="The priest", intent="Open the gate.")
    town.roll("Ana", 1)
    if town.test.stage == "open":
        town.keep("Ana")


def test_failed_tests_bring_new_prompts_about_their_hero_and_target():
    town, offered = RiverTown(), []
    for _ in range(5):
        fail(town)
        told = result_cues(town.state, town.test, town["Ana"].id)[0]
        offered += [told.text, move_cues(town.state)[0].text, chorus_cue(town.state).text]
        town.then("DescribeFailure")
    assert len({key_of(text) for text in offered}) == 15
    assert all("Ana" in str(text) and "ferryman" not in str(text) for text in offered)
    assert sum("the priest" in str(text) for text in offered) >= 5


def test_a_move_that_the_director_is_writing_stays_first_when_someone_rolls():
    town = RiverTown()
    director = seated(town.table, "seat-director").do("Make this move")
    before = director.select("[data-suggested-move]")[0].get("data-suggested-move")
    fail(town)
    [card] = director.select("[data-suggested-move]")
    assert card.get("data-suggested-move") == before
    assert card.cssselect("textarea")
