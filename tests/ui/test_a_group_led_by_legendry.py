"""Several people at a table that Legendry runs."""

import pytest
from lxml import html

from legendry.rules.chair.chair import offers_of
from legendry.rules.chair.handing_over import PlayAsHost, TakeChair
from legendry.rules.chair.playing import TryApproach
from legendry.rules.elements.moves.declaring import DeclareMove
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan, Roll
from legendry.rules.leyenda.declaring import JoinTest
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.packs.reading import read_whole
from legendry.table.access.lobby import Lobby
from legendry.ui.shared.visit import Venue
from tests.rules.leyenda import ferry as legend
from tests.support.alone import run_by_legendry
from tests.support.screen import Control, seated

GATE = read_whole("""
adventures:
  - name: The Gate
    game: elements
    heroes:
      - {name: Ana, id: ana, playbook: Kite Courier}
      - {name: Bo, playbook: Kiln Keeper}
      - {name: Cy, playbook: Kite Courier}
    scenes:
      - name: Outside
        read: The gate is shut.
        approaches:
          - try: Climb the gate
            move: Move With Intention
            unless: [fact:burnt]
            full: You sit on top of it.
            miss: You slide off it.
          - {try: Burn the gate, then: {read: It is ash., remember: [burnt]}}
          - {try: Give up, when: [hero:ana], then: {read: You turn away., to: Home}}
        leads_to: [Home]
    endings: [{name: Home, read: The kettle is on.}]
""").adventures[0]


def hero(table, name):
    return table.view(name).seat.characters[0]


def attempt(table, name, words):
    offer = next(one for one in offers_of(table.state).approaches if words in str(one.attempt))
    table.submit("host", TryApproach(character=hero(table, name), approach=offer.id))


@pytest.fixture
def gate(tmp_path):
    return run_by_legendry("elements", adventure=GATE, data_dir=tmp_path)


@pytest.fixture
def pages(tmp_path, monkeypatch):
    """Opens the host's page, with Ana as their hero, and one for each guest who is named."""

    def open(table, *guests, host="Ana"):
        table.submit("host", PlayAsHost(character=hero(table, host)))
        seats = [table.view(name).seat.id for name in guests]
        monkeypatch.setattr(Lobby, "present", lambda self: {table.id: seats})
        venue = Venue(tmp_path, Lobby(tmp_path))
        return [seated(table, seat, venue=venue) for seat in ("host", *seats)]

    return open


def test_a_host_with_a_hero_is_here_and_has_a_vote_under_that_name(gate, pages):
    host, bo = pages(gate, "Bo")
    for page in (host, bo):
        assert "Waiting for Ana" in page.text(".company")
        assert "not here" not in page.text(".company")
    bo.do("Burn the gate", "Home")
    assert "Chosen by Bo. 1 more vote is needed." in host.text(".choice")
    assert host.do("Home").select(".the-end")


def test_a_choice_that_decides_the_scene_is_voted_on_even_by_those_who_cannot_take_it(gate, pages):
    host, bo = pages(gate, "Bo")
    assert not bo.named("Give up")
    host.do("Give up")
    assert "goes to a vote" in host.answer["notice"]
    assert "You turn away" not in bo.text("[role=log]")
    assert "Give up Chosen by Ana. 1 more vote is needed." in bo.text(".choice")
    assert "Chosen by Ana." in seated(gate, "display").text(".on-offer")
    story = bo.do("Give up").text("[role=log]")
    assert "Ana Give up" in story
    assert "You turn away" in story


def test_a_deed_that_is_only_said_is_offered_a_roll_or_else_one_hint(gate, pages):
    _host, bo = pages(gate, "Bo")
    assert "Something else…" in bo.say("Hello, all").answer["notice"]
    assert not bo.say("Nice day").answer.get("notice")
    take_the_offered_roll(bo.say("I sneak past the guards"))
    assert bo.select(".call")


def take_the_offered_roll(page):
    [button] = html.fromstring(page.answer["notice"]).xpath("//button[contains(., 'Roll for it')]")
    assert Control(page, button).press() == ""


def test_a_deed_that_is_only_said_can_become_a_test(pages):
    table = legend.ferry()
    _host, bo = pages(table, "Bo", host="Ada")
    take_the_offered_roll(bo.say("I attack the ferryman"))
    assert table.state.one(Test).plan.sides[0].intent == "I attack the ferryman"


@pytest.mark.parametrize("overtaking", ["Burn", "Give up"])
def test_a_declared_approach_that_is_overtaken_is_called_off(gate, overtaking):
    attempt(gate, "Bo", "Climb")
    helped = gate.state.one(Roll).id
    help = DeclareMove(character=hero(gate, "Cy"), plan=Plan(move="help", helps=helped))
    gate.submit("host", help)
    attempt(gate, "Ana", overtaking)
    assert not gate.state.all(Roll)
    assert "what Bo was about to try is called off" in seated(gate, "Bo").text("[role=log]")


def test_an_overtaken_test_is_called_off():
    table = legend.ferry(pack=legend.PACK.replace("You reach it.", "{read: Aboard., to: Across}"))
    legend.take(table, "Beg", "Bo")
    legend.take(table, "Wade")
    legend.roll(table, 7)
    assert "what Bo was about to try is called off" in legend.story(table)
    assert [one.plan.characters for one in table.state.all(Test)] == [[hero(table, "Ada")]]


def climb_with_dice_down(table):
    attempt(table, "Bo", "Climb")
    roll = table.state.one(Roll)
    table.submit("host", RollMove(character=roll.character, plan=roll.plan, dice=(3, 3)))
    return roll.id


def test_dice_that_are_down_for_an_overtaken_approach_get_no_written_result(gate):
    roll = climb_with_dice_down(gate)
    attempt(gate, "Ana", "Burn")
    bo = seated(gate, "Bo")
    while gate.state.get(Roll, roll).phase != "finished":
        Control(bo, bo.select(".call [data-way-on]")[0]).press()
    story = bo.text("[role=log]")
    assert "You sit on top" not in story
    assert "You slide off" not in story
    assert offers_of(gate.state).acted[-1] == hero(gate, "Bo")


def test_a_roll_with_a_help_under_way_waits_for_the_helper(gate):
    roll, bo = climb_with_dice_down(gate), seated(gate, "Bo")
    assert "waiting for Bo…" in bo.text("[role=log]")
    gate.submit("host", DeclareMove(character=hero(gate, "Cy"), plan=Plan(move="help", helps=roll)))
    assert "waiting for Cy…" in bo.text("[role=log]")


def test_a_test_can_be_rolled_without_a_helper_who_is_not_ready():
    table = legend.ferry()
    legend.take(table, "Beg")
    table.submit("host", JoinTest(character=hero(table, "Bo"), other_character=hero(table, "Ada")))
    assert "Roll without" not in seated(table, "Bo").text()
    seated(table, "Ada").do("Roll without Bo")
    assert {die.character for die in table.state.one(Test).dice} == {hero(table, "Ada")}


def test_whoever_takes_the_chair_is_named(gate, pages):
    [host] = pages(gate)
    gate.submit("host", TakeChair())
    assert "Ana's player takes over from Legendry" in host.text()


def test_a_hero_who_is_asked_in_the_chorus_place_is_told_so():
    table = legend.ferry("ada")
    legend.take(table, "Beg")
    legend.roll(table, 7)
    assert "speak as the Chorus, the voice of your people. Who is" in seated(table).text(".posed")


def test_nobody_is_told_that_it_is_the_turn_of_someone_who_has_left(gate, pages):
    ana = gate.view("Ana").seat.id
    assert "Ana's turn" in pages(gate, "Ana", "Bo", host="Cy")[2].text(".choice")
    gate.take_seat(ana)
    assert "Ana's turn" not in pages(gate, "Bo", host="Cy")[1].text(".choice")
