"""Typing in the workshop, on a real page."""

import pytest
from playwright.sync_api import expect

from legendry.rules.workshop.edits import Write
from legendry.rules.workshop.manuscript import manuscript_of
from legendry.table.drafts import new_draft
from tests.support.browsing import button, sit_at, tap


@pytest.mark.slow
def test_typing_keeps_its_place_through_saves_other_edits_and_a_reload(served, page):
    table = new_draft("elements", served.data_dir)
    sit_at(page, served, table)
    keys, name = page.keyboard, page.get_by_role("textbox", name="Name", exact=True)
    read = page.get_by_role("textbox", name="Read aloud")
    tap(page, "Write the first scene")
    expect(name).to_be_focused()
    keys.type("The ")
    expect(page.locator(".entry-name")).to_have_text("The")
    keys.type("ford\nCold water.")
    expect(page.get_by_text("That is enough to play.")).to_be_visible()

    keys.press("Home")
    keys.type("Dark, ")
    [adventure] = manuscript_of(table.state).adventures
    table.submit("host", Write(at=(*adventure, "name"), value="From another tab"))
    expect(page.get_by_role("heading", level=1)).to_have_text("From another tab")
    keys.type("deep. ")
    page.reload()
    expect(name).to_have_value("The ford")
    expect(read).to_have_value("Dark, deep. Cold water.")

    button(page, "Add a way on").press("Enter")
    expect(page.get_by_role("searchbox")).to_be_focused()
    keys.type("The mill\n")
    expect(page.locator(".entry-name")).to_have_text(["The ford", "The mill"])
    expect(button(page, "Add a way on")).to_be_focused()
    table.refresh()
    [passage] = manuscript_of(table.state).pack["adventures"][0]["scenes"][0]["read"]
    assert passage["read"] == "Dark, deep. Cold water."
