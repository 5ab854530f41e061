"""Seeded runs of each story that Legendry can run, for every ready-made hero and for groups."""

import re
from collections import Counter
from itertools import cycle

import pytest

from legendry.rules.adventure.script import Script
from legendry.rules.adventure.shelf import on_the_shelf, our_story
from legendry.words import languages, speaking
from tests.support.alone import play_to_the_end, run_by_legendry
from tests.support.hearing import heard_by

STORIES = [
    story
    for story in (our_story(blurb.id) for blurb in on_the_shelf())
    if all(scene.approaches for scene in story.scenes)
]
every_story = pytest.mark.parametrize("story", STORIES, ids=lambda story: story.id)
GAP = re.compile(r"[{}]|“\s*”|«\s*»|\bNone\b")


def parties(story):
    """Each hero alone, then a pair, and then everyone."""
    heroes = tuple(hero.id for hero in story.heroes)
    return [*((hero,) for hero in heroes), heroes[-2:], heroes]


def reached_in(story, runs):
    """Plays the runs, checks each, and counts the scenes and endings that they reach."""
    reached = Counter()
    for seed, party in zip(range(runs), cycle(parties(story)), strict=False):
        table = play_to_the_end(run_by_legendry(story.game, story.id, only=party, seed=seed), seed)
        staged = table.game.running.staging(table.state, table.state.one(Script))
        assert staged.ending in story.endings, (seed, party)
        reached.update(one.id for one in story.scenes if staged.was_told(f"scene:{one.id}"))
        reached[staged.ending.id] += 1
        with speaking(languages()[seed // len(parties(story)) % len(languages())]):
            gaps = [line for line in heard_by(table, "display") if GAP.search(line)]
        assert not gaps, (seed, party, gaps)
        table.close()
    return reached


def test_both_games_have_a_story_for_it():
    assert {"stolen-monsoon", "winter-guest"} <= {story.id for story in STORIES}


@every_story
def test_each_hero_and_each_group_reaches_an_ending(story):
    reached = reached_in(story, len(parties(story)))
    assert reached[story.scenes[0].id] == len(parties(story))


@pytest.mark.slow
@every_story
def test_a_thousand_runs_reach_every_scene_and_every_ending(story):
    reached = reached_in(story, 1000)
    assert set(reached) == {one.id for one in (*story.scenes, *story.endings)}
    assert len(story.endings) >= 3
