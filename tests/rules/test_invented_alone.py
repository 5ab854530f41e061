"""An invented story can be played to its end with Legendry in the chair, and nothing typed."""

import pytest

from legendry.rules.adventure.scenes import beats_in
from legendry.rules.adventure.script import Finale
from legendry.rules.chair.chair import offers_of
from legendry.rules.chair.playing import AnswerStory
from legendry.rules.chair.running import Runs
from legendry.rules.inventing import pieces
from legendry.rules.inventing.ideas import Answers, idea
from legendry.rules.inventing.inventing import invent
from legendry.rules.registry import GAMES, part_of
from legendry.rules.world.cast import NonPlayer
from legendry.words import speaking
from tests.support.alone import play_to_the_end, run_by_legendry

MINE = Answers("A mine", "The canaries talk", "{hero} the bold wants quiet")


def staged_at(table):
    return part_of(table.game.id, "rules", Runs).running.staging.at(table.state)


def played(game, seed):
    story = invent(idea(seed * 7), seed)
    only = (story.heroes[seed % 3].id,) if seed % 2 else ()
    return play_to_the_end(run_by_legendry(game, adventure=story, only=only, seed=seed), seed)


def words_of(table):
    lines = (
        one.tell(table.view())
        for entry in table.entries(999)
        for one in entry.events
        if hasattr(one, "text")
    )
    return " ".join(getattr(one, "sentence", one) for one in lines)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_it_ends_with_no_gap_in_either_language(game, seed):
    table = played(game, seed)
    assert table.state.all(Finale)
    for language in ("en", "es"):
        with speaking(language):
            assert "{" not in (words := words_of(table))
            assert len(words) > 500


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_scene_and_ending_comes_up_and_the_ending_is_earned(game):
    reached = set()
    for seed in range(80):
        staged = staged_at(table := played(game, seed))
        reached |= {one.id for one in staged.adventure.scenes if staged.has_reached(one.id)}
        reached.add(ending := staged.ending.id)
        assert "{" not in words_of(table)
        if ending != pieces.OUT_OF_TIME:
            won = staged.is_met(pieces.went(pieces.FACING, "full"))
            assert won == (ending != pieces.AT_A_PRICE)
    assert reached == {one.id for one in (*staged.adventure.scenes, *staged.adventure.endings)}


def test_each_scene_has_three_approaches_for_different_heroes():
    for variation in range(20):
        for scene in invent(MINE, variation).scenes:
            rolled = [one for one in scene.approaches if one.is_rolled and not one.when]
            assert len({one.ability for one in rolled}) >= 2
            assert len({one.move for one in rolled}) == len(rolled) == 3
            assert all(one.intent_class and one.partial and one.miss for one in rolled)


def test_a_second_story_differs_and_no_two_passages_share_an_id():
    stories = [invent(MINE, variation) for variation in range(5)]
    assert len({one.edition for one in stories}) == 5
    ids = [one.id for one in beats_in(stories[0].but(interlude=None))]
    assert len(ids) == len(set(ids))


def test_an_answer_is_quoted_only_if_given_and_stays_text():
    table = run_by_legendry("elements", adventure=invent(MINE), only=("invented-bryn",))
    [quote] = [one for one in beats_in(invent(MINE)) if one.id == "invented-facing-stake"]
    assert not staged_at(table).applies(quote)
    posed = offers_of(table.state).asking
    table.submit("host", AnswerStory(character=posed.of, question=posed.id, text="My {name}."))
    staged = staged_at(table)
    assert staged.applies(quote)
    assert "“My {name}”" in str(staged.worded(quote.read))
    assert "{hero} the bold" in str(staged.worded(staged.scene.read[1].read))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("answer", "added"), [("old Wen, who keeps bees", ["Old Wen"]), ("{hero} the bold.", [])]
)
def test_a_new_person_who_is_named_joins_the_cast(game, answer, added):
    story = invent(MINE)
    first, trail, *rest = story.scenes
    asks = tuple(one.but(at_once=True) for one in trail.asks if one.adds == "person")
    story = story.but(scenes=(first.but(asks=asks), trail.but(asks=()), *rest))
    table = run_by_legendry(game, adventure=story)
    posed = offers_of(table.state).asking
    table.submit("host", AnswerStory(character=posed.of, question=posed.id, text=answer))
    assert [one.name for one in table.state if isinstance(one, NonPlayer)][1:] == added


def test_a_question_that_is_skipped_makes_way_for_the_next():
    table = run_by_legendry("elements", adventure=invent(MINE), only=("invented-bryn",))
    asked = []
    for _tap in range(60):
        if posed := offers_of(table.state).asking:
            asked.append(posed.id)
            table.submit("host", AnswerStory(character=posed.of, question=posed.id))
        elif len(asked) < 2:
            due = next(one for one in table.game.decisions(table.view()) if not one.optional)
            table.submit_all("host", [due.options[0].command], and_foregone=True)
    assert asked == ["invented-stake", "invented-clue"]
