"""Leyenda in Chromium, played with the page's own controls."""

from playwright.sync_api import expect

from legendry import Table
from tests.rules.leyenda.river_town import RiverTown
from tests.support.browsing import PHONE, button, settle, sit_at, tap, unfold


def roll(page, *dice):
    fields = page.locator("[name='dice[]']:visible")
    expect(fields).to_have_count(len(dice))
    for place, face in enumerate(dice):
        fields.nth(place).fill(str(face))
    tap(page, "Roll")


def says(page, *words):
    for text in words:
        expect(page.get_by_role("status")).to_contain_text(text)


def track(page, name):
    expect(page.get_by_role("slider", name=name, exact=True)).to_be_visible()


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def turn_to(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()
    expect(page.get_by_label(f"What {name} wants to happen")).to_be_visible()


def strike(scope, ability, count=1):
    form = unfold(scope, "Give a Strike")
    form.get_by_label("Ability").select_option(label=ability)
    form.get_by_label("How many").fill(str(count))
    tap(form, "Strike")


def first_act(page):
    turn_to(page, "Cruz")
    tap(page, "Type real dice", "Influence", "Consensus d10", "High · 6")
    roll(page, 3)
    says(page, "Failure", "3 is short of 6")
    track(page, "Insights on Influence: 1 of 2")

    tap(page, "Try Again", "A Strike on Consensus")
    expect(button(page, "Consensus d10")).to_be_disabled()
    tap(page, "Practice d8")
    roll(page, 2)
    track(page, "Insights on Influence: 2 of 2")

    tap(page, "Try Again", "That is the price", "Ritual d6")
    roll(page, 4)
    tap(page, "Ritual d6 +3")
    says(page, "Success", "makes 7")
    track(page, "Insights on Influence: 0 of 2")

    turn_to(page, "Beto")
    tap(page, "Avoid or Reduce", "Ritual d4", "Extreme · 8", "Trait helps:")
    roll(page, 2, 5)
    tap(page, "Legendary Die")
    says(page, "Legendary Failure", "is worth 4")
    strike(page.locator(".result"), "Ritual")
    tap(page, "Mark Eliminate", "Mark Eliminate")
    track(page, "Insights on Eliminate: 2 of 2")

    page.get_by_label("What Beto wants to happen").fill("Search the shrine")
    tap(unfold(page, "No Test needed"), "It just happens")
    expect(page.get_by_role("log")).to_contain_text("Beto, with no Test: Search the shrine")

    ending = unfold(page, "End the Act")
    expect(ending).to_contain_text("No Scene yet in this Act for Ana")
    turn_to(page, "Ana")
    tap(page, "Ritual d10", "Legendary · 10", "Trait helps:")
    expect(ending).not_to_contain_text("No Scene yet")
    roll(page, 1, 3)
    tap(page, "Legendary Die")
    says(page, "Success", "is worth 10")


def interlude(page):
    tap(page, "On to the Interlude")
    drive = unfold(group(page, "Cruz"), "Drive")
    drive.get_by_role("textbox").fill("No child goes to the river")
    tap(drive, "Rewrite it")
    tap(page, "Cruz")
    expect(unfold(page, "Formerly")).to_contain_text("Keep things as they were")
    tap(page, "Not answered yet", "Begin Act 2")
    track(page, "Strikes on Consensus: 1 of 3")


def second_act(page):
    framing = unfold(page, "Frame your own")
    framing.get_by_label("The priest").check()
    tap(framing, "Open the Scene")
    turn_to(page, "Ana")
    tap(page, "Avoid or Reduce", "Practice d6", "Extreme · 8", "Trait helps:")
    for name, ability in [("Beto", "Violence d10"), ("Cruz", "Practice d8")]:
        tap(unfold(page, "Cooperate or oppose"), f"{name} helps Ana")
        tap(group(page, name), ability)
    roll(page, 2, 4, 5, 7)
    expect(button(page, "Ana: Legendary Die")).to_contain_text("is worth 6")
    tap(page, "Cruz: Practice d8")
    says(page, "Failure", *(f"{pc} marks 1 Insight on Avoid" for pc in ("Ana", "Beto", "Cruz")))

    turn_to(page, "Beto")
    tap(page, "Eliminate", "Violence d10")
    tap(unfold(page, "Cooperate or oppose"), "Ana opposes")
    tap(group(page, "Ana"), "Consensus d8")
    roll(page, 4, 7)
    tap(page, "Beto: Violence d10 +3")
    says(page, "Tie", "makes 7")
    for way in ("They all succeed", "Nobody succeeds"):
        expect(button(page, way)).to_be_enabled()
    tap(page, "They Try Again", "That is the price", "That is the price")

    tap(group(page, "Beto"), "Practice d8")
    tap(group(page, "Ana"), "Practice d6")
    tap(page.locator(".side").last, "Trait helps:")
    roll(page, 6, 1, 9)
    tap(page, "Ana: Legendary Die")
    says(page, "Partial Success")
    expect(page.get_by_text("A negative Consequence: what does it cost Ana?")).to_be_visible()
    track(page, "Insights on Eliminate: 1 of 2")
    tap(page, "That is the Consequence")

    strike(page.locator("[data-area=sheet]"), "Ritual", 2)
    expect(page.locator("[data-area=sheet] .unable")).to_have_text(["d4 Ritual"])

    turn_to(page, "Cruz")
    tap(page, "Influence", "Consensus d10", "Extreme · 8")
    page.locator(".whom select").select_option(label="The priest")
    roll(page, 9)
    says(page, "Success")
    tap(page, "Decline and leave")
    expect(page.get_by_role("log")).to_contain_text("The priest leaves the Scene")

    turn_to(page, "Ana")
    tap(page, "Ritual d10", "Legendary · 10", "Trait helps:")
    roll(page, 2, 11)
    tap(page, "Legendary Die")
    says(page, "Legendary Success")
    expect(page.get_by_text("A positive Consequence: what else goes right")).to_be_visible()


def ending(page):
    tap(unfold(page, "End the Act"), "On to the Interlude")
    tap(page, "Answered", "Begin the Epilogue")
    for name, archetype in [("Ana", "Mystic"), ("Beto", "Rebel"), ("Cruz", "Leader")]:
        card = group(page, name)
        card.get_by_role("textbox").fill(f"{name} looks at the river.")
        tap(card, "That is the last scene")
        card.get_by_role("combobox").select_option(label=archetype)
        tap(card, "Name the Archetype")
        expect(card.locator(".chip")).to_have_text(archetype)
    tap(page, "Tragedy", "End the legend")
    expect(page.locator(".title-card")).to_contain_text("Tragedy")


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
    expect(page.locator("[data-area=play]")).to_contain_text("Is <b>home</b> a {place}?")
    for _ in range(2):
        tap(page, "Born here", "Next", "Next", "Next", "Finish")
    tap(page, "Everyone is here:", "Make the Bond", "Make the Bond", "Begin Act 1")
    tap(page, "Bad news at the feast", "Yes, Test it", "Next", "Roll")
    says(page, "Ash", "Consensus d10")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_text_typed_just_before_the_roll_is_kept_and_a_reload_resumes_the_choice(served, page):
    sit_at(page, served, Table.quick_start("leyenda", data_dir=served.data_dir))
    tap(page, "Trait helps:")
    page.get_by_label("What Ysolde wants to happen").fill("Offer him my own chair")
    button(page, "Roll").click()
    says(page, "Offer him my own chair")
    settle(page)
    offers = page.locator(".keep").all_text_contents()
    assert len(offers) == 2
    page.reload()
    expect(page.locator("button.keep")).to_have_text(offers)


def test_on_a_phone_roll_starts_in_reach_and_never_floats_under_a_result(served, new_page):
    page = new_page(PHONE)
    sit_at(page, served, Table.quick_start("leyenda", data_dir=served.data_dir))
    expect(button(page, "Roll")).to_be_in_viewport(ratio=1)
    intent = page.get_by_label("What Ysolde wants to happen")
    assert intent.evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    tap(page, "Roll")
    expect(page.locator(".throwing")).to_have_css("position", "static")


def test_a_comment_typed_just_before_the_verdict_is_kept(served, page):
    town = RiverTown(data_dir=served.data_dir)
    town.do("EndAct", anyway=True)
    sit_at(page, served, town.table)
    expect(page.get_by_label("Your words, for the story")).to_be_hidden()
    comment = page.get_by_label("make of this Act")
    for words, name in [("We were afraid", "Comment"), ("We still are", "Answered")]:
        comment.fill(words)
        tap(page, name)
        expect(page.get_by_role("log").get_by_text(words)).to_have_count(1)
        expect(comment).to_have_value("")
