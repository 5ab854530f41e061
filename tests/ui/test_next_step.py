"""Before, between and after scenes, each seat's next step comes first."""

from legendry import Table
from tests.rules.leyenda.river_town import RiverTown
from tests.support.screen import seated, text_of


def first_card(screen):
    return text_of(screen.select(".interval .card")[0])


def test_the_mc_names_the_first_place_and_can_change_it():
    table = Table.empty("elements")
    mc = seated(table, "MC")
    assert first_card(mc).startswith("Where does the story begin?")
    assert "Where the story begins" not in mc.text("[role=log]")
    mc.do("Begin there")
    assert first_card(mc).startswith("Make the characters")
    assert "A market by the river" in seated(table, "display").text()
    mc.do("The first place", "Name", value="The salt lighthouse")
    assert "The salt lighthouse" in mc.text(".banner")


def test_backstory_is_asked_a_question_at_a_time_and_the_rest_are_a_tap_away():
    table = Table.empty("elements")
    host = seated(table)
    for playbook in ("Kiln Keeper", "Kite Courier"):
        host.do(playbook, *["Next"] * 4, "Finish")
    host.do("Everyone is here", "Next round", "Next round")
    suyin = seated(table, "Suyin")
    assert len(suyin.select(".interval form")) == 1
    assert not suyin.named("Add Respect")
    assert suyin.do("Who stood below and caught you when you fell?").named("Add Respect")
    suyin.do("Add Respect", "Swear it")
    assert not suyin.select(".interval form")
    assert "Waiting for the MC" in first_card(suyin)


def test_in_the_epilogue_each_seat_has_its_own_part_first():
    town = RiverTown()
    town.do("EndAct", anyway=True)
    town.do("RuleOnPremise", answered=True)
    town.do("BeginEpilogue")
    beto, chorus = seated(town.table, "Beto"), seated(town.table, "Chorus")
    assert "Where do we last see Beto?" in first_card(beto)
    beto.do("That is the last scene")
    assert "how is Beto remembered?" in first_card(chorus)
    seated(town.table).do(*["That is the last scene"] * 2)
    for _hero in range(3):
        chorus.do("Name the Archetype", own="The one who stayed")
    assert first_card(chorus).startswith("What kind of legend was it?")
