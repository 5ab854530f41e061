"""Three answers make an adventure that either game can play."""

from itertools import pairwise

import pytest

from legendry import Table
from legendry.rules.adventure.map import flaws
from legendry.rules.adventure.scenes import Ask, beats_in
from legendry.rules.inventing.ideas import IDEAS, Answers, idea, with_another_idea
from legendry.rules.inventing.inventing import invent
from legendry.rules.inventing.phrases import name_and_want
from legendry.rules.leyenda.scenario.scenarios import scenario_from
from legendry.rules.registry import GAMES
from legendry.words import LONGEST_TEXT, speaking

OURS = Answers(
    "a salt mine, deep under the hills",
    "The canaries have started to talk",
    "Old Marta really wants to close the third shaft.",
)


@pytest.mark.parametrize(
    ("line", "name", "want"),
    [
        ("The bandits want the bridge", "The bandits", "The bridge"),
        ("Dr. Oyelaran, who runs the clinic, needs ice", "Dr. Oyelaran", "Ice"),
        ("the baker longs for the sea", "The baker", "The sea"),
        ("The Want Collector wants your wishes", "The Want Collector", "Your wishes"),
        ("A wanted man wants a pardon", "A wanted man", "A pardon"),
        ("Bo wants the king to want peace", "Bo", "The king to want peace"),
        ("The queen doesn't want a war", "The queen", "The queen doesn't want a war"),
        ("The queen does not want a war", "The queen", "The queen does not want a war"),
        ("El barquero solo quiere dormir.", "El barquero", "Dormir"),
        ("Las gemelas se quieren ir", "Las gemelas", "Las gemelas se quieren ir"),
        ("La reina ya no quiere reinar", "La reina", "La reina ya no quiere reinar"),
        ("She wants revenge", "", "Revenge"),
        ("Pip: a way home", "Pip", "A way home"),
        ("Captain Rook", "Captain Rook", ""),
        ("there is a man after the old mill", "", "there is a man after the old mill"),
        ("", "", ""),
    ],
)
def test_who_wants_what(line, name, want):
    assert name_and_want(line) == (name, want)


def test_the_answers_become_a_title_a_scene_a_person_and_a_running_clock():
    story = invent(OURS)
    scene, [person], [clock] = story.scenes[0], story.people, story.clocks
    assert (story.name, story.community) == ("The canaries have started to talk", "A salt mine")
    assert str(scene.opening) == (
        "A salt mine, deep under the hills. The canaries have started to talk."
    )
    assert (person.name, person.wants) == ("Old Marta", "To close the third shaft")
    assert scene.here == (person.id,)
    assert clock.running
    assert any("Old Marta" in str(stall.read) for stall in story.anywhere.stalls)


def test_an_empty_answer_borrows_nothing_from_the_example():
    assert "ferry" in invent(Answers()).model_dump_json()
    assert "ferry" not in invent(Answers(where="A space station")).model_dump_json()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "answers",
    [
        OURS,
        Answers(),
        Answers(" \u200b", "...", "wants"),
        Answers("{hero} <b>", "{place}", "{name} wants {0}"),
        Answers(*["x" * LONGEST_TEXT] * 3),
    ],
)
def test_any_answers_make_a_story_that_a_table_takes(game, answers):
    table, story = Table.empty(game), invent(answers)
    table.submit("host", table.game.take_story(adventure=story))
    assert table.title == str(story.name) != ""


def test_every_combination_comes_up_and_each_idea_changes_all_three():
    ideas = [idea(number) for number in range(IDEAS + 1)]
    assert len(set(ideas)) == IDEAS
    assert not any(set(one) & set(other) for one, other in pairwise(ideas))


def test_an_idea_never_takes_the_place_of_typed_words():
    before = idea(1)._replace(where="My own island", who="")
    assert with_another_idea(before, 2) == idea(2)._replace(where="My own island")


def test_a_story_made_from_an_idea_is_read_in_each_seats_language():
    with speaking("es"):
        story = invent(idea(2))
        assert str(story.people[0].name) == "La vieja cocinera"
    assert str(story.people[0].name) == "The old cook"
    assert str(story.scenes[0].opening).startswith("A desert market")


def test_every_scene_and_ending_can_be_reached_and_every_question_has_examples():
    story = invent(OURS)
    assert (len(story.scenes), len(story.endings), [*flaws(story)]) == (5, 4, [])
    assert {len(one.examples) for one in beats_in(story) if isinstance(one, Ask)} == {2, 3}


def test_the_opening_names_the_place_once():
    story = invent(OURS)
    first = story.scenes[0]
    assert f"{story.introduction} {first.name} {first.opening}".count("salt mine") == 1


def test_an_adventure_with_no_backgrounds_gets_three():
    assert len(scenario_from(invent(OURS).but(backgrounds=())).backgrounds) == 3
