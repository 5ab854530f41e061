"""Seeded runs of each story, with its ready-made heroes and with heroes that players have made."""

import re
from collections import Counter
from itertools import cycle
from random import Random

import pytest

from legendry import Table
from legendry.rules.adventure.script import Script
from legendry.rules.adventure.shelf import suits_one
from legendry.rules.chair.chair import offers_of
from legendry.rules.chair.playing import LetLegendryRun
from legendry.rules.elements.campaign.guide import PAUSING
from legendry.rules.refusal import Refusal
from legendry.words import languages, speaking
from tests.support.alone import play_to_the_end, run_by_legendry
from tests.support.hearing import heard_by
from tests.support.shelf import (
    STORIES,
    every_story,
    kinds_of_hero,
    one_story_by_default,
    with_own_heroes,
)

GAP = re.compile(r"[{}]|“\s*”|«\s*»|\bNone\b(?! [a-z])|[a-z,] None\b")
"""A blank that was left unfilled. A sentence may begin with the word “None”."""


def staged_at(table):
    return table.game.running.staging(table.state, table.state.one(Script))


def parties(heroes):
    """Each hero alone, then a pair, and then everyone."""
    return [*([hero] for hero in heroes), heroes[-2:], heroes]


def parts_reached(table, story, language):
    """The ids of a finished run's scenes and ending. It fails if the words have a gap."""
    staged = staged_at(table)
    assert staged.ending in story.endings
    with speaking(languages()[language % len(languages())]):
        assert not [line for line in heard_by(table, "display") if GAP.search(line)]
    table.close()
    return [*(one.id for one in story.scenes if staged.has_reached(one.id)), staged.ending.id]


def reached_in(story, runs):
    """Plays runs with the ready-made heroes, and counts the scenes and endings that they reach."""
    reached, each = Counter(), parties([hero.id for hero in story.heroes])
    for seed, party in zip(range(runs), cycle(each), strict=False):
        table = run_by_legendry(story.game, story.id, only=tuple(party), seed=seed)
        reached.update(parts_reached(play_to_the_end(table, seed), story, seed // len(each)))
    return reached


def play_with_own_heroes(story, kinds, seed):
    table = with_own_heroes(story, kinds, seed)
    table.submit("host", LetLegendryRun(alone=len(kinds) == 1))
    assert len(staged_at(table).heroes()) == len(kinds)
    assert offers_of(table.state).approaches
    return parts_reached(play_to_the_end(table, seed, most=800), story, seed)


def test_every_story_says_what_it_is_and_can_be_played_alone():
    for story in STORIES:
        assert all((story.pitch, story.length, story.touches_on, story.art, story.heroes)), story.id
        assert suits_one(story.blurb) and len(story.endings) >= 3, story.id


@every_story
def test_a_hero_that_a_player_made_reaches_an_ending(story):
    assert story.scenes[0].id in play_with_own_heroes(story, kinds_of_hero(story)[:1], seed=0)


@pytest.mark.slow
@every_story
def test_each_playbook_and_each_background_does_alone_and_in_a_group(story):
    for seed, kinds in enumerate(parties(kinds_of_hero(story)) * 2):
        assert story.scenes[0].id in play_with_own_heroes(story, kinds, seed)


@one_story_by_default()
def test_each_ready_made_hero_and_each_group_reaches_an_ending(story):
    runs = len(parties(story.heroes))
    assert reached_in(story, runs)[story.scenes[0].id] == runs


@one_story_by_default()
def test_a_story_can_be_started_in_any_of_its_scenes(story):
    for scene in story.scenes:
        table = Table.play_alone(story.game, story=story.id, scene=scene.id, seed=1)
        offers = offers_of(table.state)
        assert (offers.scene, offers.reached) == (scene.id, 1)
        assert staged_at(play_to_the_end(table)).ending
    with pytest.raises(Refusal, match=f"scenes are: {story.scenes[0].id}"):
        Table.play_alone(story.game, story=story.id, scene=story.endings[0].id)


def _follow_the_guide(table, random):
    """Tell up to two things from each section, and take a way on that the rules accept."""
    follow = table.game.follow_guide

    def offered(section):
        guidance = follow.guidance(table.view())
        listed = (one for cue in guidance.cues[section] for one in (cue, *cue.choices))
        return [follow(cue=one.id, anyway=True) for one in listed if one.follow]

    if follow.guidance(table.view()) is None:  # An evening has ended.
        table.submit("host", table.game.commands["StartSession"]())
    for section in ("read", "ask", "tries", "stalls") * 2:
        if commands := offered(section):
            table.submit("host", random.choice(commands))
    ways = [one for one in offered("onward") if not table.why_not("host", one)]
    assert ways, follow.guidance(table.view()).key
    # The story's own ways come before those that would leave it, such as ending an Act early.
    staged = staged_at(table)
    written = {f"to-{one.id}" for one in staged.adventure.scenes if not staged.has_reached(one.id)}
    written |= {one.id for one in staged.adventure.endings} | {PAUSING}
    table.submit("host", random.choice([one for one in ways if one.cue in written] or ways))


def run_by_the_guide(story, seed):
    table, random = with_own_heroes(story, kinds_of_hero(story)[-2:], seed), Random(seed)
    for _way in range(6 * len(story.scenes)):
        if not staged_at(table).ending:
            _follow_the_guide(table, random)
    return parts_reached(table, story, seed)


@one_story_by_default()
def test_a_person_can_run_it_to_an_ending_by_the_guide_alone(story):
    assert story.scenes[0].id in run_by_the_guide(story, seed=0)


@pytest.mark.slow
@every_story
def test_the_guide_leads_to_several_endings(story):
    assert len({run_by_the_guide(story, seed)[-1] for seed in range(20)}) > 1


def thousand_runs_of(stories):
    @pytest.mark.slow
    @pytest.mark.parametrize("story", stories, ids=lambda story: story.id)
    def test(self, story):
        reached = reached_in(story, 1000)
        assert set(reached) == {one.id for one in (*story.scenes, *story.endings)}

    return test


# A worker takes a whole module or class, so these are two classes.
class TestHalfOfTheShelf:
    test_a_thousand_runs_reach_every_scene_and_ending = thousand_runs_of(STORIES[::2])


class TestTheOtherHalf:
    test_a_thousand_runs_reach_every_scene_and_ending = thousand_runs_of(STORIES[1::2])
