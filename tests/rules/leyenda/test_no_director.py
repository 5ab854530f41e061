"""Legendry as the Director and as an empty Chorus."""

import pytest

from legendry import Table
from legendry.rules.chair.chair import offers_of
from legendry.rules.chair.playing import GoOn, LetLegendryRun
from legendry.rules.leyenda.chair.terms import chance_of, terms_of
from legendry.rules.leyenda.declaring import JoinTest, ShapeTest
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.heroes.creation import FormBond
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.legend.interludes import Rewrite, RuleOnPremise
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.roles.chorus import Speak
from legendry.rules.leyenda.roles.questions import open_questions
from legendry.rules.leyenda.rolling import RollTest
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.tests import test as tests
from legendry.rules.refusal import Refusal
from legendry.rules.state import GM
from legendry.rules.world.clocks import Clock
from legendry.table import Undo
from tests.rules.leyenda.ferry import PACK, ferry, go_on, id_of, pick, roll, story, take
from tests.support.alone import play_to_the_end, run_by_legendry


def declared(table, name="Ada"):
    return tests.declared_by(table.state, id_of(table, name))


def shape(table, name="Ada", **changes):
    table.submit("host", ShapeTest(character=id_of(table, name), **changes))


def due(table):
    return [one.kind for one in table.game.decisions(table.view()) if not one.optional]


def left_to_the_director(table):
    every = table.state.all(tests.Test)
    return [one for one in every if one.untold or one.owed or not one.judged or one.stage == "tied"]


def flood(table):
    return table.state.one(Clock).progress


def in_the_interlude(*only):
    table = ferry(*only)
    take(table, "Beg")
    roll(table, 8)
    go_on(table)
    return table


def test_an_approach_has_its_terms_and_keeps_them_when_the_ability_changes():
    table = ferry("ada")
    beg, wade = offers_of(table.state).approaches
    assert terms_of(table.view(), id_of(table, "Ada"), beg) == "Consensus d8, needs 6"
    assert chance_of(table.view(), id_of(table, "Ada"), beg) == 3 / 8
    assert terms_of(table.view(), id_of(table, "Ada"), wade) == "Practice d10, needs 6"
    take(table, "Beg")
    shape(table, ability="practice", trait=True)
    test = declared(table)
    assert (test.judged, test.plan.difficulty) == (True, 6)
    with pytest.raises(Refusal, match="a card to answer first"):
        take(table, "Wade")
    with pytest.raises(Refusal, match="sets the Class"):
        shape(table, intent_class="avoid")


def test_practice_stands_in_for_an_ability_that_could_not_succeed():
    table = ferry("bo")
    beg = offers_of(table.state).approaches[0]
    assert terms_of(table.view(), id_of(table, "Bo"), beg) == "Practice d6, needs 6"


def test_a_failure_is_told_only_once_it_is_accepted():
    table = ferry("ada")
    take(table, "Beg")
    roll(table, 1)
    assert due(table) == ["again"]
    assert "Marl spits" not in story(table)
    pick(table, "Accept the result")
    assert story(table).count("Marl spits") == 1
    assert not left_to_the_director(table)
    table.submit("host", Undo())
    assert "Marl spits" not in story(table)


def test_a_second_try_has_the_written_price_and_only_its_own_result_is_told():
    table = ferry("ada")
    take(table, "Beg")
    roll(table, 1)
    pick(table, "Try Again")
    assert "You offer him your boots" in story(table)
    roll(table, 10)
    assert "Marl moves over" in story(table)
    assert "Marl spits" not in story(table)
    assert not left_to_the_director(table)


def test_calling_off_a_second_try_lets_the_failure_stand():
    table = ferry("ada")
    take(table, "Beg")
    roll(table, 1)
    pick(table, "Try Again")
    pick(table, "Cancel it")
    assert story(table).count("Marl spits") == 1


@pytest.mark.parametrize(
    ("face", "result", "extra"),
    [(8, "Marl moves over", "He keeps your coat"), (12, "Marl moves over", "the tiller")],
)
def test_a_consequence_follows_its_result(face, result, extra):
    table = ferry("ada")
    take(table, "Beg")
    shape(table, trait=True)
    roll(table, 1, face)
    assert result not in story(table)
    pick(table, "Legendary Die")
    assert story(table).index(result) < story(table).index(extra)
    assert not left_to_the_director(table)


def test_a_legendary_failure_waits_for_its_insights():
    table = ferry("ada")
    take(table, "Beg")
    shape(table, ability="ritual", trait=True)
    roll(table, 1, 1)
    for label in ("Legendary Die", "Put it in", "Put it in"):
        pick(table, label)
        assert "Marl spits" not in story(table)
    pick(table, "Accept the result")
    assert story(table).index("Marl spits") < story(table).index("He cuts the rope")


@pytest.mark.parametrize(("face", "strikes"), [(10, 0), (1, 1)])
def test_a_strike_can_be_avoided_and_that_test_is_no_approach(face, strikes):
    table = ferry("ada")
    take(table, "Wade")
    roll(table, 1)
    pick(table, "Accept the result")
    pick(table, "Test to Avoid it")
    roll(table, face)
    if strikes:
        pick(table, "Accept the result")
    assert sum(hero(table.state, id_of(table, "Ada")).strikes.values()) == strikes
    assert not table.state.all(Threat) + left_to_the_director(table)
    assert (flood(table), "How does it happen" in str(offers_of(table.state).asking)) == (0, False)


@pytest.mark.parametrize(
    ("words", "kind", "difficulty"),
    [
        ("I persuade the crowd to wait", "influence", 4),
        ("I sneak past the dogs", "avoid", 4),
        ("I kill the eel", "eliminate", 6),
    ],
)
def test_a_test_of_ones_own_gets_a_class_from_its_words(words, kind, difficulty):
    table = ferry("ada")
    shape(table, intent=words)
    plan = declared(table).plan
    assert (plan.sides[0].intent_class, plan.difficulty) == (kind, difficulty)


def test_a_class_that_the_player_chose_is_not_guessed_again():
    table = ferry("ada")
    shape(table, intent="I sneak past")
    shape(table, intent_class="influence")
    shape(table, intent="I sneak past the dogs", target=table.state.one(Npc).id)
    assert (declared(table).plan.sides[0].intent_class, declared(table).judged) == (
        "influence",
        True,
    )
    roll(table, 10)
    assert "Marl gave in" in story(table)


def test_a_failure_of_ones_own_takes_its_price_from_the_scene_and_asks_how():
    table = ferry("ada")
    shape(table, intent="I persuade the crowd to wait")
    roll(table, 1)
    pick(table, "Accept the result")
    asking = offers_of(table.state).asking
    assert ("A roof floats past" in story(table), flood(table)) == (True, 1)
    assert str(asking.text) == "It goes wrong for Ada. How does it happen?"
    assert asking.examples


def test_a_tie_is_settled():
    table = ferry()
    take(table, "Beg")
    ada, bo = id_of(table, "Ada"), id_of(table, "Bo")
    table.submit("host", JoinTest(character=bo, other_character=ada, opposing=True))
    shape(table, "Bo", ability="violence")
    roll(table, 5, 5)
    assert "The tie is settled" in story(table)
    assert not left_to_the_director(table)


@pytest.mark.parametrize("steps", range(4))
def test_the_card_of_a_player_who_has_gone_holds_nobody_up(steps):
    table = ferry()
    take(table, "Wade", "Bo")
    roll(table, 8, name="Bo")
    take(table, "Beg")
    shape(table, ability="ritual", trait=True)
    so_far = (
        lambda: roll(table, 1, 1),
        lambda: pick(table, "Legendary Die"),
        lambda: [pick(table, "Put it in") for _mark in range(2)],
    )
    for step in so_far[:steps]:
        step()
    table.submit(table.view("Bo").seat.id, GoOn(way=offers_of(table.state).ways[0].id))
    assert legend(table.state).phase == "interlude"
    assert ("Marl spits" in story(table)) == bool(steps)


def test_a_test_from_before_legendry_took_the_chair_is_answered():
    table = Table.quick_start("leyenda")
    [test] = table.state.all(tests.Test)
    table.submit("host", RollTest(character=test.plan.characters[0], dice=[1]))
    table.submit("host", LetLegendryRun())
    pick(table, "Accept the result")
    offers = offers_of(table.state)
    assert test.plan.sides[0].intent not in [one.attempt for one in offers.approaches]
    assert not (offers.asking and offers.asking.id.startswith("deed-"))
    assert not [one for one in table.state.all(tests.Test) if one.untold]


def test_an_empty_chorus_comments_asks_and_rules_in_the_interlude():
    table = ferry("ada")
    take(table, "Beg")
    roll(table, 8)
    assert str(offers_of(table.state).asking.text) == (
        "You now speak as the Chorus, the voice of your people. Who is weeping on the bank?"
    )
    go_on(table)
    assert "We say: “Nobody is left on the bank”. It is easy to say." in story(table)
    assert str(offers_of(table.state).asking.text) == (
        "As the Chorus: What do people say of the crossing?"
    )
    assert legend(table.state).answered is False
    ada = id_of(table, "Ada")
    table.submit("host", Rewrite(character=ada, line="trait", text="I float"))
    table.submit(
        "host", FormBond(character=ada, other_character=table.state.one(Npc).id, own="Oars")
    )
    assert (hero(table.state, ada).trait, hero(table.state, ada).bond) == ("I float", "Oars")
    go_on(table)
    assert (legend(table.state).act, offers_of(table.state).scene) == (2, "midstream")


def test_a_story_that_marks_no_act_has_an_interlude_after_three_scenes():
    scenes = "".join(f"      - {{name: Room {n}, read: Dust.}}\n" for n in range(4))
    pack = PACK[: PACK.index("      - name: The bank")] + scenes
    table, phases = ferry("ada", pack=pack), []
    for _way in range(4):
        go_on(table)
        phases.append(legend(table.state).phase)
    assert phases == ["act", "act", "interlude", "act"]


def test_the_legend_is_told_with_nothing_typed():
    table = in_the_interlude("ada")
    go_on(table)
    take(table, "Throw")
    go_on(table)
    assert "“The ferry is always paid”. We saw it broken" in story(table)
    for label in ("Everyone who asks", "Years later", "Rebel"):
        pick(table, label)
        assert not table.game.running.is_over(table.view())
    assert story(table).count("The boat is a henhouse now") == 1
    pick(table, "Epic")
    assert table.game.running.is_over(table.view())
    assert story(table).endswith("So the legend is told.")


def test_a_group_can_end_the_legend_without_a_player_who_has_gone():
    table = in_the_interlude()
    go_on(table)
    take(table, "Throw")
    go_on(table)
    for label in ("Everyone who asks", "Years later, Ada", "Rebel", "Epic"):
        pick(table, label)
    go_on(table)
    assert legend(table.state).phase == "told"


def test_a_person_in_the_chorus_keeps_its_part():
    table = ferry("ada")
    table.submit("seat-chorus", Speak(text="We wait."))
    take(table, "Beg")
    roll(table, 8)
    go_on(table)
    assert len(open_questions(table.state)) == 2
    assert (legend(table.state).answered, "We say:" in story(table)) == (None, False)
    with pytest.raises(Refusal):
        table.submit(table.view("Ada").seat.id, RuleOnPremise(answered=False))
    table.submit("seat-chorus", RuleOnPremise(answered=True))
    go_on(table)
    assert legend(table.state).phase == "epilogue"


@pytest.mark.parametrize(("only", "seed"), [("pc-sefa", 426), ("pc-marun", 877)])
def test_a_second_try_against_a_strike_is_not_taken_for_the_one_that_it_paid_for(only, seed):
    table = play_to_the_end(
        run_by_legendry("leyenda", "clear-water", only=(only,), seed=seed), seed
    )
    assert not table.state.all(Threat)


@pytest.mark.parametrize("seed", range(6))
def test_seeded_play_leaves_nothing_to_the_director(seed):
    table = play_to_the_end(ferry(*["ada"][: seed % 2], seed=seed), seed)
    assert not [one for one in table.game.decisions(table.view()) if one.of == GM]
    assert not left_to_the_director(table)
