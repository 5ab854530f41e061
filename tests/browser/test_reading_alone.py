"""A story that Legendry runs, on a phone."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from legendry import Table
from tests.support.browsing import PHONE, sit_at, tap
from tests.support.ferry import FERRY


def test_a_long_opening_is_read_from_its_start_and_typed_words_are_kept(served, new_page):
    table = Table.play_alone("elements", story=FERRY, data_dir=served.data_dir)
    page = new_page(PHONE)
    sit_at(page, served, table)
    log = page.get_by_role("log")
    expect(log.get_by_role("heading", name="The jetty")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Read on")).to_be_visible()
    assert log.bounding_box()["height"] >= 0.35 * PHONE["height"]
    assert [one["id"] for one in Axe().run(page).response["violations"]] == []

    line = page.get_by_role("textbox", name="Say something")
    tap(page, "Something else…")
    line.fill("I whistle")
    tap(page, "Back to the choices", "Wait for the moon")
    expect(log.get_by_text("shows you the channel")).to_be_in_viewport()
    tap(page, "My sister", "Something else…")
    expect(line).to_have_value("I whistle")
