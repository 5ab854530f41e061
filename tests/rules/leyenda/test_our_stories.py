"""What our Scenarios promise to a table that Legendry directs."""

import pytest

from legendry.rules.adventure.scenes import Prices, beats_in
from legendry.rules.adventure.shelf import our_story

every_story = pytest.mark.parametrize("id", ["winter-guest", "goat-mayor"])


@every_story
def test_every_ending_is_chosen_at_the_cost_of_a_principle(id):
    story = our_story(id)
    for ending in story.endings:
        ways = [beat for beat in beats_in(story.scenes) if beat.to == ending.id]
        assert ways, ending.id
        assert all(beat.breaks for beat in ways), ending.id
        assert len(ending.answers) == 2


@every_story
def test_every_scene_has_words_for_whatever_the_dice_and_the_questions_call_for(id):
    for scene in our_story(id).scenes:
        assert all(getattr(scene, key) for key in Prices.model_fields), scene.id
        assert all(len(ask.examples) >= 2 for ask in (*scene.asks, *scene.chorus)), scene.id
        assert scene.close_look
        assert len(scene.questions) >= 2
