"""What is typed in a card of Legend of the Elements, when another of its controls is pressed."""

import pytest
from playwright.sync_api import expect

from legendry import Table
from tests.support.browsing import PHONE, join, link_to, roll, settle, tap, unfold
from tests.support.screen import seated


@pytest.fixture
def table(served):
    return Table.quick_start("elements", data_dir=served.data_dir)


TAP_TWICE = """async (name) => {
  const began = performance.now();
  for (const tap of [0, 1]) {
    const buttons = [...document.querySelectorAll(".call button")];
    const button = buttons.find((one) => one.textContent === name);
    const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
    button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
    button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: began + 200 * tap }));
    while (document.querySelector("[data-busy]")) await new Promise(requestAnimationFrame);
  }
}"""


def test_a_typed_name_or_a_face_counts_whichever_was_touched_last(new_page, served, table):
    suyin = join(new_page(PHONE), link_to(served, table, "Suyin"))
    for name_last, against in (
        (True, "a thug"),
        (False, "Noodle-seller Lu"),
        (False, "Noodle-seller Lu"),
    ):
        tap(suyin, "Commit Open Violence")
        box = unfold(suyin.locator(".call"), "Options").get_by_label("Against someone new")
        box.fill("A thu")
        suyin.locator(".call").get_by_label("Noodle-seller Lu").click()
        settle(suyin)
        expect(box).to_have_value("A thu")
        expect(suyin.locator(".call").get_by_label("Noodle-seller Lu")).to_be_checked()
        if name_last:
            box.fill("A thug")
        tap(suyin, "Roll")
        expect(suyin.get_by_role("status")).to_contain_text(f"against {against}")
        if suyin.locator(".call").count():
            tap(suyin, "Later")


def test_narration_on_a_miss_goes_with_a_suggestion_and_with_a_tag(new_page, served, table):
    mc = join(new_page(), link_to(served, table, "MC"))
    players = [join(new_page(PHONE), link_to(served, table, name)) for name in ("Tam", "Borro")]
    box = mc.locator(".call").get_by_role("textbox", name="Or tell it in your own words")
    tap(players[0], "Stand Fast")
    roll(players[0], 1, 1)
    box.fill("The awning tears.")
    tap(players[1], "Stand Fast")
    roll(players[1], 3, 3)
    tap(mc, "Other ideas")
    mc.locator(".suggested").first.click()
    expect(mc.locator(".call")).to_contain_text("Offer Borro")
    expect(box).to_have_value("")
    box.fill("The ox leans on you.")
    tap(mc, "Make it a Tag")
    mc.get_by_label("Tag", exact=True).fill("Squashed")
    tap(mc, "Place the Tag")
    for words in ("The awning tears.", "The ox leans on you."):
        expect(players[0].get_by_role("log")).to_contain_text(words)
    expect(players[1].locator(".dock")).to_contain_text("Squashed")


def test_a_double_tap_on_a_phone_answers_one_card(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    for hero in ("Tam", "Borro"):
        seated(table, hero).do("Meditate").roll(1, 1)
    mc = join(new_page(PHONE, has_touch=True), link_to(served, table, "MC"))
    mc.evaluate(TAP_TWICE, "Done, we said it aloud")
    expect(mc.locator(".call")).to_contain_text("Borro missed")
    table.refresh()
    assert len(list(table.game.decisions(table.view()))) == 1
