"""The chronicle on the dashboard, its downloads, and sheets as Chromium prints them."""

import re

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.chronicle import character_sheets
from legendry.rules.overrides import Override
from legendry.rules.registry import GAMES
from tests.support.browsing import PHONE, downloaded, more, settle, sit_at, tap

DRAWN = re.compile("data:image/svg")


def text_of(page, name):
    return downloaded(page, name).read_text("utf-8")


def test_the_host_reads_it_and_takes_it_away(page, served):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    table.write_note("host", "secret", "The well is poisoned")
    sit_at(page, served, table)
    tap(page, "Roll", "Director")
    more(page, "Read the chronicle")
    story = page.locator(".chronicle")
    expect(story).to_contain_text("The spotlight")
    assert "poisoned" not in story.inner_text() + text_of(page, "As Markdown")

    page.get_by_label("Include secrets").check()
    settle(page)
    expect(story).to_contain_text("The well is poisoned")
    assert "The well is poisoned" in text_of(page, "As a web page")
    assert text_of(page, "Character sheets").count('class="sheet"') == 3

    page.evaluate("""new MutationObserver(() => {
      document.querySelector("iframe").contentWindow.print = () => (document.title = "Printed");
    }).observe(document.body, { childList: true })""")
    tap(page, "Print")
    expect(page).to_have_title("Printed")
    expect(page.frame_locator("iframe").locator(".chronicle")).to_contain_text("The spotlight")
    cover = page.frame_locator("iframe").locator(".cover .picture")
    expect(cover).to_have_css("background-image", DRAWN)


@pytest.mark.parametrize("game", GAMES)
def test_each_sheet_prints_on_one_page_and_fits_a_phone_even_when_crowded(new_page, game):
    page = new_page(PHONE)
    table = Table.quick_start(game)
    cast = table.game.characters(table.state)
    field = {"elements": "gear", "leyenda": "origin"}[game]
    table.submit("host", Override(thing=cast[0].id, field=field, value="a long rope, " * 200))
    for blank, sheets in ((True, 1), (False, len(cast))):
        page.set_content("".join(character_sheets(table, blank=blank)))
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets
    expect(page.locator(".picture").first).to_have_css("background-image", DRAWN)
