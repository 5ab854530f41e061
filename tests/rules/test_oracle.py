"""The oracle answers from the script where it can, and otherwise by chance, and says which."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from legendry.rules.adventure.adventure import Someone
from legendry.rules.adventure.scenes import Beat, Question
from legendry.rules.chair.chair import offers_of
from legendry.rules.chair.oracle import tables
from legendry.rules.chair.oracle.asking import ODDS, AskForASpark, AskTheOracle, AskTheScene
from legendry.rules.chair.oracle.chance import twist, verdict
from legendry.rules.chair.running import Runs
from legendry.rules.inventing.ideas import Answers
from legendry.rules.inventing.inventing import invent
from legendry.rules.inventing.pieces import CLOCK
from legendry.rules.refusal import Refusal
from legendry.rules.registry import GAMES, part_of
from legendry.rules.world.clocks import Clock
from tests.support.alone import run_by_legendry
from tests.support.screen import seated

LOCKED = Question(
    id="locked",
    ask="Is the shaft locked?",
    answer=(Beat(id="yes", read="Yes, {hero}.", clock=CLOCK),),
)


def at_the_mine(game="elements"):
    story = invent(Answers("A mine", "The canaries talk", "Marta wants quiet"))
    first, *rest = story.scenes
    story = story.but(
        scenes=(first.but(questions=(LOCKED,)), *rest),
        people=(*story.people, Someone(id="spy", name="The spy")),
    )
    table = run_by_legendry(game, adventure=story, only=("invented-bryn",))
    return table, offers_of(table.state).spotlight


def told(table, command):
    return table.submit("host", command).events[0].tell(table.view())


def dice(state=None):
    random = Random(1)
    return SimpleNamespace(state=state, roll=lambda sizes: [random.randint(1, n) for n in sizes])


@pytest.mark.parametrize("game", GAMES)
def test_the_scene_answers_once_with_its_effects(game):
    table, hero = at_the_mine(game)
    line = told(table, AskTheScene(character=hero, question="locked"))
    assert line.sentence == "The story's answer: Is the shaft locked? Yes, Bryn."
    assert (table.state.one(Clock).progress, offers_of(table.state).questions) == (1, ())
    with pytest.raises(Refusal):
        table.submit("host", AskTheScene(character=hero, question="locked"))


def test_typing_the_scenes_own_question_gets_the_true_answer():
    table, hero = at_the_mine()
    assert (
        told(table, AskTheOracle(character=hero, text="is the shaft locked")).text == "Yes, Bryn."
    )


def test_asking_again_changes_nothing_whatever_the_odds():
    table, hero = at_the_mine()
    for number in range(8):
        first = told(table, AskTheOracle(character=hero, text=f"Is {number} safe?", odds=10))
        again = told(table, AskTheOracle(character=hero, text=f"is {number}  SAFE", odds=90))
        assert (again.text, first.label) == (first.text, "By chance (10 in 100 for yes)")
        assert "already" in again.label


def test_other_odds_are_refused():
    table, hero = at_the_mine()
    with pytest.raises(Refusal, match="how likely"):
        table.submit("host", AskTheOracle(character=hero, text="Yes?", odds=100))


@pytest.mark.parametrize("odds", ODDS)
def test_a_yes_comes_as_often_as_its_odds_say(odds):
    turn = dice()
    drawn = [verdict(turn, odds) for _ in range(4000)]
    words = Counter(str(answer)[:2] for answer, _twisted in drawn)
    assert words["Ye"] / 40 == pytest.approx(odds, abs=2.5)
    assert sum(twisted for _answer, twisted in drawn) / 40 == pytest.approx(10, abs=2)


@pytest.mark.parametrize("game", GAMES)
def test_a_twist_names_only_what_is_in_sight(game):
    table, _hero = at_the_mine(game)
    turn, staged = dice(table.state), part_of(game, "rules", Runs).running.staging.at(table.state)
    lines = {str(twist(turn, staged)) for _ in range(400)}
    assert len(lines) == len((*tables.TWISTS, *tables.PERSON_TWISTS, *tables.CLOCK_TWISTS))
    words = " ".join(lines)
    assert ("Marta" in words, "The trouble grows" in words) == (True, True)
    assert ("spy" in words, "{" in words) == (False, False)


def test_the_feed_marks_chance_and_tells_it_once():
    table, hero = at_the_mine()
    table.submit("host", AskTheOracle(character=hero, text="Is <b>it</b> safe?"))
    spark = told(table, AskForASpark(character=hero)).text
    feed = seated(table, "Bryn").text("[role=log]")
    lines = ("By chance (50 in 100 for yes)", "Is <b>it</b> safe?", "A spark, by chance", spark)
    assert [feed.count(one) for one in lines] == [1] * 4
