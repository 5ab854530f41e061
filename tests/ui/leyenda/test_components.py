import pytest

from legendry import ChorusPrompts, Refusal, Sheet, Table, TestWizard
from legendry.rules.leyenda.tests.test import Test
from tests.rules.leyenda.river_town import RiverTown
from tests.support.screen import Screen, seated


@pytest.fixture
def town():
    return RiverTown()


def names(screen):
    return [control.name for control in screen.controls()]


def test_a_test_is_two_taps_and_leaves_no_blank_form_behind():
    screen = seated(Table.quick_start("leyenda", seed=1))
    assert "Talk Garrick into putting down the axe" in screen.roll(9).text("[role=status]")
    for _ in range(6):
        assert not screen.select(".call")
        assert "Success" in screen.do("Test").roll(9).text("[role=status]")


def test_components_state_their_content_and_stay_in_step(town):
    wizard, sheet = TestWizard(town.table, "Cruz"), Sheet(town.table, "Cruz")
    chorus, results = ChorusPrompts(town.table), []
    wizard.observe(lambda change: results.append(change["new"].outcomes), "result")
    before = repr(chorus)
    Screen.of(wizard).roll(3)
    assert results == [("failure",)]
    assert repr(wizard) == "TestWizard(Cruz; d10 3: failure)"
    assert repr(sheet).endswith("Strikes 0, Insights 1)")
    assert before != repr(chorus) == f"ChorusPrompts({Screen.of(chorus).text('.quote')})"


@pytest.mark.parametrize("component", [TestWizard, ChorusPrompts])
def test_the_wrong_game_is_refused_plainly(component):
    with pytest.raises(Refusal, match="is for Leyenda"):
        component(Table.quick_start("elements"))


def test_a_low_legendary_face_is_explained_before_and_after_it_is_kept(town):
    screen = Screen.of(TestWizard(town.table, "Ana")).do("Practice d6", "Extreme · 8")
    screen.do(str(town["Ana"].trait)).roll(2, 7)
    why = "A Legendary 7 is worth 6, the size of the Ability die. 6 is short of 8."
    assert why in screen.named("Legendary Failure")[0].name
    assert why in screen.do("Legendary Failure").text("[role=status]")


def test_step_by_step_is_there_for_whoever_asks_and_outlasts_a_reload(town):
    town.plan("Ana")
    screen = seated(town.table, "Ana").do("Options", "Step by step")
    assert "Is it worth a Test?" in screen.text()
    screen.do("Yes, make a Test", "Violence d4", "Next")
    town.plan("Ana")
    again = seated(town.table, "Ana")
    again.receive({"hello": {"memory": screen.page.facts["memory"]}})
    assert again.text("[aria-current]") == "Roll"
    assert "This cannot reach 6. Failing still earns an Insight." in again.text()
    town.learn("Ana", town.table.state.all(Test)[-1].plan.sides[0].intent_class)
    assert "Failing still earns" not in again.text()


def test_a_blind_charm_is_asked_before_dice_can_be_typed(town):
    town.do("SetHouseRule", rule="charm-timing", setting="blind")
    town.learn("Ana", "influence")
    screen = Screen.of(TestWizard(town.table, "Ana")).do("Options", "Type real dice")
    assert not screen.select("[name='dice[]']")
    assert "3 +3 from Insights makes 6" in screen.do("Spend them").roll(3).text("[role=status]")


def test_roll_waits_for_the_directors_terms_which_take_one_tap(town):
    ana, director = seated(town.table, "Ana"), seated(town.table, "Director")
    assert not ana.do("Test").named("Roll")[0].usable
    assert director.select(".call")
    director.do("Decent · 4", intent_class="eliminate")
    assert not director.select(".call")
    assert "Eliminate · Decent · 4" in ana.text(".call")
    assert "Success" in ana.roll(5).text("[role=status]")


def test_each_seat_has_its_own_part_in_trying_again_together(town):
    ana, beto, director = (seated(town.table, seat) for seat in ("Ana", "Beto", "Director"))
    ana.do("Test", "Violence d4")
    beto.do("Beto helps Ana", "Violence d10")
    director.do("High · 6")
    beto.roll(1, 1).do("Failure", "Try Again")
    assert not ana.select(".call")
    director.do("Tell it, with no Strike", "Beto: a Strike on Ritual")
    assert "attempt 2" in ana.text(".call")
    director.do("Approve it as it is")
    assert "Waiting for Ana to be ready" in beto.text(".call")
    ana.do("Ready")
    assert "choose your die" in beto.roll(1, 1).text(".call")


def opposed():
    town = RiverTown()
    town.plan("Beto", trait=True)
    town.join("Ana", "Beto", "ritual", "avoid", trait=True)
    town.roll("Beto", 4, 1, 6, 1)
    return town.table


def keep(screen, place):
    assert [one for one in screen.controls() if one.action == "KeepDie"][place].press() == ""
    return screen


def test_a_sealed_choice_repaints_no_other_screen():
    table = opposed()
    beto, *others = (seated(table, seat) for seat in ("Beto", "Ana", "host", "Chorus", "display"))
    assert "Beto has chosen, in secret." in keep(beto, 1).text()
    assert [screen.text() and len(screen.sent) for screen in others] == [1] * 4


def test_on_one_screen_the_first_sealed_choice_leaves_no_trace():
    [page] = {keep(seated(opposed()), place).text() for place in (0, 1)}
    assert "Pass the device" in page
    assert "Ana, choose your die in secret" in page


def test_a_pending_strike_can_be_reduced_from_the_page(town):
    screen = seated(town.table).do("Sheet", "Beto", "Give a Strike")
    screen.do("Strike", ability="ritual", count=2, pending=True).do("Story", "Test to Reduce it")
    assert not screen.roll(10).named("Take 2 Strikes")
    screen.do("Take 1 Strike")
    assert town.strikes() == {"Beto": {"ritual": 1}}


def test_the_chorus_is_told_with_the_question_that_it_answered(town):
    chorus = seated(town.table, "Chorus")
    question = chorus.text(".cue .quote")
    chorus.say("We are afraid")
    assert f"{question} We are afraid" in seated(town.table, "Ana").text("[role=log]")
    assert question not in seated(town.table, "Ana", language="es").text("[role=log]")
    assert chorus.text(".cue .quote") != question


def test_one_tap_sets_both_sides_classes_in_an_opposed_test():
    table = Table.quick_start("leyenda")
    seated(table, "Tam").do("Tam opposes")
    classes = {"classes.pc-ysolde": "eliminate", "classes.pc-tam": "influence"}
    seated(table, "Director").do("Approve the Test", **classes)
    test = table.state.one(Test)
    assert [side.intent_class for side in test.plan.sides] == [*classes.values()]
    assert test.judged


def test_an_intent_that_was_sent_as_it_was_typed_is_undone_as_a_whole():
    table = Table.quick_start("leyenda")
    tam = seated(table, "Tam").do("Test")
    before = table.state
    for intent in ("Grab", "Grab the", "Grab the axe"):
        tam.do("What Tam wants to happen", intent=intent)
    tam.do("Undo")
    assert table.state == before
