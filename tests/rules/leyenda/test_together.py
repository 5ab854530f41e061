"""Cooperation and Opposed Tests, and which seat decides what."""

import pytest

from legendry import Refusal
from legendry.rules.decisions import waiting_for
from legendry.rules.refusal import Unconfirmed
from legendry.table import Undo
from tests.support.hearing import heard_by


def duel(town, *dice, traits=False):
    town.plan("Beto", "eliminate", "violence", trait=traits, target="Ana")
    town.join("Ana", "Beto", "ritual", "avoid", trait=traits)
    return town.roll("Beto", *dice)


def test_a_side_has_one_legendary_die_worth_its_lenders_ability(town):
    town.plan("Ana", "avoid", "ritual", 8, trait=True)
    town.join("Beto", "Ana", "ritual", trait=True)
    town.roll("Ana", 1, 1, 1)
    town.keep("Beto", by="Ana", legendary=True)
    assert town.test.kept[0].worth == 4
    assert town.owed() == [("mark", "Ana")] * 2 + [("mark", "Beto")] * 2


def test_a_helper_picks_their_own_ability_and_leaves_the_intent_alone(town):
    town.plan("Ana", intent="Hold the dyke")
    town.do("JoinTest", "Beto", character="Beto", other_character="Ana")
    for seat, refusal in [("Ana", Refusal), ("host", Unconfirmed)]:
        with pytest.raises(refusal, match="Waiting for Beto to pick an Ability"):
            town.roll("Ana", 5, 1, by=seat)
    with pytest.raises(Refusal, match="whoever began it"):
        town.do("ShapeTest", "Beto", character="Beto", intent="Run")
    town.do("ShapeTest", "Beto", character="Beto", ability="ritual")
    town.roll("Ana", 5, 1, by="Ana")
    assert [die.size for die in town.test.dice] == [10, 4]


def test_opposing_retargets_nobody_and_waits_until_both_sides_are_ready(town):
    town.plan("Ana", "eliminate")
    town.do("JoinTest", "Beto", character="Beto", other_character="Ana", opposing=True)
    assert [side.target for side in town.declared("Ana").plan.sides] == [None, None]
    town.do("ShapeTest", "Beto", character="Beto", ability="violence")
    town.do("JudgeTest", character="Ana")
    for roller, other in [("Ana", "Beto"), ("Beto", "Ana")]:
        with pytest.raises(Refusal, match=f"Waiting for {other} to be ready"):
            town.roll(roller, 5, 1, by=roller)
    town.do("ShapeTest", "Beto", character="Beto", ready=True)
    assert town.roll("Ana", 5, 1, by="Ana")


def test_a_test_that_loses_its_rival_needs_a_difficulty(town):
    town.plan("Ana")
    town.join("Beto", "Ana", "violence", "avoid")
    town.do("StepOut", "Beto", character="Beto")
    assert town.open("terms") == [("terms", "gm")]


@pytest.mark.parametrize(("dice", "asked"), [((9, 2), False), ((1, 9), False), ((4, 7), True)])
def test_against_a_rival_the_charm_is_asked_about_only_if_it_could_matter(town, dice, asked):
    town.learn("Beto", "eliminate")
    duel(town, *dice)
    assert town.open("die") == [("die", "Beto")] * asked


def test_only_their_owner_spends_insights_in_cooperation(town):
    town.learn("Beto", "avoid")
    town.plan("Ana", "avoid", "ritual", 8)
    town.join("Beto", "Ana", "violence")
    town.roll("Ana", 5, 5)
    for name, seat, reason in [
        ("Ana", "Ana", "not on offer"),
        ("Beto", "Ana", "someone else at the table"),
    ]:
        with pytest.raises(Refusal, match=reason):
            town.keep(name, by=seat, charm=True)
    town.keep("Beto", by="Beto", charm=True)
    assert (town.test.outcomes, town.insights()) == (("success",), {})


def test_helpers_come_and_go_between_attempts_and_keep_their_own_used_abilities(town):
    town.plan("Ana", "avoid", "ritual", 8)
    town.join("Beto", "Ana", "violence")
    town.roll("Ana", 1, 1)
    town.keep("Ana")
    town.try_again("Ana")
    town.do("StepOut", "Beto", character="Beto")
    town.join("Cruz", "Ana", "ritual")
    with pytest.raises(Refusal, match="tried Violence"):
        town.join("Beto", "Ana", "violence")


@pytest.mark.parametrize(
    ("way", "outcomes", "insights", "owed"),
    [
        ("all", ("partial-success",) * 2, {}, ["strike", "negative", "negative"]),
        ("none", ("failure",) * 2, {"Ana": {"avoid": 1}, "Beto": {"eliminate": 1}}, []),
        ("again", ("tie",) * 2, {}, ["price", "price"]),
    ],
)
def test_the_three_ways_out_of_a_tie(town, way, outcomes, insights, owed):
    duel(town, 1, 8, 1, 9, traits=True)
    town.keep("Beto", legendary=True)
    town.keep("Ana", legendary=True)
    town.then("BreakTie", way=way)
    assert (town.test.outcomes, town.insights()) == (outcomes, insights)
    assert [kind for kind, _name in town.owed()] == owed


def test_a_tie_is_not_tried_again_if_one_side_has_no_ability_left(town):
    for ability in ("consensus", "practice", "violence"):
        town.do("GiveStrike", character="Ana", ability=ability, count=3)
    duel(town, 5, 5)
    with pytest.raises(Refusal, match="No untried Ability"):
        town.then("BreakTie", way="again")


def test_a_loser_pays_for_a_rematch_in_which_both_change_ability(town):
    duel(town, 1, 5)
    town.try_again("Beto", ability="violence")
    assert [part.ability for part in town.declared("Ana").plan.parts] == ["practice", "consensus"]
    assert town.strikes() == {"Beto": {"violence": 1}}


def test_three_sides_are_ranked_together(town):
    town.plan("Beto", "avoid", "violence")
    town.join("Ana", "Beto", "ritual", "avoid")
    town.join("Cruz", "Beto", "consensus", "avoid")
    town.roll("Beto", 7, 2, 7)
    town.then("BreakTie", way="all")
    assert town.test.outcomes == ("success", "failure", "success")


def test_a_sealed_choice_changes_no_other_view_or_log(town):
    def seen():
        seats = ("host", "Director", "Ana", "Chorus")
        return [(town.table.view(seat), heard_by(town.table, seat)) for seat in seats]

    town.learn("Beto", "eliminate")
    duel(town, 4, 1, 6, 1, traits=True)
    before = seen()
    town.keep("Beto", by="Beto", charm=True)
    assert seen() == before
    town.keep("Ana", by="Ana")
    assert town.test.outcomes == ("success", "failure")
    assert town.insights() == {"Ana": {"avoid": 1}}


def test_who_is_waited_for_as_each_seat_knows_it(town):
    def waited(seat):
        return {
            town.state.name(id) if town.state.has(id) else id
            for id in waiting_for(town.decisions(seat))
        }

    duel(town, 4, 1, 4, 1, traits=True)
    town.keep("Beto", by="Beto")
    assert (waited("Beto"), waited("host")) == ({"Ana"}, {"Ana", "Beto"})
    town.keep("Ana", by="Ana")
    assert waited("Ana") == {"gm"}
    town.then("BreakTie", way="none")
    town.then("DescribeFailure")
    assert waited("Ana") == set()
    town.do("EndAct", anyway=True)
    assert waited("Ana") == {"chorus"}


def test_once_the_seals_are_broken_only_the_director_takes_it_back(town):
    duel(town, 4, 1, 6, 1, traits=True)
    seals = {name: town.keep(name, by=name) for name in ("Beto", "Ana")}
    for name, seal in seals.items():
        with pytest.raises(Refusal, match=r"not yours|only whoever runs"):
            town.table.submit(name, Undo(entry=seal.number))
    town.table.submit("Director", Undo(entry=seals["Ana"].number))
    assert town.test.stage == "open"


@pytest.mark.parametrize(
    ("seat", "command", "fields"),
    [
        ("Ana", "JudgeTest", {"character": "Ana", "difficulty": 4}),
        ("Ana", "ShapeTest", {"character": "Beto", "ability": "ritual"}),
        ("Ana", "HealStrike", {"character": "Ana", "ability": "ritual"}),
        ("Ana", "Speak", {"text": "We all agree"}),
        ("Ana", "EndAct", {"anyway": True}),
        ("Chorus", "RollTest", {"character": "Ana"}),
        ("Chorus", "OpenScene", {}),
    ],
)
def test_a_seat_keeps_to_its_own_role(town, seat, command, fields):
    with pytest.raises(Refusal, match="someone else at the table"):
        town.do(command, seat, **fields)
