"""The Stolen Monsoon as Legendry runs it: its beats, its Oaths and what comes back."""

import pytest

from legendry.rules.adventure.shelf import our_story
from legendry.rules.chair.chair import offers_of
from legendry.rules.chair.playing import AnswerStory, GoOn, TryApproach
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan
from legendry.rules.state import GM
from tests.support.alone import run_by_legendry
from tests.support.hearing import heard_by

STORY = our_story("stolen-monsoon")
APPROACHES = [one for scene in STORY.scenes for one in scene.approaches]


def alone(hero):
    return run_by_legendry("elements", STORY.id, only=(hero,), seed=1)


def settle(table):
    """Take the first answer to all that the rules ask."""
    story_s_own = ("spotlight", "story-asks")
    while asked := [
        one
        for one in table.game.decisions(table.view())
        if one.of != GM and one.kind not in story_s_own
    ]:
        table.submit_all("host", [asked[0].options[0].command], and_foregone=True)


def play(table, *steps):
    """Each step is a way on or an approach."""
    for step in steps:
        is_way = step in ways(table)
        table.submit(
            "host",
            GoOn(way=step) if is_way else TryApproach(character=hero_at(table), approach=step),
        )
        settle(table)


def hero_at(table):
    return offers_of(table.state).spotlight


def ways(table):
    return [way.id for way in offers_of(table.state).ways]


def test_each_roll_has_three_results_of_its_own_and_every_basic_move_is_used():
    rolled = [one for one in APPROACHES if one.is_rolled]
    for one in rolled:
        tiers = (one.full, one.partial, one.miss)
        assert len({"".join(str(beat.read) for beat in tier) for tier in tiers} - {""}) == 3
    assert {one.move for one in rolled} >= {
        *("observe-carefully", "move-with-intention", "speak-honorably", "meditate"),
        *("act-dishonorably", "commit-open-violence", "stand-fast"),
    }


def test_each_approach_is_short_enough_for_a_button():
    assert [one.id for one in APPROACHES if len(str(one.attempt).split()) > 9] == []


def test_a_scene_keeps_its_ways_until_its_last_beat():
    table = alone("pc-tam")
    play(table, "market-stand", "market-watch")
    assert not ways(table)
    play(table, "market-tear")
    assert ways(table) == ["barge", "garden", "aqueduct", "shrine"]
    assert not offers_of(table.state).approaches


def test_a_roll_of_your_own_opens_the_ways_in_the_middle_of_a_scene():
    table = alone("pc-tam")
    play(table, "market-stand")
    table.submit("host", RollMove(character=hero_at(table), plan=Plan(move="stand-fast")))
    settle(table)
    assert ways(table) == ["barge", "garden", "aqueduct", "shrine"]


@pytest.mark.parametrize(
    ("hero", "word"), [("pc-oshi", "market-remind-ren"), ("pc-borro", "market-swear-ren")]
)
def test_freeing_jin_keeps_the_oath_to_his_sister(hero, word):
    table = alone(hero)
    play(table, "market-stand", "market-watch", word, "garden")
    assert "wooden frog, and has to sit down" in " ".join(heard_by(table))
    play(table, "garden-swear")
    assert "kept an Oath to Captain Ren" in " ".join(heard_by(table))


def test_the_bell_ends_the_night_after_three_places_and_the_ending_remembers_it():
    table = alone("pc-suyin")
    play(table, "market-stand")
    assert not offers_of(table.state).asking
    play(table, "market-watch")
    table.submit(
        "host", AnswerStory(character=hero_at(table), question="market-everyone", text="My figs")
    )
    play(table, "market-remind-lu")
    play(table, "shrine", "shrine-walls", "shrine-swear")
    play(table, "garden", "garden-swear", "garden-sit")
    play(table, "barge", "barge-porthole", "barge-snatch")
    assert ways(table) == ["well"]
    play(table, "well", "well-cup", "roofs", "roofs-jin", "roofs-ours", "roofs-ring")
    play(table, "ending-bell")
    ending = " ".join(heard_by(table)).partition("The bell rings a third time")[2]
    for words in ("“My figs.”", "blue bowl", "Oath to Noodle-seller Lu", "Oath to Abbot Po"):
        assert words in ending
