import pytest

from legendry import ChorusPrompts, Dashboard, Refusal, Sheet, Table, TestWizard
from legendry.rules.leyenda.book import RULES
from tests.rules.leyenda.river_town import RiverTown
from tests.support.screen import Screen


@pytest.fixture
def town():
    return RiverTown()


def names(screen):
    return [control.name for control in screen.controls()]


def test_the_ready_made_table_rolls_in_one_tap_and_is_ready_again():
    screen = Screen(Dashboard(Table.quick_start("leyenda", seed=1)))
    for _ in range(12):
        assert [name for name in names(screen) if "roll" in name.lower()] == ["Roll"]
        screen.do("Roll")
        assert "Consensus d10" in screen.text("[role=status]")
    assert "Talk Garrick into putting down the axe" in screen.text("[role=log]")


def test_components_state_their_content_and_stay_in_step(town):
    wizard, sheet = TestWizard(town.table, "Cruz"), Sheet(town.table, "Cruz")
    chorus, results = ChorusPrompts(town.table), []
    wizard.observe(lambda change: results.append(change["new"].outcomes), "result")
    before = repr(chorus)
    Screen(wizard).do("Roll", **{"dice[]": [3]})
    assert results == [("failure",)]
    assert repr(wizard) == "TestWizard(Cruz; d10 3: failure)"
    assert repr(sheet).endswith("Strikes 0, Insights 1)")
    assert before != repr(chorus) == f"ChorusPrompts({Screen(chorus).text('.quote')})"


@pytest.mark.parametrize("component", [TestWizard, ChorusPrompts])
def test_the_wrong_game_is_refused_plainly(component):
    with pytest.raises(Refusal, match="is for Leyenda"):
        component(Table.quick_start("elements"))


def test_a_low_legendary_face_is_explained_before_and_after_it_is_kept(town):
    screen = Screen(TestWizard(town.table, "Ana"))
    screen.do("Practice d6", "Extreme · 8", "Trait helps:", "Roll", **{"dice[]": [2, 7]})
    why = "A Legendary 7 is worth 6, the size of the Ability die. 6 is short of 8."
    assert f"Legendary Failure {why}" in screen.named("Legendary Die")[0].name
    screen.do("Legendary Die")
    assert why in screen.text("[role=status]")
    assert "Game rule, page 36" in screen.text("details.rule")


def test_a_guided_test_resumes_at_its_step_on_a_new_page(town):
    def page():
        return Screen(TestWizard(town.table, seat="Ana"))

    page().do("Step by step")
    assert "Is it worth a Test?" in page().text()
    page().do("Yes, Test it")
    page().do("Violence d4", "Next")
    assert page().text("[aria-current]") == "Difficulty"
    assert "This cannot reach 6" in page().text()
    page().do("Roll")
    assert town.test.outcomes == ("failure",)


def test_a_blind_charm_is_asked_before_dice_can_be_typed(town):
    town.do("SetHouseRule", rule="charm-timing", setting="blind")
    town.learn("Ana", "influence")
    screen = Screen(TestWizard(town.table, "Ana"))
    screen.do("Type real dice")
    assert not screen.select("[name='dice[]']")
    screen.do("Erase them", "Roll", **{"dice[]": [3]})
    assert "3 +3 from Insights makes 6" in screen.text("[role=status]")


def test_each_seat_has_its_own_controls_and_sees_who_is_waited_for(town):
    ana, beto, director, chorus = (
        Screen(Dashboard(town.table, seat=seat)) for seat in ("Ana", "Beto", "Director", "Chorus")
    )
    assert [bool(s.named("Speak")) for s in (ana, director, chorus)] == [False, False, True]
    assert [bool(s.named("High · 6")) for s in (ana, director, chorus)] == [False, True, False]
    ana.do("Violence d4")
    beto.do("Cooperate with Ana", "Roll", **{"dice[]": [1, 1]})
    assert "Waiting for Ana and Beto." in chorus.text()
    beto.do("Ana: Violence d4", "Try Again")
    assert "Waiting for the Director." in ana.text()
    director.do("Beto: a Strike on Ritual")
    assert "attempt 2" in ana.text()


def test_a_sealed_choice_repaints_no_other_screen(town):
    town.plan("Beto", trait=True)
    town.join("Ana", "Beto", "ritual", "avoid", trait=True)
    town.roll("Beto", 4, 1, 6, 1)
    beto, *others = (
        Screen(Dashboard(town.table, seat=seat)) for seat in ("Beto", "Ana", "host", "Chorus")
    )

    def pages():
        return [part.html for screen in others for part, _tree in screen.parts()]

    before = pages()
    beto.do("Beto: Legendary Die")
    assert "The choice for Beto is sealed." in beto.text()
    assert pages() == before


def test_on_one_screen_the_first_sealed_choice_leaves_no_trace():
    pages = set()
    for die in ("Beto: Legendary Die", "Beto: Violence d10"):
        town = RiverTown()
        town.plan("Beto", trait=True)
        town.join("Ana", "Beto", "ritual", "avoid", trait=True)
        town.roll("Beto", 4, 1, 6, 1)
        screen = Screen(Dashboard(town.table))
        screen.do(die)
        pages.add(screen.text())
    [page] = pages
    assert "Pass the device" in page


def test_a_pending_strike_can_be_reduced_from_the_page(town):
    screen = Screen(Dashboard(town.table))
    screen.do("Beto", "Strike", ability="ritual", count=2, pending=True)
    screen.do("Ana", "Test to Reduce it", "Roll", **{"dice[]": [10]})
    assert not screen.named("Take 2 Strikes")
    screen.do("Take 1 Strike")
    assert town.strikes() == {"Beto": {"ritual": 1}}


def test_every_goal_of_every_role_is_put_as_a_question(town):
    screen = Screen(Dashboard(town.table))
    screen.do("Director")
    asked = {
        (prompt.get("data-rule"), prompt.get("data-goal"))
        for prompt in screen.select("[data-prompt][data-goal]")
    }
    goals = [entry for entry in RULES if entry.id.endswith("-goals")]
    assert len(goals) == 6
    assert asked == {(entry.id, goal.id) for entry in goals for goal in entry.choices}
