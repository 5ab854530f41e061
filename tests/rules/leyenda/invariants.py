from legendry.rules.adventure.cues import TIERS
from legendry.rules.leyenda.choosing import Seal
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import Scene
from legendry.rules.leyenda.roles.chorus import CHORUS
from legendry.rules.leyenda.tests.planning import untried_abilities
from legendry.rules.leyenda.tests.retrying import used_so_far
from legendry.rules.leyenda.tests.test import Test, declared_by
from legendry.rules.state import GM


def check(state):
    for pc in state.all(Character):
        assert all(0 <= count <= 3 for count in pc.strikes.values())
        assert all(0 <= count <= 2 for count in pc.insights.values())
    scenes = [scene for scene in state.all(Scene) if scene.status == "open"]
    assert len(scenes) <= (legend(state).phase == "act")
    assert all(state.shows(id, state.thing("seat-chorus")) for s in scenes for id in s.cast)
    assert all(test.stage == "closed" for test in state.all(Test)) or legend(state).phase == "act"
    for test in state.all(Test):
        assert test.stage == "closed" or state.thing(test.scene).status != "closed"
        assert not test.untold or (test.stage == "settled" and test.failed)
        assert bool(test.dice) == (test.stage != "declared")
        assert all(1 <= die.face <= die.sides for die in test.dice)
        chosen = test.stage not in ("declared", "open")
        assert len(test.kept) == len(test.outcomes) == chosen * len(test.plan.sides)
        assert all(side.lender in (None, *side.characters) for side in test.plan.sides)
        assert all(p.ability not in test.used.get(p.character, ()) for p in test.plan.parts)
    assert all(state.thing(seal.test).stage == "open" for seal in state.all(Seal))
    assert all(state.thing(threat.character).made for threat in state.all(Threat))


OWED = ("mark", "positive", "negative", "price", "strike", "influence")


def _test_of(state, decision):
    if decision.kind in OWED:
        owing = (t for t in state.all(Test) if any(owed.id == decision.about for owed in t.owed))
        return next(owing)
    return state.find(Test, decision.about)


def _test_acted_on(state, request):
    """The one that it names, or else that which its character is setting up."""
    if getattr(request, "test", None):
        return state.find(Test, request.test)
    return declared_by(state, getattr(request, "character", None))


def _settles_in_a_test(before, request, decision, test):
    kind, sent, acted_on = decision.kind, type(request).__name__, _test_acted_on(before, request)
    if sent == "LandThreat":  # There is nothing left to Avoid.
        against_it = any(side.threat == request.threat for side in test.plan.sides)
        return against_it and kind in ("terms", "test", "price", "again")
    if acted_on == test and kind in ("terms", "test"):  # It is judged, rolled or called off.
        own = sent == "StepOut" and (kind == "terms" or request.character == decision.of)
        return own or sent in ("JudgeTest", "RollTest", "SkipTest")
    if acted_on == test and sent in ("AmendTest", "CarryOn"):  # Its result is redone, or closed.
        return True
    if sent == "WaiveDebt":  # The Director may waive a Player's answer too.
        return request.owed == decision.about
    if kind == "price":  # One refusal ends every price that the Test asks.
        return acted_on == test and sent == "DropRetry"
    if kind == "failure":
        tells_a_result = sent == "FollowGuide" and request.cue.endswith(tuple(TIERS))
        return tells_a_result or (acted_on == test and sent == "TellOutcome")
    if kind == "die":
        return _takes_the_charm_away(request, test)
    if kind == "again":  # It is an offer, which lapses when the story leaves no room for it.
        if sent == "RollTest":
            rolling = acted_on.plan.characters if acted_on else [request.character]
            return not set(rolling).isdisjoint(test.plan.characters)
        closes = sent in ("CloseScene", "EndAct", "FollowGuide")
        return closes or (sent in STRIKING and _near_unable(before, test))
    return False


STRIKING = ("GiveStrike", "DescribeFailure", "NameConsequence", "StrikeTarget")


def _takes_the_charm_away(request, test):
    """Where it was the Charm that made a die a choice."""
    sent = type(request).__name__
    spends = sent == "AdjustInsights" or (sent == "KeepDie" and request.charm)
    by_rule = sent == "SetHouseRule" and request.rule == "charm-on-legendary"
    return by_rule or (spends and request.character in test.plan.characters)


def _near_unable(state, test):
    """Whether one more closed Ability could leave a PC in the Test with none to try."""
    used = used_so_far(test)
    return any(len(untried_abilities(state.thing(id), used)) <= 1 for id in test.plan.characters)


def _is_the_chairs_to_close(sent, decision):
    """Legendry answers for the Director and an empty Chorus. Any deed takes the spotlight's turn,
    and a question that nobody answered is left behind with the Scene or the chair."""
    if decision.of in (GM, CHORUS) and sent in ("LetLegendryRun", "PromiseChair"):
        return True
    if sent == "TakeChair" and decision.kind in ("archetype", "pattern", "verdict"):
        return decision.of != CHORUS  # It goes back from a Player to the Chorus.
    is_left = decision.kind == "story-asks" and sent in ("TakeChair", "GoOn")
    return is_left or decision.kind == "spotlight"


def settles(before, request, decision):
    """Whether a command that is none of a Decision's options rightly closes it."""
    kind, sent = decision.kind, type(request).__name__
    if _is_the_chairs_to_close(sent, decision):
        return True
    if test := _test_of(before, decision):
        return _settles_in_a_test(before, request, decision, test)
    if kind == "threat":  # A Test that was declared against it has Avoided or Reduced it.
        test = _test_acted_on(before, request)
        against_it = test and any(side.threat == decision.about for side in test.plan.sides)
        return bool(against_it) and sent in ("RollTest", "KeepDie", "BreakTie", "AmendTest")
    if kind == "question":  # The Director has withdrawn the line that asked it.
        return sent == "Correct" and request.line == before.thing(decision.about).entry
    if kind in ("trait", "rest"):  # The Director has done it for them, or changed the rule.
        own = getattr(request, "character", None) == decision.about
        done = own and sent == {"trait": "Rewrite", "rest": "HealStrike"}[kind]
        return done or (kind == "rest" and sent == "SetHouseRule")
    if kind == "scene" and sent in ("CloseScene", "LeaveOnCliffhanger"):
        return not request.scene  # With no Scene named, it is about the open one.
    if kind == "opening" and sent == "OpenScene":
        return not request.opening
    return sent in {
        # The guide's cues stand for these Decisions' own options. One hero needs no Bonds.
        # Act 1 can also begin without the first Scene that its option opens.
        "onward": (
            "FollowGuide",
            "SeatHeroes",
            "TakeAdventure",
            "CallForBonds",
            "BeginPlay",
            "BeginAct",
        ),
        "verdict": ("FollowGuide",),
        # A Bond that is missing can still be made on the sheet.
        "bond": ("BeginAct", "BeginPlay", "FollowGuide"),
        # The Director moves on, or takes back a Scene that was handed to a Player.
        "opening": ("HandOverScene", "ReturnToScene", "EndAct", "FollowGuide"),
        "scene": ("ReturnToScene", "SendHeroes", "FollowGuide"),
    }.get(kind, ())
