"""A player of Leyenda, whose Chorus never finds the Premise answered."""

from legendry.rules.leyenda.choosing import KeepDie
from legendry.rules.leyenda.declaring import JudgeTest, ShapeTest
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.legend.acts import BeginAct, EndAct
from legendry.rules.leyenda.legend.interludes import RuleOnPremise
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import OpenScene, current_scene, scenes_of_act
from legendry.rules.leyenda.roles.chorus import Speak
from legendry.rules.leyenda.rolling import RollTest
from legendry.rules.leyenda.scenario.npcs import AddPeople
from legendry.rules.leyenda.tests.closing import CarryOn, CloseScene
from legendry.rules.leyenda.tests.consequences import NameConsequence, PlaceMark
from legendry.rules.leyenda.tests.intents import intent_classes
from legendry.rules.leyenda.tests.test import LANDED, Test, newest_test
from legendry.rules.talk import Say

SCENES_AN_ACT = 5
ROLLER = "Ysolde"
TAPS = ["Roll"]


def owed_next(state, random):
    """None when nothing is under way."""
    for test in state.all(Test):
        if test.stage == "open":
            die = random.choice(test.dice)
            return KeepDie(test=test.id, character=die.character, legendary=die.legendary)
        for owed in test.owed:
            debt = {"test": test.id, "owed": owed.id}
            if owed.kind == "mark":
                return PlaceMark(**debt, intent_class=random.choice(intent_classes(state)))
            if owed.kind in ("positive", "negative"):
                return NameConsequence(**debt, text="It will be remembered.")
        if test.stage in LANDED:
            return CarryOn(test=test.id)
        if test.stage == "declared":
            return RollTest(character=test.plan.sides[0].lead)
    return None


def something_new(state, random):
    now = legend(state)
    if now.phase == "interlude":
        return RuleOnPremise(answered=False) if now.answered is None else BeginAct()
    if not current_scene(state):
        ends = len(scenes_of_act(state)) >= SCENES_AN_ACT
        return EndAct(anyway=True) if ends else OpenScene(name=f"By the river, in Act {now.act}")
    if random.random() < 0.3:
        return CloseScene() if random.random() < 0.3 else Speak(text="We saw it all.")
    pc = random.choice(party(state)).id
    return ShapeTest(character=pc, intent="Hold the bridge", trait=random.random() < 0.4)


def ready_to_roll(state):
    scene, test = current_scene(state), newest_test(state)
    return bool(scene and test and test.scene == scene.id)


def before_a_roll(state):
    pc = party(state)[0].id
    return [ShapeTest(character=pc, intent="Hold the bridge"), JudgeTest(character=pc)]


def people(table, count):
    """As many NPCs, and as many Scenes."""
    for number in range(count):
        listed = AddPeople(text=f"Innkeeper {number}: tall and wary / owes money")
        npc = table.submit("host", listed).events[0].npc.id
        table.submit("host", Say(text="Who goes there?", speaker=npc, anyway=True))
        table.submit("host", CloseScene())
        table.submit("host", OpenScene(name=f"At inn {number}"))
