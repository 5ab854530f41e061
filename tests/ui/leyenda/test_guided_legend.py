"""A Scenario from its Introduction to its end, by the guide's own buttons."""

import pytest

from legendry import Table
from legendry.rules.adventure.scenes import beats_in
from legendry.rules.adventure.shelf import our_story
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import current_scene, unused_prompts
from legendry.rules.leyenda.scenario.scenarios import Background
from legendry.rules.overrides import Override
from tests.support.guiding import go, tell_all, ways
from tests.support.screen import seated
from tests.support.shelf import smallest_by_default

ANSWERED = ["The Chorus says: answered", "On to the Epilogue"]
ANOTHER_ACT = ["End the Act", "The Chorus says: not yet", "Begin the next Act"]
ROUTES = {
    "winter-guest": [
        *("The axe at the door", "Go to the granary", "Go down to the lake", *ANOTHER_ACT),
        *("Go out to the valley road", "Go in and see Winter", "Go to the village gate"),
        *("Go back to the fire", "Close this Scene", "Go home to bed"),
        *("Go up on the village wall", "Go to the village meeting"),
        "Ending: The Feast of First Snow",
    ],
    "goat-mayor": [
        "The coach is early",
        "Luncheon for two",
        "The medal",
        *ANOTHER_ACT,
        "One more coach",
        "Ending: The great owning-up",
    ],
}


def send(table, name, /, **fields):
    table.submit("host", table.game.commands[name](**fields))


def introduced(scenario):
    table = Table.empty("leyenda")
    send(table, "PickScenario", scenario=scenario)
    send(table, "BeginIntroduction")
    return table


def make_heroes(table):
    for background in table.state.all(Background)[:2]:
        screen = seated(table)
        if screen.named("Make your own heroes"):
            screen.do("Make your own heroes")
        screen.do(str(background.name), "Next", "Next", "Next", "Finish")


@pytest.mark.parametrize("id", smallest_by_default([*ROUTES], lambda id: len(ROUTES[id])))
def test_the_whole_legend(id):
    table = introduced(id)
    director = seated(table, "Director")
    told = tell_all(director)
    assert not ways(director)
    assert "Make a character first" in director.text(".guide")
    make_heroes(table)
    for way in (
        "On to Bonds",
        "Begin the first Act",
        *ROUTES[id],
        *ANSWERED,
    ):
        go(director, way)
        told += tell_all(director)
        if scene := current_scene(table.state):
            assert {pc.id for pc in party(table.state)} <= set(scene.cast)
    assert not unused_prompts(table.state)
    story = our_story(id)
    pages = (*story.scenes, story.beforehand, story.interlude, story.afterwards)
    written = (beats_in((one.moments, one.asks, one.chorus, one.stalls)) for one in pages)
    assert {str(beat.read) for beats in written for beat in beats} <= {*told}

    assert not ways(director)
    assert "no last scene yet" in director.text(".guide")
    director.do(*["That is the last scene"] * 2)
    seated(table, "Chorus").do("Name the Archetype", own="The host").do(
        "Name the Archetype", archetype="judge"
    ).do("Comedy")
    go(director, "Close the legend")
    assert legend(table.state).phase == "told"
    assert not director.select(".guide")


def test_the_ready_made_table_opens_on_its_first_scenes_page_and_waits_for_the_dice():
    table = Table.quick_start("leyenda")
    director = seated(table, "Director")
    assert "Garrick wants to be stopped" in director.text(".guide")
    send(table, "ShapeTest", character="pc-ysolde", trait=True)
    send(table, "RollTest", character="pc-ysolde", dice=(2, 3))
    assert not ways(director)
    assert "A die has to be chosen first" in director.text(".guide")


def test_it_asks_before_ending_an_act_that_left_a_hero_out():
    director = seated(table := Table.quick_start("leyenda"), "Director")
    go(director, "Close this Scene")
    way = ways(director)["End the Act"]
    answer = director.tap(way.action, way.args(), screen="guide")
    assert "No Scene yet in this Act for Ysolde, Tam and Wren" in answer["notice"]
    assert legend(table.state).phase == "act"


TO_THE_BAKERY = [
    "Four hundred saucepans",
    "Go and look at her face",
    "Warn Mrs Crumb at the bakery",
]
HICCUPS = "Find out why the ground just jumped"


@pytest.mark.parametrize(
    ("scenario", "route", "in_the_scene", "after_it"),
    [
        ("tiptoe", TO_THE_BAKERY, None, "The story has no Interlude here"),
        ("tiptoe", [*TO_THE_BAKERY, HICCUPS], "has an Interlude here", "has an Interlude here"),
        (
            "tiptoe",
            [*TO_THE_BAKERY, HICCUPS, "Wake the town, and decide"],
            None,
            "The story has no Interlude here",
        ),
        ("goat-mayor", ROUTES["goat-mayor"][:2], None, "After about three"),
        ("goat-mayor", ROUTES["goat-mayor"][:3], "After about three", "After about three"),
    ],
)
def test_an_act_ends_where_the_story_says_or_else_after_three_scenes(
    scenario, route, in_the_scene, after_it
):
    table = introduced(scenario)
    table.submit("host", table.game.seat_heroes(only=()))
    director = seated(table, "Director")
    go(director, "Begin the first Act", *route)
    way = ways(director).get("End the Act")
    assert in_the_scene in way.name if in_the_scene else way is None
    go(director, "Close this Scene")
    assert after_it in ways(director)["End the Act"].name


def test_a_class_that_starts_at_the_first_scene_of_tiptoe_counts_hands_and_hears_its_choices():
    table = introduced("tiptoe")
    table.submit("host", table.game.seat_heroes(only=()))
    director = seated(table, "Director")
    go(director, "Begin the first Act", TO_THE_BAKERY[0])
    assert any("Hands up for yes" in words for words in tell_all(director))
    go(director, TO_THE_BAKERY[1], "Wake the town, and decide")
    [choices] = [words for words in tell_all(director) if "Which shall it be?" in words]
    assert "on her head" not in choices


def test_a_renamed_scene_keeps_its_page_and_one_of_the_directors_own_has_the_plain_one():
    director = seated(table := Table.quick_start("leyenda"), "Director")
    table.submit("host", Override(thing=current_scene(table.state).id, field="name", value="Axe"))
    assert "Garrick wants to be stopped" in director.text(".guide")
    go(director, "Close this Scene")
    send(table, "OpenScene", name="On the roof")
    assert "Say what is at stake" in director.text(".guide")
    assert {"Go to the granary", "Close this Scene"} <= set(ways(director))


def test_a_scenario_of_ones_own_is_guided_through_its_phases():
    table = introduced("your-own")
    make_heroes(table)
    director = seated(table, "Director")
    go(director, "Begin the first Act")
    assert "Open the Scene that the heroes are heading for" in director.text(".guide")


def test_a_cue_for_the_chorus_is_put_to_it_as_a_question():
    table = Table.quick_start("leyenda")
    send(table, "FollowGuide", cue="chorus-sees")
    assert seated(table, "Chorus").text(".cue .quote").startswith("Chorus, who saw that")
