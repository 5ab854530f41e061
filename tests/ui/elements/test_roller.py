"""What each seat is asked after a roll, and how a result is explained."""

import pytest

from legendry import Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.elements.heroes.known_moves import known_moves
from legendry.rules.elements.moves.suggesting import our_consequences
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.world.cast import AddNpc
from legendry.rules.elements.world.tags import PlaceTag, Tag
from legendry.rules.table_settings import SetHouseRule
from tests.support.screen import seated, text_of


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


def after(table, move, *dice, seat="Suyin"):
    return seated(table, seat).do(move).roll(*dice)


def test_a_picked_move_says_when_it_applies_and_each_holds_its_chance(table):
    screen = seated(table, "Suyin")
    assert screen.named("Observe Carefully")[0].name == "Observe Carefully, 72%"
    assert "You manoeuvre, on purpose" in screen.do("Move With Intention").text(".call")


def test_only_your_own_decision_gets_a_card(table):
    suyin, borro = after(table, "Move With Intention", 3, 3), seated(table, "Borro")
    assert "Choose 1" in suyin.text(".call")
    assert suyin.page.facts["title"] == "Your turn · The Stolen Monsoon"
    assert (borro.select(".call"), borro.page.facts["call"]) == ([], False)
    assert "waiting for Suyin" in borro.text("[role=status]")


def test_a_result_with_nothing_to_choose_needs_no_tap_and_one_undo(table):
    screen = after(table, "Stand Fast", 1, 1)
    assert (screen.select(".call"), table.state.thing("pc-suyin").chi) == ([], 1)
    screen.do("Undo")
    assert (table.state.all(Roll), table.state.thing("pc-suyin").chi) == ([], 0)


def test_another_seat_is_told_whom_a_result_speaks_to(table):
    own = after(table, "Stand Fast", 1, 1)
    assert "For Suyin: It goes wrong" in seated(table, "Borro").text("[role=status]")
    assert "For Suyin" not in own.text("[role=status]")


@pytest.mark.parametrize(("dice", "helps"), [((1, 1), True), ((6, 6), False)])
def test_help_is_not_aimed_at_a_roll_that_needs_none(table, dice, helps):
    after(table, "Stand Fast", *dice)
    assert bool(seated(table, "Borro").do("Help").named("Suyin: Stand Fast")) == helps


def test_the_newest_tag_is_the_first_offered_for_an_upgrade(table):
    table.submit("host", GainChi(character="pc-suyin"))
    table.submit("host", PlaceTag(bearer="npc-captain", text="Off balance"))
    assert "Off balance" in after(table, "Commit Open Violence", 1, 1).named("Give 1 Chi")[0].name


def test_an_upgraded_roll_says_what_raised_it(table):
    table.submit("host", GainChi(character="pc-suyin"))
    table.submit("host", PlaceTag(bearer="npc-captain", text="Off balance"))
    screen = after(table, "Commit Open Violence", 1, 1)
    assert "Chi" not in screen.text(".rolled .tier")
    assert "+ Chi · " in screen.do("Give 1 Chi").text(".rolled .tier")


def test_a_roll_opens_to_its_rule_as_this_table_plays_it(table):
    table.submit("host", SetHouseRule(rule="chi-after-upgrade", setting="lost"))
    rule = (
        after(table, "Stand Fast", 1, 1)
        .do("Suyin · Stand Fast", "Rule", "Our rulings")
        .text(".ruling")
    )
    assert rule.count("An upgraded miss earns no Chi") == 1
    assert "even when upgraded" not in rule


def test_a_question_that_is_asked_gets_its_answer(table):
    suyin = after(table, "Observe Carefully", 4, 3)
    question = suyin.select(".option")[0].text_content()
    suyin.do(question)
    seated(table, "MC").do("Send this answer", words="The ox, oddly")
    assert f"{question} The ox, oddly" in suyin.text("[role=log]")


def test_a_miss_offers_three_consequences_which_do_what_they_say():
    assert sum(len(group.ideas) for group in our_consequences().misses) >= 40
    seen = set()
    for turn in range(15):
        after(table := Table.quick_start("elements"), "Stand Fast", 1, 1)
        mc, before = seated(table, "MC").do(*["Other ideas"] * turn), set(map(repr, table.state))
        offers = [one for one in mc.controls() if one.action == "BringConsequence"]
        assert len(offers) == 3
        seen |= {one.args()["consequence"] for one in offers}
        assert offers[turn % 3].press() == ""
        assert text_of(offers[turn % 3].element.cssselect("b")[0]) in seated(table, "Borro").text(
            "[role=log]"
        )
        changed = {one.partition("(")[0] for one in before ^ set(map(repr, table.state))}
        only_the_story = "Only the story changes" in offers[turn % 3].name
        assert bool(changed - {"Owed", "Ideas"}) != only_the_story
    assert len(seen) > 15


def test_a_typed_move_is_learnt_and_not_the_one_that_was_ticked(table):
    table.submit("host", GainChi(character="pc-suyin", amount=5))
    screen = seated(table, "Suyin").do("Sheet", "Improve")
    screen.do(
        next(
            one.name
            for one in screen.controls()
            if "move" in one.name and "improve" in str(one.args())
        )
    )
    screen.do("Take this Improvement", text="Cloud Step")
    assert str(known_moves(table.state, "pc-suyin")[-1].move.name) == "Cloud Step"


def test_entering_a_move_makes_no_example_part_of_the_game_but_its_name(table):
    seated(table, "Suyin").do("Sheet", "Enter a move", "Save the move")
    move = known_moves(table.state, "pc-suyin")[-1].move
    assert (move.text, move.full.text) == ("", table.game.rules["full"].text)


def test_an_example_that_is_sent_as_it_stands_is_read_in_each_seats_language(table):
    seated(table).do("Change scene", "Add a Tag", "Place the Tag")
    assert table.state.all(Tag)[-1].text.source == "Slippery"
    assert "Slippery" not in seated(table, "Tam", language="es").text()


def test_a_picker_offers_who_is_here_first_tells_namesakes_apart_and_searches_the_rest(table):
    for name in ("Guard", "Guard", *(f"Extra {n}" for n in range(30)), "Old Zhou"):
        table.submit("host", AddNpc(name=name))
    screen = seated(table, "Suyin").do("Commit Open Violence")
    assert screen.text(".call .choices").startswith(
        "Against Captain Ren Noodle-seller Lu Guard (1) Guard (2)"
    )
    assert len(screen.select(".call [type=radio]")) == 9
    screen.do("Find someone or somewhere else", query="zhuo").do("Old Zhou").roll(6, 6)
    assert "against Old Zhou" in screen.text("[role=status]")


def test_a_seat_with_no_hero_can_make_one_during_the_introductions():
    table = Table.empty("elements")
    seated(table).do("Kite Courier", *["Next"] * 4, "Finish", "Everyone is here")
    seat = table.submit("host", table.game.commands["AddSeat"]()).events[0].seat
    screen = seated(table, seat.id).do("I have the book", "Monk", *["Next"] * 4)
    assert "Every stat is still 0" in screen.text()
    assert "This sheet is unfinished" in screen.do("Finish", "Sheet").text()


def test_a_second_hero_from_the_book_is_offered_another_name():
    table = Table.empty("elements")
    seated(table).do("I have the book", *["Monk", *["Next"] * 4, "Finish"] * 2)
    assert len({str(hero.name) for hero in table.game.characters(table.state)}) == 2
