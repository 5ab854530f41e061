"""How much of a phone the story has, and that the next action stays in view beside it."""

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.seats import AddSeat
from tests.rules.leyenda.river_town import RiverTown
from tests.support.browsing import PHONE, button, join, link_to, roll, scrolls, tap
from tests.support.screen import seated

NARROW = {"width": 360, "height": 600}
ON_ITS_SIDE = {"width": 844, "height": 340}
KEYBOARD_UP = {"width": 390, "height": 330}
CONTROLS_AROUND_THE_STORY = """() => [...document.querySelectorAll("button, input, textarea")]
  .filter((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return width && one.contains(onTop) && !one.closest("[role=log]");
  }).length"""


def share_of_the_story(page):
    return page.get_by_role("log").bounding_box()["height"] / page.viewport_size["height"]


def in_view_on_every_phone(page, *names):
    for size in (NARROW, ON_ITS_SIDE, PHONE):
        page.set_viewport_size(size)
        expect(page.locator(".lines > *").last).to_be_in_viewport(ratio=0.9)
        for name in (*names, "Send", "Rules"):
            expect(button(page, name)).to_be_in_viewport(ratio=0.9)
        assert not scrolls(page)


def test_a_move_from_the_first_word_to_its_result(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "Suyin"))
    assert share_of_the_story(page) >= 0.6
    assert page.evaluate(CONTROLS_AROUND_THE_STORY) <= 17

    line = page.get_by_role("textbox", name="Say something")
    line.click()
    page.set_viewport_size(KEYBOARD_UP)
    line.press_sequentially("I sneak past")
    seated(table, "Tam").say("Wait for me")
    line.press_sequentially(" the guards")
    expect(page.locator(".move").first).to_contain_text("Move With Intention")
    expect(page.locator(".move.fits")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("log").get_by_text("Wait for me")).to_be_in_viewport(ratio=1)
    expect(button(page, "Rules")).to_be_hidden()
    expect(line).to_have_value("I sneak past the guards")
    line.blur()
    in_view_on_every_phone(page, "Move With Intention", "All moves")

    tap(page, "Move With Intention")
    in_view_on_every_phone(page, "Roll")
    assert share_of_the_story(page) >= 0.35
    roll(page, 4, 2)
    in_view_on_every_phone(page, "Later")
    expect(page.locator(".call .option").first).to_be_in_viewport(ratio=1)
    assert share_of_the_story(page) >= 0.35


def test_a_test_is_brief_until_it_is_changed(new_page, served):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "Ysolde"))
    in_view_on_every_phone(page, "Roll", "Change")
    expect(page.locator(".using")).to_contain_text("50%")
    expect(button(page, "Ritual")).to_be_hidden()
    assert page.evaluate(CONTROLS_AROUND_THE_STORY) <= 17
    assert share_of_the_story(page) >= 0.35
    tap(page, "Change", "Ritual")
    assert share_of_the_story(page) >= 0.35
    tap(page, "Done")
    expect(page.locator(".using")).to_contain_text("Ritual")
    assert share_of_the_story(join(page, link_to(served, table, "Wren"))) >= 0.5
    tap(page, "Test", "Cancel it")
    seated(table, "Ysolde").do("Cancel it")
    expect(page.locator(".hints")).to_have_count(0)
    assert share_of_the_story(page) >= 0.6


def making_a_hero(data_dir):
    table = Table.empty("elements", data_dir=data_dir)
    table.submit("host", AddSeat())
    return table, table.seats[-2].id


def in_the_interlude(data_dir):
    town = RiverTown(data_dir=data_dir)
    town.do("EndAct", anyway=True)
    return town.table, "Ana"


@pytest.mark.parametrize("moment", [making_a_hero, in_the_interlude])
def test_the_story_keeps_its_room_between_scenes(new_page, served, moment):
    page = join(new_page(PHONE), link_to(served, *moment(served.data_dir)))
    for size in (PHONE, NARROW, ON_ITS_SIDE):
        page.set_viewport_size(size)
        expect(page.locator(".interval")).to_be_in_viewport(ratio=1)
        assert page.locator(".interval").bounding_box()["height"] >= 180
        assert share_of_the_story(page) >= 0.35
        assert not scrolls(page)
