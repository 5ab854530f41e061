"""One PC's Test: marks, the Charm, Strikes, Trying Again, the Classes, amending and undo."""

import pytest

from legendry import Refusal
from legendry.rules.leyenda.choosing import dice_on_offer
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.tests.retrying import ends_the_chain
from legendry.rules.leyenda.tests.test import Test
from legendry.table import Undo


def fail_legendarily(town):
    town.plan("Beto", "avoid", "ritual", 8, trait=True)
    town.roll("Beto", 2, 5)
    town.keep("Beto", legendary=True)


@pytest.mark.parametrize(
    ("held", "face", "charm", "after"),
    [(0, 1, None, 1), (1, 1, None, 2), (1, 8, None, 1), (2, 5, False, 2), (2, 5, True, 0),
     (2, 1, None, 2), (2, 8, None, 2)],
)  # fmt: skip
def test_insights_before_and_after(town, held, face, charm, after):
    town.learn("Ana", "avoid", held)
    town.plan("Ana", "avoid", "consensus", 8)
    town.roll("Ana", face)
    if charm is not None:
        town.keep("Ana", charm=charm)
    assert (town.test.stage, town["Ana"].insights["avoid"]) == ("settled", after)
    assert town.strikes() == {}


def test_the_charm_needs_insights_of_this_class(town):
    town.learn("Ana", "influence")
    town.plan("Ana", "avoid", "consensus", 8, trait=True)
    town.roll("Ana", 5, 1)
    with pytest.raises(Refusal, match="not on offer"):
        town.keep("Ana", charm=True)


@pytest.mark.parametrize(
    ("setting", "worths"), [("ability-only", [5, 8, 6]), ("either-die", [5, 8, 6, 9])]
)
def test_the_house_rule_on_what_the_charm_raises(town, setting, worths):
    town.do("SetHouseRule", rule="charm-on-legendary", setting=setting)
    town.learn("Ana", "avoid")
    town.plan("Ana", "avoid", "practice", 8, trait=True)
    town.roll("Ana", 5, 1)
    offers = dice_on_offer(town.state, town.test, town.test.plan.sides[0])
    assert [die.worth for die in offers] == worths


def test_a_blind_charm_is_asked_first_and_stays_spent_if_another_die_is_kept(town):
    town.do("SetHouseRule", rule="charm-timing", setting="blind")
    town.learn("Ana", "avoid")
    town.plan("Ana", "avoid", "practice", 8, trait=True)
    with pytest.raises(Refusal, match="decide first whether to spend Insights"):
        town.roll("Ana", 5, 11)
    town.plan("Ana", charm=True)
    town.roll("Ana", 5, 11)
    assert [die.worth for die in dice_on_offer(town.state, town.test, town.test.plan.sides[0])] == [
        8,
        6,
    ]
    town.keep("Ana", legendary=True)
    assert town.insights() == {}


def test_the_charm_is_left_to_be_chosen_through_the_next_roll(town):
    town.learn("Ana", "influence")
    town.roll("Ana", 4)
    first = town.test.id
    town.roll("Ana", 9)
    town.do("KeepDie", test=first, character="Ana", charm=True)
    assert (town.state.thing(first).outcomes, town.insights()) == (("success",), {})


@pytest.mark.parametrize(
    ("held", "marks"),
    [({}, 2), ({"avoid": 2, "influence": 2, "eliminate": 1}, 1),
     ({"avoid": 2, "influence": 2, "eliminate": 2}, 0)],
)  # fmt: skip
def test_a_legendary_failure_gives_as_many_marks_as_there_is_room_for(town, held, marks):
    for intent_class, count in held.items():
        town.learn("Beto", intent_class, count)
    fail_legendarily(town)
    assert town.owed() == [("mark", "Beto")] * marks
    assert town["Beto"].insights == held


def test_marks_come_before_another_try_or_the_end_of_the_scene(town):
    fail_legendarily(town)
    with pytest.raises(Refusal, match="Insights go first"):
        town.then("AskToTryAgain", character="Beto")
    with pytest.raises(Refusal, match="still has a card"):
        town.do("CloseScene", anyway=True)


def test_a_class_of_the_tables_own_holds_insights(town):
    town.do("AddIntentClass", name="Discover")
    town.plan("Ana", town["Discover"].id)
    town.roll("Ana", 1)
    assert town.insights() == {"Ana": {town["Discover"].id: 1}}


@pytest.mark.parametrize(("dice", "reason"), [((7,), "1 to 6, not 7"), ((1, 1), "Type 1 die")])
def test_impossible_real_dice_are_refused(town, dice, reason):
    town.plan("Ana", ability="practice")
    with pytest.raises(Refusal, match=reason):
        town.roll("Ana", *dice)


def test_two_people_pressing_roll_throw_once(town):
    town.plan("Ana")
    town.do("ShapeTest", character="Ana", intent="Cross")
    declared = town.declared("Ana").id
    town.do("RollTest", "Ana", character="Ana", test=declared)
    with pytest.raises(Refusal, match="another step"):
        town.do("RollTest", "Director", character="Ana", test=declared)


def test_strikes_stop_at_three_and_close_only_that_ability(town):
    town.do("GiveStrike", character="Ana", ability="ritual", count=5)
    assert town.strikes() == {"Ana": {"ritual": 3}}
    with pytest.raises(Refusal, match="Pick another"):
        town.do("GiveStrike", character="Ana", ability="ritual")
    with pytest.raises(Refusal, match="Unable in Ritual"):
        town.plan("Ana", ability="ritual")
    town.do("HealStrike", character="Ana", ability="ritual")
    town.plan("Ana", ability="ritual")
    assert town.declared("Ana").plan.parts[0].ability == "ritual"


def test_a_pc_unable_in_everything_makes_no_test_but_can_act(town):
    for ability in town["Ana"].dice:
        town.do("GiveStrike", character="Ana", ability=ability, count=3)
    with pytest.raises(Refusal, match="no Ability left"):
        town.roll("Ana")
    town.do("SkipTest", character="Ana")
    assert town["Ana"].last_act == 1


def test_a_chain_has_four_attempts_and_one_intent(town):
    town.plan("Ana", "avoid", difficulty=20, intent="Hold the dyke")
    tried = []
    for attempt in range(4):
        if attempt:
            town.try_again("Ana")
            for change in ({"intent": "Run"}, {"intent_class": "influence"}):
                with pytest.raises(Refusal, match="same Intent"):
                    town.plan("Ana", **change)
        town.roll("Ana", 1)
        if town.test.stage == "open":
            town.keep("Ana")
        tried.append(town.test.plan.parts[0].ability)
    assert sorted(tried) == sorted(town["Ana"].dice)
    with pytest.raises(Refusal, match="No untried Ability"):
        town.try_again("Ana")


def test_a_success_is_not_tried_again(town):
    town.roll("Ana", 10)
    with pytest.raises(Refusal, match="Only a failure"):
        town.try_again("Ana")


@pytest.mark.parametrize("seat", ["Ana", "Director"])
def test_another_try_can_be_withdrawn_or_refused(town, seat):
    town.roll("Ana", 1)
    town.then("AskToTryAgain", by="Ana", character="Ana")
    town.then("DropRetry", by=seat)
    assert (town.owed(), town.declared("Ana")) == ([], None)


def test_a_price_that_closes_the_last_ability_leaves_the_failure_standing(town):
    for ability, count in [("consensus", 3), ("practice", 3), ("violence", 2)]:
        town.do("GiveStrike", character="Ana", ability=ability, count=count)
    town.roll("Ana", 1)
    assert ends_the_chain(town.state, town.test, town["Ana"].id, "violence")
    assert not ends_the_chain(town.state, town.test, town["Ana"].id, "ritual")
    town.try_again("Ana", ability="violence")
    assert (town["Ana"].strikes["violence"], town.declared("Ana")) == (3, None)


@pytest.mark.parametrize(
    ("intent_class", "target", "owed", "eliminated"),
    [
        ("eliminate", "The ferryman", [], True),
        ("eliminate", "Beto", [("strike", "Beto")], False),
        ("influence", "The ferryman", [], False),
        ("influence", "The priest", [("influence", "The priest")], False),
        ("influence", "Beto", [("influence", "Beto")], False),
        ("avoid", "The ferryman", [], False),
    ],
)
def test_what_a_success_does_in_each_class(town, intent_class, target, owed, eliminated):
    town.plan("Ana", intent_class, target=target)
    town.roll("Ana", 10)
    assert (town.owed(), town["The ferryman"].eliminated) == (owed, eliminated)


@pytest.mark.parametrize(
    ("target", "tester", "intent_class"),
    [("Beto", "Beto", "eliminate"), ("The priest", "Ana", "avoid")],
)
def test_declining_influence_by_attacking_calls_for_a_test(town, target, tester, intent_class):
    town.plan("Ana", "influence", target=target)
    town.roll("Ana", 10)
    town.meet("AnswerInfluence", reply="attack")
    assert town.declared(tester).plan.sides[0].intent_class == intent_class
    assert town.insights() == {}


@pytest.mark.parametrize(
    ("aim", "face", "spared", "strikes"),
    [("avoid", 10, None, 0), ("avoid", 1, 0, 2), ("reduce", 10, 1, 1)],
)
def test_pending_strikes_are_avoided_reduced_or_taken(town, aim, face, spared, strikes):
    town.do("GiveStrike", character="Ana", ability="violence", count=2, pending=True)
    threat = town.state.one(Threat).id
    town.do("FaceThreat", "Ana", threat=threat, aim=aim)
    town.roll("Ana", face)
    if spared is not None:
        town.do("LandThreat", threat=threat, spared=spared)
    assert (town["Ana"].strikes.get("violence", 0), town.state.all(Threat)) == (strikes, [])


@pytest.mark.parametrize(
    ("change", "typed", "faces", "insights"),
    [
        ({"difficulty": 4}, (), [5], {}),
        ({"intent_class": "avoid"}, (), [5], {"Ana": {"avoid": 1}}),
        ({"trait": True}, (9,), [5, 9], {}),
        ({"ability": "consensus"}, (8,), [8], {}),
    ],
)
def test_amending_keeps_each_die_that_keeps_its_size(town, change, typed, faces, insights):
    terms = {"intent_class": "influence", "ability": "ritual", "difficulty": 6}
    town.plan("Ana", **terms)
    town.roll("Ana", 5)
    town.then("AmendTest", character="Ana", dice=typed, **{**terms, **change})
    assert ([die.face for die in town.test.dice], town.insights()) == (faces, insights)


def test_amending_brings_back_an_npc_and_spent_insights(town):
    town.learn("Ana", "eliminate")
    terms = {"intent_class": "eliminate", "ability": "ritual", "target": "The ferryman"}
    town.plan("Ana", **terms)
    town.roll("Ana", 3)
    town.keep("Ana", charm=True)
    assert town["The ferryman"].eliminated
    town.then("AmendTest", character="Ana", difficulty=8, **terms)
    assert not town["The ferryman"].eliminated
    assert town.insights() == {"Ana": {"eliminate": 2}}


def test_undoing_a_roll_returns_its_insights_and_strikes_and_leaves_others_alone(town):
    town.learn("Ana", "influence")
    town.plan("Ana")
    town.plan("Beto")
    roll = town.roll("Ana", 3, by="Ana")
    town.keep("Ana", by="Ana", charm=True)
    town.then("GiveStrike", character="Ana", ability="ritual")
    town.roll("Beto", 1, by="Beto")
    town.table.submit("Ana", Undo(entry=roll.number))
    assert town.insights() == {"Ana": {"influence": 2}, "Beto": {"influence": 1}}
    assert town.strikes() == {}


@pytest.mark.parametrize("since", ["RollTest", "CloseScene"])
def test_an_old_roll_is_undone_alone_after_play_has_moved_on(town, since):
    town.plan("Ana", "avoid")
    roll = town.roll("Ana", 1)
    town.do(
        since, **({"character": "Ana", "dice": [10]} if since == "RollTest" else {"anyway": True})
    )
    town.table.submit("host", Undo(entry=roll.number))
    assert (town.insights(), town.declared("Ana")) == ({}, None)


def test_old_tests_do_not_pile_up(town):
    for _ in range(20):
        town.roll("Ana", 10)
    assert len(town.state.all(Test)) == 1
