"""What the screens tell a newcomer, so that nothing is rolled blind or lost."""

import pytest

from legendry import Dashboard, Sheet, Table, TestWizard
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.roles.chorus import chorus
from tests.rules.leyenda.river_town import RiverTown
from tests.support.screen import Screen

COMMENT = "What does"


@pytest.fixture
def town():
    return RiverTown()


def test_the_roll_bar_says_what_it_will_roll(town):
    town.plan("Ana", "eliminate", "practice", 8, trait=True)
    screen = Screen(TestWizard(town.table, "Ana"))
    assert screen.text(".rolling") == "Ana: Practice d6 and Legendary Die, Eliminate, Extreme · 8"


def test_a_new_test_starts_at_the_usual_difficulty_and_says_that_it_is_unjudged(town):
    town.plan("Ana", "eliminate", difficulty=10)
    town.roll("Ana", 1)
    ana, director = (Screen(TestWizard(town.table, seat=seat)) for seat in ("Ana", "Director"))
    assert "High · 6" in ana.text(".rolling")
    assert "The Director has not looked" in ana.text()
    assert ana.named("Roll")[0].element.get("aria-disabled") is None

    ana.do("Violence d4")
    director.do("Beto")
    assert "Eliminate Violence d4 High · 6" in director.text("section.prompt")
    director.do("Confirm them")
    assert "The Director has not looked" not in ana.text()


@pytest.mark.parametrize(("seat", "area"), [("Chorus", "play"), ("host", "scene")])
def test_a_seat_that_is_only_the_chorus_has_its_prompts_in_the_play_area(town, seat, area):
    screen = Screen(Dashboard(town.table, seat=seat))
    [speak] = screen.named("Speak")
    assert screen.select(f"[data-area={area}] > [data-slot='{speak.component.model_id}']")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([], "Comment"),
        ([], "Answered"),
        (["Not answered yet"], "Begin Act 2"),
        (["Answered"], "Begin the Epilogue"),
    ],
)
def test_a_comment_written_in_the_interlude_is_spoken_once(town, before, after):
    town.do("EndAct", anyway=True)
    screen = Screen(Dashboard(town.table))
    assert len(screen.select("[data-action=Speak]")) == 2
    assert len(screen.select("[hidden] [data-action=Speak]")) == 1
    screen.do(*before, COMMENT, text="We were afraid")
    screen.do(after)
    assert screen.text("[role=log]").count("We were afraid") == 1
    assert not chorus(town.state).drafts


def test_an_answer_written_after_the_verdict_is_kept(town):
    town.do("EndAct", anyway=True)
    Screen(Dashboard(town.table)).do("Answered", "Has it been answered,", answer="At a price")
    assert (town.legend.answered, town.legend.answer) == (True, "At a price")


def test_a_pending_strike_shows_on_the_sheet_and_before_the_act_ends(town):
    town.do("GiveStrike", character="Ana", ability="ritual", pending=True)
    screen, line = Screen(Dashboard(town.table)), "1 Strike on Ritual hangs over Ana"
    assert line in screen.text("[data-key=end-act]")
    assert line in Screen(Sheet(town.table, "Ana")).text()
    assert line not in Screen(Sheet(town.table, "Beto")).text()
    screen.do("Test to Reduce it", "Roll", **{"dice[]": [10]})
    assert "A single Strike that is Reduced leaves none to take." in screen.text()


def test_cooperating_players_each_go_at_their_own_pace(town):
    ana, beto = (Screen(TestWizard(town.table, seat=seat)) for seat in ("Ana", "Beto"))
    beto.do("Step by step")
    ana.do("Step by step", "Yes, Test it")
    beto.do("Cooperate with Ana")
    ana.do("Next")
    assert "Beto may still be choosing an Ability." in ana.text()
    beto.do("Practice d8", "Next", "Roll")


def test_an_opposed_test_is_shown_from_the_seats_own_side(town):
    town.plan("Beto", trait=True)
    town.join("Ana", "Beto", "practice", "avoid", trait=True)
    ana = Screen(TestWizard(town.table, seat="Ana"))
    assert ana.select(".side")[0].get("data-key") == town["Ana"].id
    town.roll("Beto", 4, 1, 6, 1)
    assert ana.select(".keep")[0].tag == "button"
    assert "If it wins: Success If it loses: Legendary Failure" in ana.text("button.keep")
    town.keep("Beto", legendary=True)
    ana.do("Ana: Practice d6")
    assert "It is worth 6. Beaten by Beto's 10." in ana.text("[role=status] .side:nth-child(2)")


def test_sentences_of_a_result_are_spaced(town):
    town.plan("Ana", "eliminate", target="The ferryman")
    town.roll("Ana", 9)
    assert "9 reaches 6. The ferryman is out" in Screen(TestWizard(town.table)).text()


def test_a_spread_that_is_not_one_of_each_is_pointed_out():
    table = Table.empty("leyenda")
    screen = Screen(Dashboard(table))
    screen.do("Her Worship the Goat", "Begin the Introduction", "Local worthy", *["Next"] * 3)
    assert "not one of each" not in screen.text()
    dice = table.state.one(Character).dice
    least = min(dice, key=dice.get)
    assert screen.named(f"{least.title()}.")[0].press({f"dice.{least}": 10}) == ""
    assert "d6, d8, d10 and d10, which is not one of each" in screen.text()
    screen.do("Finish")


def test_no_archetype_is_picked_for_the_chorus(town):
    town.do("EndAct", anyway=True)
    screen = Screen(Dashboard(town.table))
    screen.do("Answered", "Begin the Epilogue", "That is the last scene")
    assert screen.press("Name the Archetype") == "Pick one, or write your own."
