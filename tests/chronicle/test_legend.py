"""How a legend is told when little was written down, and once it is over."""

import pytest

from legendry.chronicle import as_markdown
from legendry.rules.leyenda.heroes.strikes import Threat
from tests.rules.leyenda.river_town import DICE, RiverTown
from tests.support.screen import seated


@pytest.fixture
def finished():
    town = RiverTown()
    town.roll("Ana", 9)
    town.do("EndAct", anyway=True)
    town.do("RuleOnPremise", answered=True)
    town.do("BeginEpilogue")
    for name in DICE:
        town.do("TellFinalScene", character=name, text="By the river")
    for name in DICE:
        town.do("NameArchetype", character=name, archetype="judge")
    town.do("NameArchetype", character="Beto", own="the one who stayed")
    town.do("NamePattern", pattern="epic")
    town.do("EndLegend")
    return town


def test_a_test_with_no_written_intent_is_told_by_its_class_and_target():
    town = RiverTown()
    town.plan("Beto", "eliminate", target="The ferryman")
    town.roll("Beto", 9)
    town.do("GiveStrike", character="Ana", ability="ritual", pending=True)
    town.do("FaceThreat", threat=town.state.one(Threat).id, aim="reduce")
    town.roll("Ana", 9)
    story = "".join(as_markdown(town.table))
    assert "Beto uses force (Violence), to overcome the ferryman. It works." in story
    assert "Ana uses secret arts (Ritual), to ward off harm." in story


def test_an_archetype_that_was_thought_better_of_is_not_told(finished):
    story = "".join(as_markdown(finished.table))
    assert "Ana lives on in the legend as the Judge." in story
    assert "Beto lives on in the legend as “the one who stayed”." in story
    assert story.count("lives on") == 3


def test_a_finished_legend_opens_on_its_first_act(finished):
    screen = seated(finished.table).do("Read the chronicle")
    assert "Ana uses secret arts (Ritual)" in screen.text()
    assert "The spotlight" not in screen.text()
    screen.do("Read on")
    assert "Epilogue" in screen.text()
