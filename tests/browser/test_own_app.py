"""Apps made of the public widgets, served by plain Voilà as the API reference says."""

import pytest
from playwright.sync_api import expect

from tests.support.api_examples import examples_in, voila
from tests.support.browsing import PHONE, tap

PASSED_ROUND = """
from ipywidgets import Button, VBox
from legendry import ChorusPrompts, Table

table = Table.quick_start("leyenda")
line, hand_on = ChorusPrompts(table, seat="Ysolde"), Button(description="Let Tam open it")
hand_on.on_click(lambda button: setattr(line, "seat", "Tam"))
VBox([hand_on, line])
"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    apps = {"app": examples_in("A Voilà app of your own")[0], "passed-round": PASSED_ROUND}
    apps["given"] = examples_in("Dashboard")[0]
    apps["whole"] = "from legendry import Dashboard\nDashboard()"
    with voila(tmp_path_factory.mktemp("apps"), apps) as address:
        yield address


def test_the_references_app_rolls_and_fits_a_phone(new_page, address):
    page = new_page(PHONE)
    page.goto(address("app"))
    roller, sheet = (page.locator(".legendry-view").nth(place) for place in range(2))
    expect(roller).to_be_visible(timeout=60_000)
    tap(roller, "Borro", "Stand Fast", "Roll")
    expect(roller.get_by_role("status")).to_contain_text("Stand Fast")
    expect(sheet).to_contain_text("Kiln Keeper")
    boxes = [view.bounding_box() for view in (roller, sheet)]
    assert all(box["x"] + box["width"] <= PHONE["width"] for box in boxes)


def test_a_new_seat_is_not_shown_the_whisper_that_the_old_one_was_typing(new_page, address):
    page = new_page(PHONE)
    page.goto(address("passed-round"))
    expect(page.get_by_label("Say something")).to_be_visible(timeout=60_000)
    tap(page, "Speaking as", "Whisper")
    page.get_by_placeholder("Whisper to").fill("I mean to betray Tam")
    tap(page, "Let Tam open it")
    expect(page.get_by_placeholder("What will Tam say")).to_have_value("")
    boxes = page.locator("textarea, input").evaluate_all("(all) => all.map((one) => one.value)")
    assert "betray" not in " ".join([*boxes, page.inner_text("body")])


@pytest.mark.parametrize(("app", "button"), [("given", "Story"), ("whole", "Play Legend of the")])
def test_a_dashboard_is_in_sight(new_page, address, app, button):
    page = new_page()
    page.goto(address(app))
    expect(page.get_by_role("button", name=button).first).to_be_in_viewport(timeout=60_000)
