"""A whole legend on the table, with dice chosen to reach the awkward cases."""

import pytest

from legendry import Refusal, Table
from legendry.rules.leyenda.heroes.strikes import usable_abilities
from legendry.rules.leyenda.legend.acts import left_out
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.refusal import Unconfirmed
from tests.rules.leyenda.river_town import DICE, RiverTown


def first_act(town):
    town.plan("Cruz", "influence", "consensus", 6)
    town.roll("Cruz", 3)
    assert (town.test.outcomes, town.insights()) == (("failure",), {"Cruz": {"influence": 1}})

    town.try_again("Cruz", ability="consensus")
    with pytest.raises(Refusal, match="tried Consensus already"):
        town.plan("Cruz", ability="consensus")
    town.plan("Cruz", ability="practice")
    town.roll("Cruz", 2)
    assert town.insights() == {"Cruz": {"influence": 2}}

    town.try_again("Cruz", text="The council will remember this")
    town.plan("Cruz", ability="ritual")
    town.roll("Cruz", 4)
    town.keep("Cruz", charm=True)
    assert (town.test.kept[0].worth, town.test.outcomes, town.insights()) == (7, ("success",), {})

    town.plan("Beto", "avoid", "ritual", 8, trait=True)
    town.roll("Beto", 2, 5)
    town.keep("Beto", legendary=True)
    assert (town.test.kept[0].worth, town.test.outcomes) == (4, ("legendary-failure",))
    town.then("GiveStrike", character="Beto", ability="ritual")
    town.meet("PlaceMark", intent_class="eliminate")
    town.meet("PlaceMark", intent_class="eliminate")
    assert town.insights() == {"Beto": {"eliminate": 2}}

    rolled = town.test
    town.do("SkipTest", character="Beto", effect="He searches the shrine")
    assert town.test == rolled

    with pytest.raises(Refusal, match="No Scene yet in this Act for Ana"):
        town.do("EndAct")
    town.plan("Ana", ability="ritual", difficulty=10, trait=True)
    assert left_out(town.state) == []
    town.roll("Ana", 1, 3)
    town.keep("Ana", legendary=True)
    assert (town.test.kept[0].worth, town.test.outcomes) == (10, ("success",))


def interlude(town):
    with pytest.raises(Unconfirmed, match="result for Cruz and Beto still waits"):
        town.do("EndAct")
    town.do("EndAct", anyway=True)
    drive = town["Cruz"].drive
    town.do("Rewrite", "Cruz", character="Cruz", line="drive", text="No child goes to the river")
    assert [former.text for former in town["Cruz"].formerly] == [drive]
    town.do("RuleOnPremise", "Chorus", answered=False)
    town.do("BeginAct")
    assert town.legend.act == 2
    assert town.strikes() == {"Beto": {"ritual": 1}, "Cruz": {"consensus": 1}}


def second_act(town):
    town.do("OpenScene", name="The dyke", cast=[town["The priest"].id])
    town.plan("Ana", "avoid", "practice", 8, trait=True)
    town.join("Beto", "Ana", "violence")
    town.join("Cruz", "Ana", "practice")
    town.roll("Ana", 2, 4, 5, 7)
    assert [die.worth for die in town.test.dice] == [2, 6, 5, 7]
    town.keep("Cruz")
    each = {"Ana": {"avoid": 1}, "Beto": {"avoid": 1}, "Cruz": {"avoid": 1}}
    assert town.insights() == {**each, "Beto": {"avoid": 1, "eliminate": 2}}

    town.plan("Beto", "eliminate", "violence")
    town.join("Ana", "Beto", "consensus", "avoid")
    town.roll("Beto", 4, 7)
    town.keep("Beto", charm=True)
    assert (town.test.stage, [die.worth for die in town.test.kept]) == ("tied", [7, 7])
    town.then("BreakTie", way="again")
    assert town.owed() == [("price", "Beto"), ("price", "Ana")]
    town.meet("NameConsequence")
    town.meet("NameConsequence")
    assert town.insights() == each

    town.plan("Beto", ability="practice")
    town.plan("Ana", ability="practice", trait=True)
    town.roll("Beto", 6, 1, 9)
    town.keep("Ana", legendary=True)
    assert town.test.outcomes == ("failure", "partial-success")
    assert town.owed() == [("negative", "Ana")]
    assert town.insights()["Beto"] == {"avoid": 1, "eliminate": 1}

    town.do("GiveStrike", character="Beto", ability="ritual", count=2)
    assert usable_abilities(town["Beto"]) == ["consensus", "practice", "violence"]

    town.plan("Cruz", "influence", "consensus", 8, target="The priest")
    town.roll("Cruz", 9)
    town.meet("AnswerInfluence", reply="leave")
    assert town.test.outcomes == ("success",)
    assert town["The priest"].id not in current_scene(town.state).cast

    town.plan("Ana", ability="ritual", difficulty=10, trait=True)
    town.roll("Ana", 2, 11)
    town.keep("Ana", legendary=True)
    assert (town.test.outcomes, town.owed()) == (("legendary-success",), [("positive", "Ana")])


def ending(town):
    town.do("EndAct", anyway=True)
    town.do("RuleOnPremise", "Chorus", answered=True)
    town.do("BeginEpilogue")
    for name, archetype in zip(DICE, ["mystic", "rebel", "leader"], strict=True):
        town.do("TellFinalScene", name, character=name, text=f"{name} looks at the river")
        town.do("NameArchetype", "Chorus", character=name, archetype=archetype)
    with pytest.raises(Refusal, match="no Pattern"):
        town.do("EndLegend")
    town.do("NamePattern", "Chorus", pattern="tragedy")
    town.do("EndLegend")
    assert (town.legend.phase, str(town.legend.pattern)) == ("told", "Tragedy")
    assert [str(town[name].archetype) for name in DICE] == ["Mystic", "Rebel", "Leader"]


def test_the_river_town_from_its_first_act_to_its_pattern(tmp_path):
    town = RiverTown(data_dir=tmp_path)
    for part in (first_act, interlude, second_act, ending):
        part(town)
        assert Table.open(town.table.id, data_dir=tmp_path).state == town.state
