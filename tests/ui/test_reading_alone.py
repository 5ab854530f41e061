"""What someone who plays alone is told, and what is kept out of their way."""

from random import Random

import pytest

from legendry import Table
from legendry.rules.chair.chair import offers_of
from legendry.rules.elements.campaign.staging import StagedHere as StagedElements
from legendry.rules.elements.world.cast import Npc, NpcMoved
from legendry.rules.leyenda.legend.staging import StagedHere as StagedLeyenda
from legendry.rules.registry import GAMES
from legendry.rules.world.clocks import Clock
from legendry.ui.screens.table.chair.journey import running_clocks
from tests.support.ferry import FERRY, ferry_for_three
from tests.support.screen import Control, seated, text_of

LOG = "[role=log]"
FIRST_WORDS = {"elements": "Ninety days without rain", "leyenda": "Highfold stands"}


def alone():
    return Table.play_alone("elements", story=FERRY, seed=1)


def test_ways_on_wait_behind_one_button_while_approaches_remain():
    screen = seated(alone()).do("Wait for the moon", "Skip")
    assert screen.named("Ask him kindly")
    assert not screen.named("The far shore")
    assert "You leave this scene" in screen.do("Move on…").text(".choice")
    screen.do("Back to the choices", "Move on…", "The far shore", "Take the boy aboard")
    assert screen.named("Home")
    assert not screen.named("Move on…")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))]
)
def test_a_total_of_scenes_is_given_only_if_it_holds(game, seed):
    table, random, totals = Table.play_alone(game, seed=seed), Random(seed), []
    screen = seated(table)
    while not table.game.running.is_over(table.state):
        assert len(totals) < 200
        offers = offers_of(table.state)
        totals.append(offers.expected)
        assert Control(screen, random.choice(screen.select("[data-way-on]"))).press() == ""
    assert set(totals) <= {0, offers.reached}


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("elements", ("You are Suyin", "Kite Courier", "wind-burned face", "Your Oath to")),
        ("leyenda", ("You are Ysolde", "Origin:", "Trait:", "Drive:", "Principles:", "Premise:")),
    ],
)
def test_the_story_comes_first_and_then_who_you_are(game, words):
    screen = seated(Table.play_alone(game))
    first, second, third, *_rest = screen.select(f"{LOG} .told")
    assert screen.select(LOG)[0].get("data-start") == first.get("data-key")
    assert FIRST_WORDS[game] in text_of(first)
    assert text_of(second).startswith("You are")
    assert "house rule" in text_of(third)
    assert all(one in screen.text(".you-are") for one in words)


def test_each_seat_of_a_group_is_told_of_its_own_hero():
    assert "You are Bo" in seated(ferry_for_three(), "Bo").text(".you-are")


def test_a_second_clock_shows_after_the_first():
    view = alone().view()
    [first] = view.all(Clock)
    view = view.put(first.but(id="a-second", name="Guards", steps=2))
    names = [one.blocks[1].text for one in running_clocks(view)]
    assert names == ["The tide turns", "Guards"]


def test_a_roll_taken_back_alone_leaves_no_note():
    screen = seated(alone()).do("Ask him kindly")
    if screen.named("Roll"):
        screen.do("Roll")
    assert screen.select(".rolled")
    assert "took a roll back" not in screen.do("Undo").text(LOG)
    assert not screen.select(".rolled")


def test_an_arrival_is_left_to_the_passage():
    view = alone().view()
    [odo] = view.all(Npc)
    assert NpcMoved(npc=odo.id, place=None, arrives=True).tell(view).minor


def test_the_first_move_is_explained_without_other_rules():
    screen = seated(alone()).do("Ask him kindly")
    assert "it is a move" in screen.text(LOG)
    assert "Chakras" not in screen.text(LOG)


def test_the_legendary_die_is_taught_to_someone_who_never_adds_it():
    screen = seated(Table.play_alone("leyenda", seed=1))
    screen.do("Talk Garrick into putting down the axe")
    assert "add the Legendary Die" in screen.text()
    assert "Your Trait's Legendary Die" in screen.do("Roll").text(LOG)


@pytest.mark.parametrize(
    ("game", "staging", "afterwards"),
    [
        ("elements", StagedElements, "Tear down the notice of sale"),
        ("leyenda", StagedLeyenda, "Go on to scene 2"),
    ],
)
def test_a_complication_is_dropped_once_its_moment_has_passed(game, staging, afterwards):
    table = Table.play_alone(game, seed=1)
    screen = seated(table)

    def complications():
        staged = staging.at(table.state)
        return staged.applying(staged.scene.stalls)

    assert complications()
    for _ in range(20):
        if afterwards in screen.text():
            break
        Control(screen, screen.select("[data-way-on]")[0]).press()
    assert afterwards in screen.text()
    assert complications() == []
