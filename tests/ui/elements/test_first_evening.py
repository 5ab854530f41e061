"""The Stolen Monsoon from start to finish, by the guide's own buttons."""

import json

import pytest

from legendry import Table
from legendry.rules.adventure.shelf import ready_made
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.sessions import StartSession
from legendry.rules.elements.world.cast import AddPlace, MoveScene, Npc, Place
from legendry.rules.world.cast import File
from legendry.rules.world.clocks import Clock, TickClock
from legendry.rules.world.handouts import Handout, RemoveHandout
from legendry.table.saves import import_save
from tests.support.guiding import TELL, go, tell_all, ways
from tests.support.released import unpacked
from tests.support.screen import seated

MIDDLE = ["To the barge", "To the water garden", "Up the aqueduct", "To the shrine"]
WELL = "After the jar!"
ROOFS = "To the roofs, for the ending"
STORY = ready_made("elements")


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


@pytest.mark.parametrize("middle", [MIDDLE, MIDDLE[::-1]], ids=["barge first", "shrine first"])
def test_the_whole_evening_shows_the_players_everything_and_nothing_early(table, middle):
    mc, player, told = seated(table, "MC"), seated(table, "Suyin"), []
    for way in (*middle, WELL, ROOFS, "Ending: The third bell", "End the session"):
        told += tell_all(mc)
        player.do("Cast", "Story")
        sent = json.dumps(player.sent, ensure_ascii=False)
        for thing in (*STORY.places, *STORY.people, *STORY.handouts):
            words = getattr(thing, "text", "") or thing.about
            assert table.view("Suyin").has(thing.id) or str(words)[:25] not in sent
            assert not getattr(thing, "secret", "") or str(thing.secret)[:25] not in sent
        go(mc, way)
    for kind in (Place, Npc, Handout):
        assert len(table.view("Suyin").all(kind)) == len(table.state.all(kind)) >= 4
    beats = (one for scene in STORY.scenes for one in (*scene.moments, *scene.asks, *scene.stalls))
    assert {str(beat.read) for beat in beats} <= set(told)
    assert not campaign(table.state).in_session
    assert not table.state.all(Clock)
    assert "empty place at your table" in player.text("[role=log]")
    table.submit("host", StartSession())
    assert "put someone there who wants something" in mc.text(".guide")


@pytest.mark.parametrize("ending", STORY.endings, ids=lambda cue: cue.id)
def test_any_ending_can_be_reached_by_a_short_way_and_closes_the_others(table, ending):
    mc = seated(table, "MC")
    go(mc, "To the shrine", ROOFS, f"Ending: {ending.name}")
    assert str(ending.read[0].read) in seated(table, "Tam").text("[role=log]")
    assert list(ways(mc)) == ["End the session"]


def test_it_follows_a_scene_that_is_moved_by_hand_and_leads_back_from_anywhere(table):
    mc = seated(table, "MC")
    table.submit("host", MoveScene(place="place-garden"))
    assert "lily pond" in mc.text("[role=log]")
    assert "Brings in the Governor" in mc.text(".guide")
    table.submit("host", AddPlace(name="A laundry"))
    table.submit("host", MoveScene(place=table.state.all(Place)[-1].id))
    assert list(ways(mc)) == [*MIDDLE, ROOFS, "The night market under the aqueduct"]


def test_a_full_clock_comes_first_and_starts_one_that_was_hidden(table):
    mc, player = seated(table, "MC"), seated(table, "Tam")
    mc.do("Ask")
    for _ in range(6):
        table.submit("host", TickClock(clock="clock-bell"))
    assert "The harbour bell rings" in mc.text(".guide")
    assert "The jar cracks" not in player.text()
    mc.do(TELL)
    assert "The jar cracks" in player.text(".beside")


def test_it_offers_nothing_that_has_been_taken_off_the_table(table):
    table.submit("host", File(thing="place-barge", filed="removed"))
    table.submit("host", RemoveHandout(handout="handout-auction"))
    mc = seated(table, "MC")
    assert not [words for words in tell_all(mc) if "notice" in words]
    assert list(ways(mc)) == MIDDLE[1:]


def test_it_gives_way_to_a_decision(table):
    mc = seated(table, "MC")
    seated(table, "Borro").do("Stand Fast", "Options", "Type real dice").do(
        "Roll", **{"dice[]": [1, 1]}
    )
    assert "Answer the card below" in mc.text(".guide")
    assert not mc.named(TELL)
    assert mc.do("Later").named(TELL)


def test_there_is_no_guide_before_the_first_session():
    assert not seated(Table.empty("elements"), "MC").select(".guide")


def test_a_table_from_the_first_release_can_be_given_the_rest(tmp_path):
    save = unpacked("format-1/elements-wandered.jsonl", tmp_path / "save")
    lines = save.read_text().splitlines()
    ending = {**json.loads(lines[-1]), "entries": 1}
    save.write_text("\n".join([*lines[:2], json.dumps(ending)]))
    table = import_save(save, tmp_path)
    mc, known = seated(table, "MC"), {one.id for one in table.view("Tam")}
    go(mc, "Add the rest of the evening")
    assert {one.id for one in table.view("Tam")} == known
    for way in (*MIDDLE, ROOFS, "Ending: Seven seals"):
        assert tell_all(mc)
        go(mc, way)


def test_every_person_and_place_has_art_that_was_chosen_for_it():
    assert all(one.art for one in (*STORY.places, *STORY.people, *STORY.heroes))
