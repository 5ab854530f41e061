"""On a phone, what a person needs next is in sight without scrolling."""

import pytest
from playwright.sync_api import expect

from legendry import Table
from tests.support.browsing import PHONE, button, join, link_to, marked, settle, tap, unfold


def test_a_packs_mistakes_and_the_next_button_are_in_sight(new_page, served):
    table = Table.empty("elements", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "MC"))
    pack = {"name": "bad.yaml", "mimeType": "text/yaml", "buffer": b"playbooks: [{nmae: Tinker}]"}
    unfold(page, "Packs").get_by_label("Load a pack").set_input_files(pack)
    expect(page.get_by_text("Mend these in the file")).to_be_in_viewport(ratio=1)
    expect(page.locator(".prompt li").first).to_be_in_viewport(ratio=0.9)
    tap(page, "Kite Courier")
    for _step in range(4):
        expect(button(page, "Next")).to_be_in_viewport(ratio=1)
        tap(page, "Next")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seat"), [("elements", "MC"), ("leyenda", "Director")])
def test_the_guide_shows_each_cue_whole(new_page, served, game, seat):
    table = Table.quick_start(game, data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, seat))
    for section in ("Read aloud", "Ask", "If they get stuck", "Where next"):
        tap(page.locator(".guiding"), section)
        for _cue in range(4):
            hidden = page.locator(".advises").evaluate("e => e.scrollHeight - e.clientHeight")
            assert hidden <= 1, page.locator(".advises").inner_text()
            if button(page.locator(".guiding"), "Others").count():
                tap(page.locator(".guiding"), "Others")


@pytest.mark.slow
def test_the_chorus_lesson_leaves_the_tabs_uncovered(new_page, served):
    page = new_page(PHONE)
    page.goto(f"{served.link}&learn=leyenda&lesson=the-chorus")
    for _step in range(3):
        marked(page).click()
        settle(page)
        line, tabs = (page.locator(one).bounding_box() for one in (".line", ".top .tabs"))
        assert line["y"] + line["height"] <= tabs["y"] + 1
