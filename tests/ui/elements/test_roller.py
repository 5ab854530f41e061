"""What the Roller suggests, and how it explains a result."""

from legendry import Roller, Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.elements.world.tags import PlaceTag
from legendry.rules.story import SetHouseRule
from tests.support.screen import Screen


def after(table, move, *dice):
    screen = Screen(Roller(table, "Suyin"))
    screen.do(move, "Roll", **{"dice[]": list(dice)})
    return screen


def test_another_seat_is_told_whom_a_result_speaks_to():
    table = Table.quick_start("elements")
    own = after(table, "Stand Fast", 1, 1)
    assert "For Suyin: It goes wrong" in Screen(Roller(table, seat="Borro")).text("[role=status]")
    assert "For Suyin" not in own.text("[role=status]")


def test_help_is_not_aimed_at_a_roll_that_needs_none():
    for dice, helps in [((1, 1), True), ((6, 6), False)]:
        table = Table.quick_start("elements")
        after(table, "Stand Fast", *dice)
        assert bool(Roller(table, "Borro").likeliest("help").helps) == helps


def test_the_newest_tag_is_the_first_offered_for_an_upgrade():
    table = Table.quick_start("elements")
    table.submit("host", GainChi(character="pc-suyin"))
    table.submit("host", PlaceTag(bearer="npc-captain", text="Off balance"))
    assert "Off balance" in after(table, "Commit Open Violence", 1, 1).named("Give 1 Chi")[0].name


def test_a_house_rule_is_shown_once_and_as_this_table_plays_it():
    table = Table.quick_start("elements")
    table.submit("host", SetHouseRule(rule="chi-after-upgrade", setting="lost"))
    rule = after(table, "Stand Fast", 1, 1).text(".result .rule")
    assert rule.count("An upgraded miss earns no Chi") == 1
    assert "even when upgraded" not in rule
