"""The guide and a rule's first explanation leave each screen its room."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from legendry import Table
from tests.rules.elements.situations import rolled
from tests.support.browsing import DESKTOP, PHONE, button, join, link_to, sit_at, tap

SECTIONS = ("Read aloud", "Ask", "If they get stuck", "Where next")
IN_SIGHT = """(within) => [...document.querySelectorAll(
  `${within} :is(button, a, input, select, textarea, [role=slider])`
)].filter((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return width && control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""
SCROLLS = """() => [document.documentElement, document.querySelector(".table")].some(
  (part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth)"""
HEROES = ("pc-ysolde", "pc-tam", "pc-wren")
THREE_OPEN_ROLLS = {
    "elements": [
        rolled("move-with-intention", 4, 4, character=hero)
        for hero in ("pc-suyin", "pc-borro", "pc-oshi")
    ],
    "leyenda": [
        *(("ShapeTest", {"character": hero, "trait": True}) for hero in HEROES),
        *(("JudgeTest", {"character": hero, "difficulty": 6}) for hero in HEROES),
        *(("RollTest", {"character": hero, "dice": (2, 8)}) for hero in HEROES),
    ],
}


def play(table, orders):
    for name, fields in orders:
        command = table.game.commands[name].model_validate(fields)
        table.submit_all("host", [command], and_foregone=True)


@pytest.mark.parametrize("game", THREE_OPEN_ROLLS)
def test_the_running_screen_keeps_its_limits_with_the_guide_and_three_rolls(game, served, new_page):
    table, page = Table.quick_start(game, data_dir=served.data_dir), new_page(DESKTOP)
    sit_at(page, served, table)
    tap(page, str(table.game.cover.gm))
    play(table, THREE_OPEN_ROLLS[game])
    expect(page.locator(".rolled .wait")).to_have_count(3)
    for section in SECTIONS:
        tap(page, section)
        assert page.evaluate(IN_SIGHT, ".legendry") <= 40, section
        assert not page.evaluate(SCROLLS)
    assert not Axe().run(page, ".middle").response["violations"]
    if game == "elements":
        play(table, [rolled("stand-fast", 1, 1, character="pc-tam")])
        expect(page.locator(".call")).to_be_visible()
        assert page.evaluate(IN_SIGHT, ".legendry") <= 40


def test_the_evening_can_be_run_from_a_phone(served, new_page):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "MC"))
    for way in ("To the water garden", "To the roofs", "Ending: To the capital", "End the session"):
        expect(button(page, "Put it in the story")).to_be_in_viewport(ratio=1)
        tap(page, "Put it in the story", "Where next")
        assert not page.evaluate(SCROLLS)
        assert page.get_by_role("log").bounding_box()["height"] >= 100
        tap(page, way)
    expect(page.get_by_text("Where session 1 left things")).to_be_visible()


def test_a_first_explanation_is_in_view_with_all_of_a_phones_choices_and_only_once(
    served, new_page
):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "Suyin"))
    play(table, THREE_OPEN_ROLLS["elements"][1:] + THREE_OPEN_ROLLS["elements"][:1])
    play(table, [rolled("stand-fast", 1, 1, character="pc-tam")])
    expect(page.locator(".rolled")).to_have_count(4)
    expect(page.locator(".first-time")).to_have_count(3)
    expect(page.locator(".first-time").last).to_be_in_viewport(ratio=1)
    assert page.evaluate(IN_SIGHT, ".call") == page.locator(".call button").count() > 4
    assert not page.evaluate(SCROLLS)
    page.reload()
    expect(button(page, "Pause")).to_be_enabled()
    play(table, [rolled("stand-fast", 1, 1, character="pc-tam")])
    expect(page.locator(".rolled")).to_have_count(5)
    expect(page.locator(".first-time")).to_have_count(0)
