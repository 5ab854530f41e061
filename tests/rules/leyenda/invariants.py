from collections import Counter

from legendry.rules.leyenda.choosing import Seal
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import Scene
from legendry.rules.leyenda.tests.test import LANDED, Test


def check(state):
    for pc in state.all(Character):
        assert all(0 <= count <= 3 for count in pc.strikes.values())
        assert all(0 <= count <= 2 for count in pc.insights.values())
    scenes = [scene for scene in state.all(Scene) if scene.status == "open"]
    assert len(scenes) <= (legend(state).phase == "act")
    assert all(state.shows(id, state.thing("seat-chorus")) for s in scenes for id in s.cast)
    for stages in (["declared"], LANDED):
        tests = [test for test in state.all(Test) if test.stage in stages]
        assert set(Counter(id for test in tests for id in test.plan.characters).values()) <= {1}
        assert not tests or legend(state).phase == "act"
    for test in state.all(Test):
        assert test.stage == "closed" or state.thing(test.scene).status != "closed"
        assert bool(test.dice) == (test.stage != "declared")
        assert all(1 <= die.face <= die.sides for die in test.dice)
        chosen = test.stage not in ("declared", "open")
        assert len(test.kept) == len(test.outcomes) == chosen * len(test.plan.sides)
        assert all(side.lender in (None, *side.characters) for side in test.plan.sides)
        assert all(p.ability not in test.used.get(p.character, ()) for p in test.plan.parts)
    assert all(state.thing(seal.test).stage == "open" for seal in state.all(Seal))
    assert all(state.thing(threat.character).made for threat in state.all(Threat))
