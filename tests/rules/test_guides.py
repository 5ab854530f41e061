"""A story from a pack is run with all the help that our own get."""

import pytest

from legendry import Refusal, Table
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.world.tags import Threat
from legendry.rules.leyenda.declaring import ShapeTest
from legendry.rules.leyenda.heroes.strikes import Threat as PendingStrike
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import the_scene
from legendry.rules.leyenda.scenario.scenarios import Principle
from legendry.rules.leyenda.tests import test as leyenda_test
from legendry.rules.packs.loading import AddPack
from legendry.rules.packs.reading import read_whole
from legendry.rules.registry import GAMES
from legendry.rules.world.clocks import Clock
from legendry.words import speaking
from tests.support.hearing import heard_by
from tests.support.screen import seated

TOLL_BRIDGE = """
adventures:
  - name: The Toll Bridge
    principles: [Everyone pays]
    backgrounds:
      - {name: Carter, origins: [Born here], traits: [Tireless], drives: [Get across]}
    heroes: [{name: Noa, playbook: kite-courier, background: Carter}]
    people: [{name: Bram, about: "Wet to the knees.", wants: To keep the bridge standing}]
    clocks: [{name: The river rises, steps: 1, running: yes, when_full: Swept away}]
    scenes:
      - name: The toll house
        read: {en: "A lamp, and {chi} in a ledger.", es: "Un farol, y {chi} en un libro."}
        here: [Bram]
        secret: He spends the tolls on sandbags.
        close_look: The sand on the floor is fresh.
        stalls: A plank floats past.
        approaches:
          - try: Ask why his boots are wet
            move: Speak Honorably
            class: influence
            full:
              - {read: "Come and see, {hero}.", by: Bram, remember: Bram trusts you}
              - {to: Under the bridge, upholds: Everyone pays}
            miss:
              read: He shuts the hatch.
              tag: Soaked
              strike: yes
              clock: The river rises
              to: Under the bridge
      - name: Under the bridge
        read:
          - The middle pier is weeping.
          - {read: Bram holds the lamp for you., when: Bram trusts you}
        leads_to: [The bridge holds]
    endings:
      - {name: The bridge holds, read: "By morning the water is down."}
      - {name: Swept away, read: There is a ferry here now.}
"""
every_game = pytest.mark.parametrize("game", GAMES)


def send(table, name, /, **fields):
    table.submit("host", table.game.commands[name](**fields))


def guidance(table):
    return table.game.follow_guide.guidance(table.view())


def cues(table, section):
    return guidance(table).cues[section]


def follow(table, section, words):
    [cue] = (one for one in cues(table, section) if words in f"{one.button} {one.aloud}")
    table.submit("host", table.game.follow_guide(cue=cue.id, anyway=True))


def at_the_toll_house(game):
    table, [adventure] = Table.empty(game), read_whole(TOLL_BRIDGE).adventures
    table.submit("host", table.game.take_story(adventure=adventure, with_heroes=True))
    if game == "elements":
        for _round in range(4):
            send(table, "NextRound")
    else:
        send(table, "BeginAct")
        follow(table, "onward", "The toll house")
    return table


def ask_bram(table, hit):
    [noa] = table.game.characters(table.state)
    if table.game.id == "elements":
        plan, dice = {"move": "speak-honorably"}, (6, 6) if hit else (1, 1)
        send(table, "RollMove", character=noa.id, plan=plan, dice=dice)
        assert not cues(table, "result")
        send(table, "Keep", roll=table.state.one(Roll).id)
    else:
        send(table, "ShapeTest", character=noa.id, ability="violence")
        send(table, "JudgeTest", character=noa.id, intent_class="influence", difficulty=3)
        send(table, "RollTest", character=noa.id, dice=(4 if hit else 1,))


@every_game
def test_the_guide_has_the_scenes_secrets_and_no_player_does(game):
    table = at_the_toll_house(game)
    guide = seated(table, next(seat.id for seat in table.seats[1:] if seat.is_gm)).text(".guide")
    player = seated(table, "Noa")
    for secret in ("tolls on sandbags", "keep the bridge standing", "sand on the floor"):
        assert secret in guide
        assert secret not in str(player.do("Cast").sent)
    assert cues(table, "stalls")[0].aloud == "A plank floats past."


@every_game
def test_a_packs_words_stay_text_in_each_of_its_languages(game):
    table = at_the_toll_house(game)
    assert "A lamp, and {chi} in a ledger." in " ".join(heard_by(table, "Noa"))
    with speaking("es"):
        assert "Un farol, y {chi} en un libro." in " ".join(heard_by(table, "Noa"))


@every_game
def test_a_hit_is_remembered_and_leads_to_an_ending(game):
    table = at_the_toll_house(game)
    assert not cues(table, "result")
    ask_bram(table, hit=True)
    follow(table, "result", "Come and see, Noa.")
    assert not cues(table, "result")
    assert not cues(table, "tries")
    follow(table, "onward", "Under the bridge")
    assert "Bram holds the lamp for you." in " ".join(heard_by(table, "Noa"))
    follow(table, "onward", "The bridge holds")
    assert any(line.startswith("The end: The bridge holds") for line in heard_by(table, "Noa"))
    assert "By morning the water is down." in " ".join(heard_by(table, "Noa"))
    assert not table.state.all(Clock)
    if game == "leyenda":
        assert legend(table.state).phase == "interlude"
        assert table.state.one(Principle).regard == "upheld"
    else:
        follow(table, "onward", "End the session")
        assert not campaign(table.state).in_session


@every_game
def test_a_miss_threatens_the_hero_and_can_fill_the_clock(game):
    table = at_the_toll_house(game)
    ask_bram(table, hit=False)
    follow(table, "result", "He shuts the hatch.")
    assert table.state.all(Threat if game == "elements" else PendingStrike)
    assert not table.state.all(Owed)
    ways = [cue.button for cue in cues(table, "onward")]
    assert ways[:2] == ["Under the bridge", "Ending: Swept away"]
    follow(table, "onward", "Under the bridge")
    assert "holds the lamp" not in " ".join(heard_by(table, "Noa"))


@every_game
def test_the_card_for_a_miss_offers_the_written_result(game):
    table = at_the_toll_house(game)
    ask_bram(table, hit=False)
    gm = seated(table, next(seat.id for seat in table.seats[1:] if seat.is_gm))
    assert "He shuts the hatch." in gm.text(".call .written")
    assert "He shuts the hatch." in gm.do("He shuts the hatch.").text("[role=log]")


@every_game
def test_a_pack_that_is_added_in_play_offers_its_first_scene(game):
    table = at_the_toll_house(game)
    ask_bram(table, hit=True)
    follow(table, "onward", "Under the bridge")
    pack = "adventures: {name: The Ferry, scenes: [{name: The far bank, read: Reeds.}]}"
    table.submit("host", AddPack(text=pack))
    follow(table, "onward", "The far bank")
    assert "Reeds." in " ".join(heard_by(table, "Noa"))
    assert game == "elements" or the_scene(table.state).name == "The far bank"


def test_a_story_with_no_script_gets_cues_about_its_own_people_and_clocks():
    table = at_the_toll_house("elements")
    send(table, "AddPlace", name="A barn")
    send(table, "MoveScene", place=f"place-{table.history.newest}-1")
    send(table, "AddNpc", name="the geese")
    assert any("crossed paths with the geese" in cue.aloud for cue in cues(table, "ask"))
    follow(table, "stalls", "The river rises")
    assert table.state.one(Clock).progress == 1


@every_game
def test_a_table_takes_one_story(game):
    table = at_the_toll_house(game)
    with pytest.raises(Refusal, match="has its story already"):
        table.submit("host", table.game.take_story(adventure=read_whole(TOLL_BRIDGE).adventures[0]))
    with pytest.raises(Refusal, match="no ready-made heroes waiting"):
        table.submit("host", table.game.seat_heroes())


def test_a_test_whose_intent_is_like_an_approach_is_offered_its_terms_and_its_result():
    table = at_the_toll_house("leyenda")
    [noa] = table.game.characters(table.state)
    send(table, "JudgeTest", character=noa.id, intent_class="avoid")
    table.submit("Noa", ShapeTest(character=noa.id, intent="I ask about those boots"))
    seated(table, "Director").do("Influence If they were trying this")
    assert table.state.one(leyenda_test.Test).plan.sides[0].intent_class == "influence"
    send(table, "JudgeTest", character=noa.id, intent_class="avoid")
    send(table, "RollTest", character=noa.id, dice=(1,))
    assert [cue.aloud for cue in cues(table, "result")] == ["He shuts the hatch."]
