"""What the MC does without leaving the running screen."""

import re

import pytest

from legendry import Refusal, Table
from legendry.rules.elements.campaign.campaign import campaign, place_of
from legendry.rules.elements.moves.consequences import suggestions
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.upgrades import usable_tags
from legendry.rules.elements.world.tags import Threat, tags_on
from legendry.table import Entangled, Undo
from tests.support.screen import Control, seated, text_of

LOG = "[role=log]"
MARKET, BARGE = "The night market under the aqueduct", "The Governor's barge"


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


@pytest.fixture
def mc(table):
    return seated(table, "MC")


def do(table, command, **fields):
    return table.submit("host", table.game.commands[command](**fields))


def send(table, *heroes, place="place-barge"):
    return do(table, "SendHeroes", characters=heroes, place=place)


def miss(table, hero, *dice):
    do(table, "RollMove", character=hero, plan={"move": "stand-fast"}, dice=dice)
    if (roll := table.state.all(Roll)[-1]).phase == "open":
        do(table, "Keep", roll=roll.id)
    return table.state.all(Owed)[-1].id


def open_card(screen, name):
    [head] = [one for one in screen.select(".beside .head") if text_of(one).startswith(name)]
    assert Control(screen, head).press() == ""
    return screen


def test_a_hero_is_healed_and_tagged_from_their_card(table, mc):
    for _spent in range(table.state.thing("pc-borro").fortune):
        do(table, "StepTrack", thing="pc-borro", field="fortune", by=-1)
    mc.do("Borro", "Add a Tag").do("Place the Tag", text="Singed")
    assert [tag.text for tag in tags_on(table.state, "pc-borro")] == ["Singed"]
    mc.do("Clear the Tag “Singed”")
    [more] = mc.select(".card-tools .diamonds [data-step=more]")
    assert Control(mc, more).press() == ""
    assert not tags_on(table.state, "pc-borro")
    assert table.state.thing("pc-borro").fortune == 1
    assert mc.select(".on-story")


def test_only_one_card_is_open_and_only_for_whoever_runs_the_game(table, mc):
    assert not mc.select(".card-tools")
    open_card(mc.do("Borro"), "Captain Ren")
    assert [one.get("aria-label") for one in mc.select(".card-tools")] == ["Captain Ren"]
    player = seated(table, "Borro")
    player.tap("unfold", {"key": "pc-borro", "on": True}, screen="sides")
    assert player.answer["done"]
    assert not player.select(".card-tools")
    assert not player.select(".party button")


def test_someone_hidden_is_revealed_and_tagged_from_their_card(table, mc):
    do(table, "MoveScene", place="place-barge")
    player = seated(table, "Suyin")
    assert "Engineer Dao" not in player.text()
    open_card(mc, "Engineer Dao").do("Reveal", "Add a Tag").do("Place the Tag", text="Sleepless")
    assert re.search("Engineer Dao.*Sleepless", player.text(".beside"))


def test_bringing_someone_in_reveals_them(table, mc):
    mc.do("Change scene", "Bring someone in").do("Bring them in", npc="npc-broker")
    assert "Madam Quan" in seated(table, "Suyin").text(".beside")


def test_a_place_is_revealed_without_going_there(table, mc):
    open_card(mc, MARKET).do("Reveal a place").do("Reveal", thing="place-shrine")
    assert table.view("Suyin").has("place-shrine")
    assert campaign(table.state).place == "place-market"


def test_the_secret_of_the_place_is_shown_to_the_mc_alone(table, mc):
    others = [seated(table, seat) for seat in ("Suyin", "host")]
    do(table, "MoveScene", place="place-shrine")
    secret = "The monsoon stays wherever"
    assert secret in mc.text(".beside")
    for screen in others:
        assert "The shrine in the riverbed" in screen.text()
        assert secret not in str(screen.sent)


def test_the_party_splits_is_cut_between_and_comes_together(table, mc):
    player = seated(table, "Borro")
    going = {"characters[]": ["pc-suyin", "pc-tam"], "place": "place-barge"}
    mc.do("Suyin", "Send elsewhere").do("Send them", **going)
    assert not mc.select(".card-tools")
    assert re.search(f"{MARKET}.*Borro.*Oshi.*{BARGE}.*Suyin.*Tam", player.text(".party"))
    assert not player.named("Switch")
    mc.do("Switch to them")
    assert re.search(f"{BARGE}.*Suyin.*Tam.*{MARKET}.*Borro.*Oshi", player.text(".party"))
    assert f"Meanwhile: {BARGE}" in player.text(LOG)
    mc.do("Bring everyone together")
    assert (campaign(table.state).place, campaign(table.state).apart) == ("place-barge", {})
    assert not mc.named("Switch")
    assert f"{BARGE} (Suyin and Tam)" in mc.do("Read the chronicle").text()


def test_switching_visits_every_group_in_turn(table, mc):
    send(table, "pc-suyin")
    send(table, "pc-tam", place="place-shrine")
    visited = [mc.do("Switch") and campaign(table.state).place for _tap in range(3)]
    assert visited == ["place-barge", "place-shrine", "place-market"]


def test_the_scene_takes_only_its_own_heroes_and_follows_the_last_of_them(table):
    send(table, "pc-suyin")
    do(table, "MoveScene", place="place-shrine")
    assert [place_of(table.state, id) for id in ("pc-suyin", "pc-tam")] == [
        "place-barge",
        "place-shrine",
    ]
    with pytest.raises(Refusal, match="present scene still includes"):
        do(table, "File", thing="place-barge", filed="archived")
    send(table, "pc-borro", "pc-oshi", "pc-tam")
    assert (campaign(table.state).place, campaign(table.state).apart) == ("place-barge", {})


def test_a_roll_uses_the_tags_and_the_people_where_its_hero_is(table):
    send(table, "pc-suyin")
    do(table, "Reveal", thing="npc-broker")
    do(table, "PlaceTag", bearer="place-barge", text="Listing")
    seated(table, "Suyin").do("Speak Honorably").roll(4, 3)
    roll = table.state.all(Roll)[-1]
    assert roll.plan.target == "npc-broker"
    assert {tag.bearer for tag in usable_tags(table.state, roll)} == {"place-barge"}
    miss(table, "pc-suyin", 1, 1)
    owed = table.state.all(Owed)[-1]
    offered = {one.command.subject for n in range(9) for one in suggestions(table.state, owed, n)}
    assert {"place-barge", "npc-broker"} <= offered
    assert not offered & {"place-market", "npc-captain", "npc-lu", "pc-borro"}


def test_players_learn_where_an_npc_is_only_while_a_hero_is_there(table):
    do(table, "Reveal", thing="npc-broker")
    assert "place-barge" not in table.view("Tam").thing("npc-broker").model_dump_json()
    sent = send(table, "pc-suyin")
    assert table.view("Tam").thing("npc-broker").seen_at == "place-barge"
    table.submit("host", Undo(entry=sent.number))
    assert "place-barge" not in table.view("Tam").thing("npc-broker").model_dump_json()


def test_a_split_is_saved_and_is_taken_back_with_the_cut_that_relied_on_it(tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path)
    before, sent = table.state, send(table, "pc-suyin")
    do(table, "CutTo", place="place-barge")
    reopened = Table.open(table.id, data_dir=tmp_path)
    assert place_of(reopened.state, "pc-tam") == "place-market"
    with pytest.raises(Entangled) as asked:
        table.submit("host", Undo(entry=sent.number))
    table.submit("host", asked.value.together)
    assert table.state == before
    reopened.close()
    table.close()


def test_each_waiting_miss_is_under_its_own_roll_and_opens_its_own_card(table, mc):
    miss(table, "pc-borro", 1, 2)
    miss(table, "pc-borro", 2, 2)
    for dice, waiting in zip(("1 and 2", "2 and 2"), mc.select(".still-open"), strict=True):
        [above] = waiting.getprevious().cssselect(".dice")
        assert " and ".join(re.findall(r"showing (\d)", above.get("aria-label"))) == dice
        assert Control(mc, waiting.find(".//button")).press() == ""
        assert f"rolled {dice}" in mc.text(".call")
    player = seated(table, "Suyin")
    assert [text_of(one) for one in player.select(".still-open")] == ["Waiting for the MC."] * 2
    mc.do("Done, we said it aloud")
    assert len(player.select(".still-open")) == 1


def test_what_comes_of_an_earlier_roll_says_so_and_so_does_the_turn_back(table):
    first, second = miss(table, "pc-borro", 1, 2), miss(table, "pc-suyin", 1, 1)
    do(table, "PlaceTag", owed=first, bearer="pc-borro", text="Singed")
    borro = seated(table, "Borro")
    assert re.search(r"Borro is about to be Tagged.*Suyin · Stand Fast", borro.text(LOG))
    do(table, "MeetThreat", threat=table.state.all(Threat)[0].id, spend=False)
    do(table, "Settle", owed=second, words="The rope parts")
    assert re.search(
        r"Back to Borro: Stand Fast · rolled 1 and 2 Borro got the Tag “Singed”"
        r".*Back to Suyin: Stand Fast · rolled 1 and 1 The rope parts",
        borro.text(LOG),
    )


def test_a_corrected_name_is_no_line_of_the_story(table):
    do(table, "Override", thing="npc-lu", field="name", value="Old Lu")
    player = seated(table, "Suyin")
    assert "Old Lu" in player.text(".beside")
    assert "Old Lu" not in player.text(LOG)


def test_the_mc_who_has_healed_a_hero_still_speaks_as_the_narrator():
    table = Table.quick_start("elements")
    mc = seated(table, "MC").do("Borro").say("The rain holds off.")
    assert "The rain holds off." not in mc.text(".speech .who ~ .typed")
    assert "The rain holds off." in mc.text(".narration")
    assert mc.select(".move")
    assert not mc.do("Back to the story").select(".move")
