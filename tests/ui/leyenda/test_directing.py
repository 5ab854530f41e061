"""What the Director does without leaving the running screen."""

import re

import pytest

from legendry import Refusal, Table
from legendry.rules.leyenda.legend.scenes import current_scene, people, scene_of
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.table import Undo
from tests.support.screen import Control, seated, text_of

HEROES = {"pc-ysolde", "pc-tam", "pc-wren"}


@pytest.fixture
def table():
    return Table.quick_start("leyenda", seed=1)


@pytest.fixture
def director(table):
    return seated(table, "Director")


def do(table, command, **fields):
    return table.submit("host", table.game.commands[command](**fields))


def heroes_in_the_scene(table):
    return HEROES & {*current_scene(table.state).cast}


def open_the_scenes_card(screen):
    assert Control(screen, screen.select(".beside .head")[0]).press() == ""
    return screen


def test_strikes_and_insights_change_from_a_heros_card(table, director):
    do(table, "GiveStrike", character="pc-tam", ability="ritual")
    director.do("Tam")
    for step in (".bad [data-step=less]", ".diamonds [data-step=more]"):
        assert Control(director, director.select(f".card-tools {step}")[0]).press() == ""
    tam = table.state.thing("pc-tam")
    assert (sum(tam.strikes.values()), sum(tam.insights.values())) == (0, 1)


def test_someone_hidden_is_brought_in_from_the_scenes_card(table, director):
    npc = next(one for one in table.state.all(Npc) if one.hidden)
    open_the_scenes_card(director).do("Bring them in", someone=npc.id)
    assert str(npc.name) in seated(table, "Tam").text(".beside")


def test_a_scenes_secret_is_shown_to_the_director_alone(table, director):
    others = [seated(table, seat) for seat in ("Tam", "Chorus", "host")]
    open_the_scenes_card(director).do("Write a secret")
    [box] = director.select(".card-tools textarea")
    assert Control(director, box).press({"value": "The well is dry"}) == ""
    assert "The well is dry" in director.text(".beside .secret")
    for screen in others:
        screen.do("Cast", "Read the chronicle").text()
        assert "The well is dry" not in str(screen.sent)


def test_the_party_splits_is_cut_between_and_comes_together(table, director):
    first, player = table.state.name(current_scene(table.state).id), seated(table, "Wren")
    director.do("Tam", "Send elsewhere").do("Send them", name="The mill")
    assert heroes_in_the_scene(table) == {"pc-tam"}
    assert re.search(f"The mill.*Tam.*{first}.*Ysolde.*Wren", player.text(".party"))
    director.do("Switch")
    assert heroes_in_the_scene(table) == {"pc-ysolde", "pc-wren"}
    assert re.search(f"{first}.*Ysolde.*Wren.*The mill.*Tam", player.text(".party"))
    director.do("Bring everyone together")
    assert heroes_in_the_scene(table) == HEROES
    assert not director.named("Switch")
    assert "Now in “The mill”: Tam" in director.do("Read the chronicle").text()


def test_a_new_scene_needs_no_typing_and_others_can_join_it(table, director):
    director.do("Tam", "Send elsewhere", "Send them")
    road = current_scene(table.state)
    assert str(road.name) == "Meanwhile, on the road"
    director.do("Switch", "Wren", "Send elsewhere")
    director.do("Send them", scene=road.id)
    assert table.state.thing(road.id).cast == ("pc-tam", "pc-wren")
    assert heroes_in_the_scene(table) == {"pc-ysolde"}


def test_switching_visits_every_group_in_turn(table, director):
    first = current_scene(table.state).id
    do(table, "SendHeroes", characters=["pc-tam"])
    do(table, "ReturnToScene", scene=first)
    do(table, "SendHeroes", characters=["pc-wren"])
    visited = [director.do("Switch") and heroes_in_the_scene(table) for _tap in range(3)]
    assert visited == [{"pc-ysolde"}, {"pc-tam"}, {"pc-wren"}]


def test_a_hero_who_leaves_the_scene_is_listed_apart(table, director):
    director.do("Tam", "Leave the Scene")
    assert re.search("Not in this Scene Tam", seated(table, "Wren").text(".party"))
    director.do("Bring into the Scene")
    assert heroes_in_the_scene(table) == HEROES


def test_a_test_leaves_a_hero_in_their_own_scene_among_its_people(table):
    first = current_scene(table.state)
    do(table, "SendHeroes", characters=["pc-tam"])
    do(table, "BringInNpc", name="The miller")
    assert people(table.state, "pc-ysolde")[0].id in first.cast
    assert people(table.state, "pc-tam")[0].name == "The miller"
    do(table, "RollTest", character="pc-ysolde", dice=[4])
    assert scene_of(table.state, "pc-ysolde").id == first.id


def test_a_split_is_one_action_and_a_second_tap_opens_no_second_scene(table):
    before = table.state
    fields = {"characters": ["pc-tam"], "leaving": current_scene(before).id}
    entry = do(table, "SendHeroes", **fields)
    with pytest.raises(Refusal, match="has moved on"):
        do(table, "SendHeroes", **fields)
    table.submit("host", Undo(entry=entry.number))
    assert table.state == before


def test_two_failures_of_one_hero_wait_under_their_own_tests(table, director):
    do(table, "RollTest", character="pc-ysolde", dice=[1])
    seated(table, "Ysolde").do("Test")
    do(table, "RollTest", character="pc-ysolde", dice=[2])
    titles = []
    for face, waiting in zip("12", director.select(".still-open"), strict=True):
        [dice] = waiting.getprevious().cssselect(".dice")
        assert f"showing {face}" in dice.get("aria-label")
        titles.append(text_of(waiting))
        assert Control(director, waiting.find(".//button")).press() == ""
        assert f"showing {face}" in director.select(".call .dice")[0].get("aria-label")
    assert titles[0] != titles[1]
