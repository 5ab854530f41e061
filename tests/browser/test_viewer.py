"""A portrait on a phone: dragging its crop, and opening it full size."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.world.appearance import SetAppearance
from tests.support.browsing import PHONE, button, join, link_to, settle, tap


def test_a_portrait_is_cropped_by_dragging_and_opens_whole(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    Image.new("RGB", (300, 900), "teal").save(file := BytesIO(), "PNG")
    table.submit("host", SetAppearance(thing="pc-tam", picture=table.add_picture(file.getvalue())))
    page = join(new_page(PHONE), link_to(served, table, "Tam"))
    tap(page, "Sheet", "Change the look")
    opener, viewer = button(page, "See the picture: Tam"), page.get_by_role("dialog")
    expect(page.locator(".cropping img")).to_have_js_property("naturalWidth", 300)

    frame = page.locator(".cropping .frame").bounding_box()
    page.mouse.move(frame["x"] + 70, frame["y"] + 100)
    page.mouse.down()
    page.mouse.move(frame["x"] + 90, frame["y"] + 100 - frame["height"] / 2, steps=3)
    page.mouse.up()
    settle(page)
    expect(opener.locator("img")).to_have_css("object-position", "50% 25%")

    for leave in (
        lambda: page.keyboard.press("Escape"),
        page.go_back,
        lambda: page.mouse.click(10, 300),
        lambda: page.keyboard.press("Enter"),
    ):
        opener.press("Enter")
        expect(viewer).to_have_accessible_name("See the picture: Tam")
        leave()
        expect(viewer).to_have_count(0)
        expect(opener).to_be_focused()
    expect(page.locator(".cropping")).to_be_visible()

    opener.click()
    picture = viewer.locator("img")
    assert 660 <= picture.bounding_box()["height"] <= PHONE["height"]
    picture.click()
    assert picture.bounding_box()["height"] > 2 * PHONE["height"]
    table.submit("host", SetAppearance(thing="pc-tam", picture=""))
    expect(viewer).to_have_count(0)
