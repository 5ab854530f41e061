"""Leyenda in Chromium, played with the page's own controls."""

import re

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.leyenda.roles.questions import AskChorus
from legendry.rules.leyenda.tests.closing import CloseScene
from tests.rules.leyenda.river_town import RiverTown
from tests.support.browsing import (
    PHONE,
    button,
    decide,
    join,
    link_to,
    roll,
    say,
    scrolls,
    settle,
    sit_at,
    tap,
    unfold,
)
from tests.support.screen import seated


def says(page, *words):
    for text in words:
        expect(page.get_by_role("status")).to_contain_text(text)


def track(page, name):
    expect(page.locator(".party").get_by_role("img", name=name, exact=True).first).to_be_visible()


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def set_up(page, name, kind, *names):
    tap(page.locator(".party"), name)
    tap(page, "Test")
    page.locator(".call").get_by_label(kind).check()
    settle(page)
    tap(page.locator(".call"), *names)


def trait(page, place=0):
    page.locator(".switch").nth(place).click()
    settle(page)


def keep(page, die):
    page.locator(".keep", has_text=die).first.click()
    settle(page)


def strike(scope, ability, count=1):
    form = unfold(scope, "Give a Strike")
    form.get_by_label("Ability").select_option(label=ability)
    form.get_by_label("How many").fill(str(count))
    tap(form, "Strike")


def first_act(page):
    set_up(page, "Cruz", "Influence", "Consensus d10", "High · 6")
    roll(page, 3)
    says(page, "Failure", "3 is short of 6")
    track(page, "Influence Insights: 1 of 2")

    decide(page, "Tell it, with no Strike")
    tap(page, "Try Again", "A Strike on Consensus")
    expect(button(page, "Consensus d10")).to_be_disabled()
    tap(page, "Practice d8")
    roll(page, 2)
    track(page, "Influence Insights: 2 of 2")

    decide(page, "Tell it, with no Strike")
    tap(page, "Try Again", "Set this price", "Ritual d6")
    roll(page, 4)
    keep(page, "Ritual d6 +3")
    says(page, "Success", "makes 7")

    set_up(page, "Beto", "Avoid or Reduce", "Ritual d4", "Extreme · 8")
    trait(page)
    roll(page, 2, 5)
    keep(page, "Legendary Die")
    says(page, "Legendary Failure", "is worth 4")
    tap(page, "Put it in Eliminate", "Put it in Eliminate")
    decide(page, "Tell it, with no Strike")
    track(page, "Eliminate Insights: 2 of 2")
    page.locator(".newest .rolled").click()
    strike(page.get_by_role("log"), "Ritual")

    tap(page, "Test")
    page.get_by_label("What Beto wants to happen").fill("Search the shrine")
    tap(page, "Options", "No Test needed", "Let it happen, with no dice")
    expect(page.get_by_role("log")).to_contain_text("Search the shrine")

    expect(unfold(unfold(page, "Change scene"), "End the Act")).to_contain_text(
        "in this Act for Ana"
    )
    tap(page, "Change scene")
    set_up(page, "Ana", "Influence", "Ritual d10", "Legendary · 10")
    trait(page)
    roll(page, 1, 3)
    keep(page, "Legendary Die")
    says(page, "Success", "is worth 10")


def end_the_act(page):
    tap(unfold(unfold(page, "Change scene"), "End the Act"), "On to the Interlude")


def interlude(page):
    end_the_act(page)
    drive = unfold(group(page, "Cruz"), "Drive")
    drive.get_by_role("textbox").fill("No child goes to the river")
    tap(drive, "Rewrite it")
    tap(page, "Sheet", "Cruz")
    expect(unfold(page, "Formerly")).to_contain_text("Keep things as they were")
    tap(page, "Story", "Not answered yet", "Begin Act 2")
    track(page, "Consensus Strikes: 1 of 3")


def second_act(page):
    page.get_by_label("The priest").check()
    tap(page, "Open the Scene")

    set_up(page, "Ana", "Avoid or Reduce", "Practice d6", "Extreme · 8")
    trait(page)
    for name, ability in [("Beto", "Violence d10"), ("Cruz", "Practice d8")]:
        tap(unfold(page, "Options"), f"{name} helps Ana")
        tap(group(page, f"{name}'s Ability"), ability)
    roll(page, 2, 4, 5, 7)
    expect(page.locator(".keep", has_text="Ana: Legendary Die")).to_contain_text("is worth 6")
    keep(page, "Cruz: Practice d8")
    says(page, "Failure")
    expect(page.get_by_role("img", name="Avoid or Reduce Insights: 1 of 2")).to_have_count(3)
    decide(page, "Tell it, with no Strike")

    set_up(page, "Beto", "Eliminate", "Violence d10", "Options", "Ana opposes")
    tap(group(page, "Ana's Ability"), "Consensus d8")
    roll(page, 4, 7)
    keep(page, "Violence d10 +3")
    says(page, "Tie", "worth the same")
    for way in ("They all succeed", "Nobody succeeds"):
        expect(button(page, way)).to_be_enabled()

    tap(page, "They Try Again", "Set this price", "Set this price")
    tap(group(page, "Beto's Ability"), "Practice d8")
    tap(group(page, "Ana's Ability"), "Practice d6")
    trait(page, 1)
    roll(page, 6, 1, 9)
    keep(page, "Legendary Die")
    says(page, "Partial Success")
    expect(
        page.locator(".call").get_by_text("A negative Consequence: what does it cost Ana?")
    ).to_be_visible()
    track(page, "Eliminate Insights: 1 of 2")
    decide(page, "Set this Consequence", "Tell it, with no Strike")
    tap(page, "Sheet")
    strike(page.locator(".sheet"), "Ritual", 2)
    expect(page.locator(".sheet [data-key=ritual]")).to_contain_text("Unable")

    tap(page, "Story")
    set_up(page, "Cruz", "Influence", "Consensus d10", "Extreme · 8", "Target")
    page.locator(".call").get_by_label("The priest").check()
    roll(page, 9)
    says(page, "Success")
    tap(page, "Refuse and leave")
    expect(page.get_by_role("log")).to_contain_text("The priest left the Scene")

    set_up(page, "Ana", "Avoid or Reduce", "Ritual d10", "Legendary · 10")
    trait(page)
    roll(page, 2, 11)
    keep(page, "Legendary Die")
    says(page, "Legendary Success")
    expect(
        page.locator(".call").get_by_text("A positive Consequence: what else goes right")
    ).to_be_visible()


def ending(page):
    end_the_act(page)
    expect(page.locator(".notices")).to_contain_text("A result for Ana still waits for an answer.")
    tap(page, "Skip that, and end the Act", "Answered", "Begin the Epilogue")
    for name, archetype in [("Ana", "Mystic"), ("Beto", "Rebel"), ("Cruz", "Leader")]:
        card = page.locator(".interval .card").filter(has=page.get_by_role("heading", name=name))
        card.get_by_role("textbox").fill(f"{name} looks at the river.")
        tap(card, "That is the last scene")
        card.get_by_label(archetype).check()
        tap(card, "Name the Archetype")
        expect(card.locator(".head")).to_contain_text(archetype)
    tap(page, "Tragedy", "End the legend")
    expect(page.locator("[data-key=told]")).to_contain_text("Tragedy")


@pytest.mark.slow
def test_the_river_town_from_its_first_act_to_its_pattern(served, page):
    town = RiverTown(data_dir=served.data_dir)
    sit_at(page, served, town.table)
    for part in (first_act, interlude, second_act, ending):
        part(page)
    town.table.refresh()
    assert town.legend.phase == "told"


def test_a_group_writes_a_scenario_and_makes_its_characters_on_a_phone(served, new_page):
    page = new_page(PHONE)
    sit_at(page, served, Table.empty("leyenda", data_dir=served.data_dir))
    tap(page, "Write your own")
    page.get_by_label("Premise").fill("Is <b>home</b> a {place}?")
    tap(page, "Begin the Introduction")
    expect(page.locator(".interval")).to_contain_text("Is <b>home</b> a {place}?")
    for _ in range(2):
        tap(page, "Born here", "Next", "Next", "Next", "Finish")
    tap(page, "Everyone is here", "Make the Bond", "Make the Bond", "Begin Act 1")
    tap(page, "Story", "Test", "Roll")
    says(page, "Ash")
    assert not scrolls(page)


def test_the_chorus_speaks_the_director_moves_and_a_player_dreams(served, page):
    sit_at(page, served, Table.quick_start("leyenda", data_dir=served.data_dir))
    log = page.get_by_role("log")
    roll(page, 5)
    page.locator(".rolled").click()
    amending = unfold(page, "Fix a mistake")
    amending.get_by_label("Difficulty").fill("4")
    tap(amending, "Fix it, and keep the dice")
    says(page, "5 reaches 4")

    tap(page, "The Chorus", "Chorus tools")
    page.get_by_label("one of the crowd").fill("A neighbour")
    say(page, "Put it down, man")
    expect(log.locator(".chorus")).to_contain_text(re.compile("A neighbour.*Put it down, man"))
    tap(page, "Mark how well a Principle is kept", "bent")
    expect(log).to_contain_text("“No guest is asked to leave” is bent")
    unfold(page, "Who the Chorus is").get_by_label("A scholar of the far future").check()
    tap(page, "Speak this way from now on")
    expect(button(page.locator(".as"), "A scholar of the far future")).to_be_visible()

    tap(page, "Director", "Make this move", "Say it")
    expect(log).to_contain_text("What do you do?")
    tap(
        page,
        "Change scene",
        "Leave it on a cliffhanger",
        "Let a Player open it",
        "Let Wren open it",
    )
    page.get_by_label("It takes place in").select_option("dream")
    unfold(page, "Questions to help set the Scene").get_by_label("Where are we?").fill(
        "Inside the fire"
    )
    tap(page, "Open the Scene")
    expect(log).to_contain_text("Inside the fire")
    tap(unfold(page, "Change scene"), "Back to")
    expect(page.locator(".banner h2")).to_have_text("The axe at the door")


def test_an_intent_that_is_half_typed_when_the_scene_closes_is_not_lost(served, new_page):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    tam = join(new_page(PHONE), link_to(served, table, "Tam"))
    tap(tam, "Test")
    intent = tam.get_by_label("What Tam wants to happen")
    intent.press_sequentially("Grab the axe")
    intent.blur()
    settle(tam)
    table.submit("Director", CloseScene(anyway=True))
    expect(tam.get_by_role("log")).to_contain_text("Tam's Test is not rolled: “Grab the axe”")


def test_an_answer_begun_to_no_question_is_not_given_to_one_that_is_asked_meanwhile(
    served, new_page
):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    chorus = join(new_page(PHONE), link_to(served, table, "Chorus"))
    tap(chorus, "Speak without a question")
    chorus.get_by_role("textbox", name="Say something").fill("We hope")
    table.submit("Director", AskChorus(text="Who saw?"))
    expect(chorus.get_by_role("log")).to_contain_text("Who saw?")
    tap(chorus, "Send")
    say(chorus, "The baker")
    expect(chorus.locator(".told .chorus")).to_have_text(
        ["The ChorusWe hope", "The ChorusWho saw?The baker"]
    )


@pytest.mark.parametrize("saved", [False, True])
def test_an_intent_goes_on_in_the_tray_when_its_scene_closes_and_is_sent_if_that_is_undone(
    served, new_page, saved
):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    tam = join(new_page(PHONE), link_to(served, table, "Tam"))
    director = seated(table, "Director")
    tam.clock.install()
    tap(tam, "Test")
    tam.clock.pause_at(tam.evaluate("Date.now() / 1000 + 60"))
    tam.get_by_label("What Tam wants to happen").press_sequentially("Climb the ma")
    tam.clock.run_for(700 * saved)
    settle(tam)
    table.submit("Director", CloseScene(anyway=True))
    expect(tam.locator(".unsent textarea")).to_be_focused()
    tam.keyboard.type("st and look")
    settle(tam)
    director.do("Undo")
    expect(tam.get_by_label("What Tam wants to happen")).to_have_value("Climb the mast and look")
    settle(tam)
    table.refresh()
    assert "Climb the mast and look" in str(table.state)


def test_a_failure_leaves_its_die_in_sight_on_everyones_phone(served, new_page):
    sit_at(page := new_page(PHONE), served, Table.quick_start("leyenda", data_dir=served.data_dir))
    roll(page, 1)
    expect(button(page, "Ysolde failed")).to_be_visible()
    expect(page.get_by_role("status").get_by_role("img").first).to_be_in_viewport()
