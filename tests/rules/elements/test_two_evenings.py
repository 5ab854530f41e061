"""A scene with `ends_act` ends an evening, whoever runs the game."""

import pytest

from legendry import Table
from legendry.rules.chair.chair import offers_of
from legendry.rules.chair.playing import GoOn, LetLegendryRun
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.characters import party
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan
from legendry.rules.elements.ties.oaths import Oath, SwearOath
from legendry.rules.elements.world.cast import Npc
from legendry.rules.elements.world.tags import PlaceTag, Tag
from legendry.rules.overrides import Override
from legendry.rules.packs.problems import BadPack
from legendry.rules.packs.reading import read_whole
from legendry.rules.talk import Previously
from legendry.table import Undo
from tests.support.alone import play_to_the_end, run_by_legendry
from tests.support.guiding import go, ways
from tests.support.hearing import heard_by
from tests.support.screen import seated

PACK = """
adventures:
  - name: The Long Road
    game: elements
    heroes: [{name: Ana, playbook: Kite Courier}, {name: Bo, playbook: Kiln Keeper}]
    scenes:
      - {name: The inn, read: The fire is low., ends_act: yes, leads_to: [The pass]}
      - {name: The pass, read: Snow has shut the road., leads_to: [Home]}
    endings: [{name: Home, read: The door is open.}]
"""
ROAD = read_whole(PACK).adventures[0]


def sessions(table):
    return campaign(table.state).session, campaign(table.state).in_session


def at_the_inn():
    """A person runs it. Ana has spent her Fortune, and has Chi enough to improve."""
    table = Table.empty("elements")
    table.submit("host", table.game.take_story(adventure=ROAD))
    table.submit("host", table.game.seat_heroes(only=("ana",)))
    table.submit("host", table.game.commands["BeginPlay"]())
    for field, value in (("fortune", 0), ("chi", 5)):
        table.submit("host", Override(thing=party(table.state)[0].id, field=field, value=value))
    return table


def test_the_player_is_told_to_stop_and_one_tap_opens_the_next_evening():
    table = at_the_inn()
    table.submit("host", LetLegendryRun(alone=True))
    screen = seated(table)
    assert "This ends the session" in screen.text("[data-way-on]")
    screen.do("The pass")
    assert (sessions(table), party(table.state)[0].fortune) == ((1, False), 0)

    screen = seated(table)  # Another day.
    for words in ("A good place to stop", "Where session 1 left things", "Improve, for 5 Chi"):
        assert words in screen.text()
    assert "Snow has shut" not in screen.text()
    assert len(screen.select("[data-way-on]")) == 1
    screen.do("The pass")
    [ana], log = party(table.state), screen.text("[role=log]")
    assert (sessions(table), ana.fortune, ana.chi) == ((2, True), ana.max_fortune, 5)
    assert "The inn" in table.state.one(Previously).text
    assert log.index("Session 2") < log.index("Previously…") < log.index("Snow has shut")


def test_a_group_votes_to_stop_and_to_carry_on_and_undo_takes_each_back():
    table = run_by_legendry("elements", adventure=ROAD)
    seats, seen = [seat.id for seat in table.seats[1:] if seat.characters], []
    for seat in seats * 2:
        entry = table.submit(seat, GoOn(way="the-pass", present=2))
        seen.append(sessions(table))
    assert seen == [(1, True), (1, False), (1, False), (2, True)]
    table.submit("host", Undo(entry=entry.number))
    assert [way.evening for way in offers_of(table.state).ways] == ["opens"]


def test_the_seeded_player_plays_both_evenings():
    assert sessions(play_to_the_end(Table.play_alone("elements", story=ROAD))) == (2, False)


def test_the_guide_says_once_that_this_is_the_place_to_stop():
    table = at_the_inn()
    mc = seated(table, "MC")
    assert [*ways(mc)] == ["End the session", "The pass"]
    assert "a good place to stop" in mc.text(".guide")
    go(mc, "End the session")
    assert [*ways(mc.do("Start session 2"))] == ["The pass"]


def test_legendry_takes_over_between_evenings_without_starting_the_next():
    table = at_the_inn()
    go(seated(table, "MC"), "End the session")
    table.submit("host", LetLegendryRun(alone=True))
    assert sessions(table) == (1, False)
    assert sessions(play_to_the_end(table)) == (2, False)


@pytest.mark.parametrize(
    ("way", "reason"), [("", "“The pass” is a dead end"), ("leads_to: The pass, ", "in a loop")]
)
def test_a_scene_that_ends_an_evening_still_needs_a_way_to_an_ending(way, reason):
    stuck = PACK.replace("leads_to: [Home]", f"{way}ends_act: yes")
    stuck = stuck.replace("[The pass]", "[The pass, Home]")
    with pytest.raises(BadPack, match=reason):
        read_whole(stuck)
    assert read_whole(stuck.replace("game: elements", "game: leyenda").replace("heroes:", "#"))


def test_previously_gives_an_answer_after_its_question_with_no_colon():
    asks = 'asks: [{read: "What do you leave behind?", examples: [A lamp that never went out]}]'
    [story] = read_whole(PACK.replace("ends_act:", f"{asks}, ends_act:")).adventures
    table = Table.play_alone("elements", story=story)
    seated(table).do("A lamp that never went out", "The pass", "The pass")
    assert "leave behind? A lamp" in table.state.one(Previously).text


def test_a_rest_between_evenings_clears_only_a_hero_s_lesser_tags():
    table = at_the_inn()
    ana, inn = party(table.state)[0].id, campaign(table.state).place
    for bearer, text in ((ana, "Damp"), (ana, "Limping"), (ana, "Feverish"), (inn, "Smoky")):
        table.submit("host", PlaceTag(bearer=bearer, text=text))
    table.submit("host", LetLegendryRun(alone=True))
    table.submit("host", GoOn(way="the-pass"))
    entry = table.submit("host", GoOn(way="the-pass"))
    assert [tag.text for tag in table.state.all(Tag)] == ["Feverish", "Smoky"]
    table.submit("host", Undo(entry=entry.number))
    assert len(table.state.all(Tag)) == 4


def test_a_story_that_writes_no_oath_keeps_the_player_s_own():
    pack = PACK.replace("    scenes:", "    people: [{name: Odo}]\n    scenes:")
    pack = pack.replace("read: The fire is low.", "read: The fire is low., here: [Odo]")
    pack = pack.replace("read: The door is open.", "read: {read: Odo waves., keeps_oath: Odo}")
    table = Table.play_alone("elements", story=read_whole(pack).adventures[0])
    ana, odo = party(table.state)[0].id, table.state.one(Npc).id
    table.submit("host", SwearOath(by=ana, to=odo, text="I will come back."))
    for way in ("the-pass", "the-pass", "home"):
        table.submit("host", GoOn(way=way))
    assert not table.state.all(Oath)


@pytest.mark.parametrize(
    ("scene", "turn"), [("rim", "That's my mother"), ("dam", "it's all still somewhere")]
)
def test_a_roll_of_one_s_own_cannot_skip_the_turn_that_closes_an_evening(scene, turn):
    table = Table.play_alone("elements", story="light-for-the-road", scene=scene)
    table.dice = lambda sides: 6
    while campaign(table.state).in_session:
        roll = RollMove(character=party(table.state)[0].id, plan=Plan(move="stand-fast"))
        table.submit_all("host", [roll], and_foregone=True)
        table.submit("host", GoOn(way=offers_of(table.state).ways[0].id))
    assert turn in " ".join(heard_by(table, "display"))
