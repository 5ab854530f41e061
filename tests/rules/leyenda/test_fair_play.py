"""Nobody is scored, let off or found out behind the back of whoever should decide."""

import pytest

from legendry import Refusal, Table
from legendry.rules.decisions import waiting_for
from legendry.rules.leyenda.heroes.insights import failure_earns_insight
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.roles.prompts import chorus_cue
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.scenario.preparing import PickScenario, WritePart
from legendry.rules.leyenda.scenario.scenarios import Principle, ScenePrompt
from legendry.rules.leyenda.tests.intents import intent_classes
from legendry.rules.refusal import Unconfirmed
from legendry.table import Undo
from tests.support.hearing import heard_by


def test_a_players_roll_waits_for_the_directors_terms(town):
    town.do("ShapeTest", "Ana", character="Ana", intent="Win them over")
    with pytest.raises(Refusal, match="Director has not approved this Test"):
        town.roll("Ana", 5, by="Ana")
    assert "gm" in waiting_for(town.decisions())
    town.do("JudgeTest", "Director", character="Ana")
    assert town.roll("Ana", 5, by="Ana")


@pytest.mark.parametrize(
    ("seat", "change", "stand"),
    [
        ("Ana", {"intent": "Burn the town"}, False),
        ("Ana", {"ability": "violence"}, False),
        ("Ana", {"target": "The priest"}, False),
        ("Ana", {"intent": "win them over!"}, True),
        ("Ana", {"action": "I kneel", "trait": True, "ability": "ritual"}, True),
        ("Director", {"ability": "violence"}, True),
    ],
)
def test_terms_are_asked_for_again_when_a_player_changes_what_they_rest_on(
    town, seat, change, stand
):
    town.plan("Ana", "influence", "ritual", 4, intent="Win them over")
    town.do("ShapeTest", seat, character="Ana", **change)
    assert town.declared("Ana").judged == stand
    assert town.open("terms") == [("terms", "gm")] * (not stand)


def test_another_try_goes_through_the_terms_again(town):
    town.plan("Ana")
    town.roll("Ana", 1)
    town.try_again("Ana")
    with pytest.raises(Refusal, match="Director has not approved this Test"):
        town.roll("Ana", 5, by="Ana")


@pytest.mark.parametrize("asked", [False, True])
def test_strikes_that_have_landed_are_not_tried_again(town, asked):
    town.do("GiveStrike", character="Ana", ability="ritual", pending=True)
    threat = town.state.one(Threat).id
    town.do("FaceThreat", threat=threat, aim="avoid")
    town.roll("Ana", 1)
    if asked:
        town.then("AskToTryAgain", character="Ana")
    assert town.open("again", "price")
    town.do("LandThreat", threat=threat)
    assert town.open("again", "price") == []
    with pytest.raises(Refusal, match=r"taken or Avoided|decided on already"):
        town.then("AskToTryAgain", character="Ana")


def test_taking_strikes_calls_off_the_test_against_them(town):
    town.do("GiveStrike", character="Ana", ability="ritual", pending=True)
    threat = town.state.one(Threat).id
    town.do("FaceThreat", threat=threat, aim="avoid")
    with pytest.raises(Refusal, match="being set up already"):
        town.do("FaceThreat", threat=threat, aim="avoid")
    town.do("LandThreat", threat=threat)
    assert town.declared("Ana") is None


@pytest.mark.parametrize(("face", "faced"), [(10, []), (1, [True])])
def test_pending_strikes_are_met_whatever_class_the_director_gives_the_test(town, face, faced):
    town.do("GiveStrike", character="Ana", ability="violence", pending=True)
    town.do("FaceThreat", threat=town.state.one(Threat).id, aim="avoid")
    town.plan("Ana", "influence")
    town.roll("Ana", face)
    assert ([threat.faced for threat in town.state.all(Threat)], town.strikes()) == (faced, {})


def test_a_pending_strike_is_tested_once_and_then_only_at_a_price(town):
    town.do("GiveStrike", character="Ana", ability="ritual", pending=True)
    facing = {"threat": town.state.one(Threat).id, "aim": "avoid"}
    town.do("FaceThreat", **facing)
    town.roll("Ana", 1)
    with pytest.raises(Refusal, match="Take it, or Try Again"):
        town.do("FaceThreat", **facing)
    town.try_again("Ana")
    town.roll("Ana", 8)
    assert not town.state.all(Threat)


def test_only_the_director_can_waive_a_consequence(town):
    town.plan("Ana", "avoid", trait=True)
    town.roll("Ana", 1, 8, by="Ana")
    town.keep("Ana", by="Ana", legendary=True)
    town.plan("Ana")
    for command, fields in [("CarryOn", {}), ("WaiveDebt", {"owed": town.test.owed[0].id})]:
        with pytest.raises(Refusal, match=r"Director has yet to say|someone else at the table"):
            town.then(command, by="Ana", **fields)
    assert town.then("CarryOn", by="Director")


def test_a_failure_teaches_nothing_when_its_class_is_full(town):
    town.plan("Ana", "avoid")
    [side] = town.declared("Ana").plan.sides
    assert failure_earns_insight(town.state, side)
    town.learn("Ana", "avoid")
    assert not failure_earns_insight(town.state, side)


def test_the_chorus_credits_the_helpers_trait(town):
    town.do("Override", thing=town["Beto"].id, field="trait", value="Strong as a mule")
    town.plan("Ana", "avoid")
    town.join("Beto", "Ana", "ritual", trait=True)
    town.roll("Ana", 1, 1, 12)
    town.keep("Beto", legendary=True)
    cues = [str(chorus_cue(town.state, skipped).text) for skipped in range(0, 24, 2)]
    assert "“Strong as a mule.” Now everyone has seen it. Who is frightened of Beto?" in cues


def test_amending_takes_up_a_corrected_die(town):
    town.plan("Ana", "avoid", "ritual", 6)
    town.roll("Ana", 2)
    town.do("Override", thing=town["Ana"].id, field="dice", key="ritual", value=12)
    terms = {"ability": "ritual", "intent_class": "avoid", "difficulty": 6}
    town.then("AmendTest", character="Ana", dice=[11], **terms)
    assert town.test.outcomes == ("success",)


@pytest.mark.parametrize("trait", [False, True])
def test_a_blind_stake_is_sealed_with_the_rest(town, trait):
    def seen_by_ana():
        return town.table.view("Ana"), heard_by(town.table, "Ana")

    town.do("SetHouseRule", rule="charm-timing", setting="blind")
    town.learn("Beto", "avoid")
    town.plan("Ana", "eliminate", "ritual", trait=trait)
    town.join("Beto", "Ana", "practice", "avoid")
    before, start = {}, town.table.history
    for charm in (False, True):
        town.table._advance(start)
        town.table._store._db.execute("DELETE FROM log WHERE number > ?", [start.newest])
        stake = town.do("ShapeTest", "Beto", character="Beto", charm=charm)
        before[charm] = [seen_by_ana()]
        town.roll("Ana", *([6, 1, 4] if trait else [6, 4]))
        before[charm] += [seen_by_ana()] if trait else []
    assert before[False] == before[True]
    with pytest.raises(Refusal, match="only whoever runs the game"):
        town.table.submit("Beto", Undo(entry=stake.number))
    if trait:
        town.keep("Ana", by="Ana")
    assert town.test.outcomes == ("failure", "success")
    assert town.insights() == {"Ana": {"eliminate": 1}}


def test_a_scenario_of_ones_own_starts_with_nothing_unseen_and_is_not_replaced_unasked():
    table = Table.empty("leyenda")
    for scenario in ("winter-guest", "your-own"):
        table.submit("host", PickScenario(scenario=scenario))
    assert not (table.state.all(Npc) or table.state.all(ScenePrompt))
    assert not table.state.thing("legend").secrets
    table.submit("host", WritePart(kind="npc", name="The miller"))
    with pytest.raises(Unconfirmed, match="would replace"):
        table.submit("host", PickScenario(scenario="winter-guest"))
    assert table.submit("host", PickScenario(scenario="winter-guest", anyway=True))


def test_principles_and_classes_can_be_removed_in_play(town):
    town.do("RemovePart", part=town.state.all(Principle)[0].id)
    assert len(town.state.all(Principle)) == 1
    town.do("AddIntentClass", name="Discover")
    town.learn("Ana", town["Discover"].id)
    town.do("RemoveIntentClass", intent_class=town["Discover"].id)
    assert (intent_classes(town.state), town.insights()) == (
        ["eliminate", "avoid", "influence"],
        {},
    )


def test_an_act_asks_before_passing_over_a_proposed_trait(town):
    town.do("EndAct", anyway=True)
    town.do("Rewrite", "Ana", character="Ana", line="trait", text="Fearless")
    town.do("RuleOnPremise", answered=False)
    with pytest.raises(Unconfirmed, match="Trait for Ana waits"):
        town.do("BeginAct")
    town.do("BeginAct", anyway=True)
    assert (town.legend.act, town["Ana"].proposed_trait) == (2, "")
