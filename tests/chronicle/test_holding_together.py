"""A recap ends where play did and says nothing twice, and a summary tells as much as a recap."""

from itertools import pairwise

import pytest

from legendry import Table
from legendry.rules.elements.book import STATS
from legendry.rules.inventing.ideas import Answers
from legendry.rules.inventing.inventing import invent
from legendry.table.story.previously import draft_recap, last_evening_of
from tests.chronicle.test_summaries import FLOOD, crowd, tell
from tests.rules.elements.evening import Evening
from tests.rules.leyenda.river_town import RiverTown


@pytest.mark.parametrize("where", ["A salt mine", "A salt mine, deep under the hills"])
def test_an_invented_story_names_its_first_place_once_and_ends_in_the_last(where):
    play = Evening(table := Table.empty("elements"))
    story = invent(Answers(where, "The shadows are on strike", "Guo wants quiet"))
    table.submit("host", table.game.take_story(adventure=story))
    hero = play.do("BeginCharacter", playbook="warrior").events[0].character.id
    play.do("ChooseLook", character=hero, name="Suyin")
    play.do("ChooseChakras", character=hero, chakras=["temper", "loyalty"])
    play.do("ChooseGear", character=hero)
    play.do(
        "ChooseStats",
        character=hero,
        stats=dict(zip(STATS, (1, -1, 0, 1, 2), strict=True)),
        fortune=2,
    )
    play.do("ChooseMoves", character=hero)
    play.do("BeginPlay")
    play.roll("Suyin", "move-with-intention", 1, 1, doing="sneak down the shaft")
    play.do("AddPlace", name="The union hall", hidden=False)
    play.do("MoveScene", place="The union hall")
    play.do("AddNpc", name="A nervous clerk")
    play.do("AddNpc", name="A spy", hidden=True)
    play.do("EndSession", anyway=True)
    play.do("AddNpc", name="Next week's villain")
    recap = draft_recap(table)
    assert recap.count("salt mine") == recap.count("on strike") == 1
    assert "sneak down the shaft" in recap
    assert recap.endswith("Where we left off: The union hall. Also there: A nervous clerk.")


def test_a_legend_ends_in_a_scene_where_nothing_was_said():
    tell(town := RiverTown(), *FLOOD)
    town.do("CloseScene", anyway=True)
    town.do("OpenScene", name="The far bank")
    town.do("BringInNpc", name="A heron")
    recap = draft_recap(town.table)
    assert FLOOD[-1] in recap
    assert recap.endswith("Where we left off: The far bank. Also there: A heron.")


def test_a_summary_tells_all_that_a_recap_does_and_breaks_where_it_skips():
    play = Evening.begin()
    crowd(play, 0)
    crowd(play, 20)
    evening = last_evening_of(play.table)
    lines = [one.text for one in evening.moments if one.is_said]
    summary = evening.as_chapter()
    told = [line for line in lines if line in summary]
    assert told == [line for line in lines if line in evening.recap] != lines
    for one, other in pairwise(told):
        follows = lines.index(other) == lines.index(one) + 1
        assert (f"{one} {other}" in summary) == follows
