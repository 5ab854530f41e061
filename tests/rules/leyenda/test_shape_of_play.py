"""Scenarios, Scenes, Interludes, the Chorus and its prompts."""

import pytest

from legendry import Refusal, Table
from legendry.rules.adventure.shelf import stories_for
from legendry.rules.leyenda.book import RULES, DirectorsMove
from legendry.rules.leyenda.legend.acts import left_out
from legendry.rules.leyenda.legend.scenes import current_scene, unused_prompts
from legendry.rules.leyenda.roles.prompts import (
    chorus_cue,
    move_cue,
    our_prompts,
    placeholder_values,
    placeholders,
)
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.scenario.preparing import PickScenario
from legendry.rules.leyenda.scenario.scenarios import Principle, ScenePrompt, our_scenario
from legendry.rules.overrides import Override
from tests.support.hearing import heard_by


def story(town, seat="Ana"):
    return heard_by(town.table, seat)


@pytest.mark.parametrize("id", [story.id for story in stories_for("leyenda")])
def test_a_shipped_scenario_is_complete(id):
    scenario = our_scenario(id)
    assert len(scenario.principles) >= 3
    assert len(scenario.backgrounds) >= 3
    assert len(scenario.prompts) >= 4
    for one in scenario.backgrounds:
        assert min(map(len, (one.names, one.origins, one.traits, one.drives, one.bonds))) >= 3
    assert {id for prompt in scenario.prompts for id in prompt.npcs} == {
        npc.id for npc in scenario.npcs
    }


def test_picking_another_scenario_replaces_the_first():
    table = Table.empty("leyenda")
    table.submit("host", Override(thing="story", field="limits", value="No spiders"))
    for id in ("winter-guest", "goat-mayor"):
        table.submit("host", PickScenario(scenario=id))
    assert (table.title, table.state.thing("story").limits) == (
        "Her Worship the Goat",
        "No spiders",
    )
    assert len(table.state.all(Principle)) == 3


def test_a_prompt_and_its_npcs_are_hidden_until_it_is_used(town):
    def known():
        view = town.table.view("Chorus")
        return {str(npc.name): npc.notes for npc in view.all(Npc)}, view.all(ScenePrompt)

    for kind, name in (("npc", "The Eldest"), ("prompt", "Bad news")):
        town.do("WritePart", kind=kind, name=name)
    town.do("Override", thing=town["The Eldest"].id, field="notes", value="Broke the law")
    town.do("SetEntrance", prompt=town["Bad news"].id, npc=town["The Eldest"].id, enters=True)
    assert known() == ({"The priest": "", "The ferryman": ""}, [])
    town.do("CloseScene", reason="time")
    town.do("OpenScene", prompt=unused_prompts(town.state)[0].id)
    assert known()[0]["The Eldest"] == ""
    assert unused_prompts(town.state) == []


def test_a_player_opens_one_scene_when_handed_it(town):
    town.do("CloseScene")
    town.do("HandOverScene", character="Ana")
    town.do("OpenScene", "Ana", time="dream", answers={"where": "Under the river", "when": ""})
    scene = current_scene(town.state)
    assert (scene.time, scene.answers) == ("dream", {"where": "Under the river"})
    town.do("CloseScene")
    with pytest.raises(Refusal, match="someone else at the table"):
        town.do("OpenScene", "Ana")


def test_setting_up_a_test_is_enough_to_have_had_a_scene(town):
    for name in ("Ana", "Beto", "Cruz"):
        town.plan(name, intent="Speak up")
    assert left_out(town.state) == []


def test_a_cliffhanger_keeps_its_test_waiting(town):
    first = current_scene(town.state).id
    town.plan("Ana", intent="Catch the rope")
    town.do("LeaveOnCliffhanger")
    with pytest.raises(Refusal, match="Scene has to be open"):
        town.roll("Ana")
    town.do("OpenScene")
    town.do("CloseScene")
    town.do("ReturnToScene", scene=first)
    assert town.declared("Ana").plan.sides[0].intent == "Catch the rope"


@pytest.mark.parametrize(
    ("setting", "rests", "left"), [("story", 0, 2), ("one", 1, 1), ("all", 0, 0)]
)
def test_the_house_rule_on_recovery(town, setting, rests, left):
    town.do("SetHouseRule", rule="recovery", setting=setting)
    town.do("GiveStrike", character="Ana", ability="ritual", count=2)
    town.do("EndAct", anyway=True)
    for _ in range(rests):
        town.do("Rest", "Ana", character="Ana", ability="ritual")
    with pytest.raises(Refusal, match="Rest cannot heal a Strike just now"):
        town.do("Rest", "Ana", character="Ana", ability="ritual")
    assert town["Ana"].strikes["ritual"] == left


@pytest.mark.parametrize("agreed", [True, False])
def test_a_new_trait_waits_for_an_interlude_and_the_director(town, agreed):
    old, rewrite = town["Ana"].trait, {"character": "Ana", "line": "trait", "text": "Dry feet"}
    with pytest.raises(Refusal, match="another part of the legend"):
        town.do("Rewrite", "Ana", **rewrite)
    town.do("EndAct", anyway=True)
    town.do("Rewrite", "Ana", **rewrite)
    assert town["Ana"].trait == old
    town.do("AnswerTrait", "Director", character="Ana", agreed=agreed)
    assert (town["Ana"].trait, town["Ana"].proposed_trait) == ("Dry feet" if agreed else old, "")


@pytest.mark.parametrize(
    ("answered", "command", "reason"),
    [(None, "BeginAct", "not said yet"), (True, "BeginAct", "does not fit"),
     (False, "BeginEpilogue", "does not fit")],
)  # fmt: skip
def test_the_verdict_decides_what_follows_an_interlude(town, answered, command, reason):
    town.do("EndAct", anyway=True)
    if answered is not None:
        town.do("RuleOnPremise", "Chorus", answered=answered)
    with pytest.raises(Refusal, match=reason):
        town.do(command)


def test_the_story_tells_each_ruling_once_however_often_it_is_changed(town):
    def told(words):
        return [line for line in story(town) if words in line]

    principle = town.state.one(Principle).id
    town.do("RegardPrinciple", principle=principle, regard="upheld")
    town.do("EndAct", anyway=True)
    town.do("RuleOnPremise", answered=False, answer="Too soon")
    town.do("BeginAct")
    town.do("EndAct", anyway=True)
    for regard in ("bent", "broken", "bent"):
        town.do("RegardPrinciple", principle=principle, regard=regard)
    town.do("RuleOnPremise", answered=True)
    town.do("RuleOnPremise", answer="At a price")
    for answered in (False, True):
        town.do("RuleOnPremise", answered=answered)
    assert [line.split()[-1] for line in told("look after our own”")] == ["upheld", "bent"]
    assert (len(told("The Chorus")), len(told("Too soon")), len(told("At a price"))) == (2, 1, 1)

    town.do("BeginEpilogue")
    for pattern, text in [("epic", "Home"), ("irony", "Away"), ("epic", "Home"), ("epic", "Home")]:
        town.do("NamePattern", pattern=pattern)
        town.do("NameArchetype", character="Ana", own=text)
        town.do("TellFinalScene", character="Ana", text=text, correcting=True)
    assert (len(told("Pattern")), len(told("Home")), told("Away")) == (1, 2, [])


def test_the_chorus_speaks_into_the_story_in_each_of_its_voices(town):
    town.do("ShareChorus", seat=town.table.view("Beto").seat.id, holds=True)
    town.do("AddChorusSeat", name="Dora")
    town.do("Speak", "Chorus", text="We wait")
    town.do("Speak", "Beto", text="Pay up", unnamed="A baker")
    town.do("CastChorus", "Dora", variation="scholar")
    town.do("Speak", "Dora", text="See note 4")
    town.do("RegardPrinciple", "Dora", principle=town.state.one(Principle).id, regard="bent")
    assert {
        "The Chorus: “We wait”",
        "A baker: “Pay up”",
        "A scholar of the far future: “See note 4”",
        "“We look after our own” is bent",
    } <= set(story(town))


def test_there_are_sixty_chorus_prompts_and_a_table_can_fill_every_prompt(town):
    prompts = our_prompts()
    assert len({str(text) for texts in prompts.chorus.values() for text in texts}) >= 60
    town.do("RegardPrinciple", principle=town.state.one(Principle).id, regard="broken")
    town.do("StartClock", name="The flood")
    town.do("BringInNpc", name="The miller")
    town.do("SetPresent", someone=town["The miller"].id, present=False)
    town.do("SetPresent", someone=town["Beto"].id, present=True)
    town.plan("Ana", "influence", intent="Cross", target="The priest")
    town.roll("Ana", 1)
    names = placeholder_values(town.state, 0, town["Ana"].id, town.test.plan.sides[0]).keys()
    for group in (
        prompts.chorus,
        *prompts.moves.values(),
        *prompts.results.values(),
        prompts.goals,
    ):
        assert all(placeholders(text) <= names for texts in group.values() for text in texts)


@pytest.mark.parametrize(
    ("face", "legendary", "occasion"),
    [(1, False, "failure"), (1, True, "legendary-failure"), (8, True, "partial-success"),
     (12, True, "legendary-success")],
)  # fmt: skip
def test_chorus_prompts_follow_the_last_result_and_name_its_pc(town, face, legendary, occasion):
    town.plan("Beto", "avoid", "ritual", 8, trait=True, intent="Turn the flood")
    town.roll("Beto", 1, face)
    town.keep("Beto", legendary=legendary)
    cues = [chorus_cue(town.state, skipped) for skipped in range(0, 20, 2)]
    assert {cue.occasion for cue in cues} == {occasion}
    words = " ".join(str(cue.text) for cue in cues)
    assert "Beto" in words
    assert "Turn the flood" in words
    assert "Ana" not in words


def test_the_directors_moves_use_this_tables_names(town):
    for move in RULES.all(DirectorsMove):
        words = " ".join(str(move_cue(town.state, move.id, skipped)) for skipped in range(3))
        assert any(name in words for name in ("Ana", "Beto", "Cruz"))
        assert "The Eldest" not in words, "nobody has met them, and a move is said aloud"
