"""What televisions, older Firefox and an iPhone lack, or refuse, acted out in Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.elements.world.tags import PlaceTag
from legendry.rules.talk import Say
from tests.support.browsing import DESKTOP, PHONE, join, link_to, say, tap

LACKS = {
    "television": r"cq[wh]|dvh|@container|:has\(|:is\(|:where\(|\binset\b(?=:)",
    "firefox 115": r":has\(",
}
STYLES = """() => [...document.querySelectorAll("style")].map((one) => one.textContent)
  .find((text) => text.includes(".legendry "))"""
LOOKS = """() => [...document.querySelectorAll(".legendry main, .legendry main *")].map((one) => {
  const { x, y, width, height } = one.getBoundingClientRect();
  const { fontSize, backgroundColor, visibility } = getComputedStyle(one);
  const box = [x, y, width, height].map(Math.round);
  return [one.getAttribute("class"), box, Math.round(parseFloat(fontSize)), backgroundColor, visibility];
})"""  # noqa: E501

AS_ON_AN_IPHONE = """
  delete Navigator.prototype.vibrate;
  self.chimes = 0;
  const inATap = () => ["click", "keydown"].includes(window.event?.type);
  self.AudioContext = class extends AudioContext {
    allowed = inATap();
    constructor() { super(); self.audio = this; }
    get state() { return this.allowed ? "running" : "suspended"; }
    async resume() { this.allowed ||= inATap(); }
    createOscillator() { self.chimes += this.allowed; return super.createOscillator(); }
  };
"""


@pytest.mark.parametrize(
    ("browser_name", "seat", "viewport", "taps"),
    [
        ("television", "display", DESKTOP, []),
        ("firefox 115", "Tam", PHONE, ["Stand Fast", "Cast", "Suyin"]),
    ],
)
def test_a_browser_that_lacks_newer_css_draws_the_same_page_without_it(
    new_page, served, browser_name, seat, viewport, taps
):
    table, lacks = Table.quick_start("elements", data_dir=served.data_dir), LACKS[browser_name]
    new, old = new_page(viewport), new_page(viewport)
    old.add_init_script(f"CSS.supports = (what) => !new RegExp({json.dumps(lacks)}).test(what)")
    for page in (new, old):
        join(page, link_to(served, table, seat))
    assert re.findall(lacks, old.wait_for_function(STYLES).json_value()) == []
    expect(old.locator("link[rel=stylesheet]")).to_have_attribute("media", "not all")

    tap(join(new_page(), link_to(served, table, "Borro")), "Meditate", "Roll")
    table.submit("host", Say(text="The river goes quiet"))
    for page in (new, old):
        expect(page.get_by_text("The river goes quiet").first).to_be_visible()
    assert old.evaluate(LOOKS) == new.evaluate(LOOKS)
    for name in taps:
        for page in (new, old):
            tap(page, name)
        assert old.evaluate(LOOKS) == new.evaluate(LOOKS), name


def test_an_iphone_chimes_for_its_call_also_after_it_has_slept(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    iphone = new_page(PHONE)
    iphone.add_init_script(AS_ON_AN_IPHONE)
    say(join(iphone, link_to(served, table, "Tam")), "I wait")
    iphone.evaluate("audio.allowed = false")  # As when its screen has been dark.
    say(iphone, "I am back")
    table.submit("host", PlaceTag(bearer="pc-tam", text="Soaked"))
    iphone.wait_for_function("() => chimes === 1")
