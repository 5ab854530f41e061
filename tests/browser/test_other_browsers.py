"""A short journey in Firefox and WebKit, and what an older phone lacks."""

import re

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.table.access.door import Door
from legendry.table.access.lobby import Lobby
from legendry.ui.carriers.assets import script, styles
from tests.reference.scoring import served as hosted
from tests.support.browsing import PHONE, join, link_to, more, say, tap
from tests.support.other_browsers import ENTER
from tests.support.static_site import build_with_play

ART_IS_SHOWN = """() => {
  const pictures = [...document.images].filter((one) => one.getClientRects().length);
  return pictures.some((one) => one.naturalWidth) && pictures.every((one) => !one.complete || one.naturalWidth);
}"""  # noqa: E501

LATER_THAN_IOS_16 = (
    "AbortSignal.any",
    "Array.fromAsync",
    "Element.prototype.checkVisibility",
    "HTMLElement.prototype.showPopover",
    "Map.groupBy",
    "Navigator.prototype.wakeLock",
    "Object.groupBy",
    "Promise.withResolvers",
    "RegExp.escape",
    "Set.prototype.difference",
    "Set.prototype.intersection",
    "Set.prototype.union",
    "String.prototype.toWellFormed",
    "URL.canParse",
    "URL.parse",
    "URLSearchParams.prototype.size",
    "window.CompressionStream",
    "window.OffscreenCanvas",
    "window.requestIdleCallback",
)
ITERATOR_HELPERS = "map filter find some every flatMap forEach reduce take drop toArray"


def test_a_guest_needs_nothing_that_ios_16_lacks(new_page, served):
    later_css = (
        r"light-dark\(|color-mix\(|(?:rgb|hsl|lch)\(from |&"
        r"|@scope|@property|:dir\(|\dr?lh\b|\(width ?[<>]"
    )
    assert re.findall(later_css, styles()) == []
    assert re.findall(r"\(\?<[=!]|static \{", script("guest.js")) == []

    page, errors = new_page(PHONE), []
    lacking = [*LATER_THAN_IOS_16, *(f"Iterator.prototype.{x}" for x in ITERATOR_HELPERS.split())]
    # Only the page's own code is to go without them, and the driver has a world of its own.
    page.add_init_script(";".join(f"delete {name}" for name in lacking))
    page.on("pageerror", errors.append)
    join(page, link_to(served, Table.quick_start("elements", data_dir=served.data_dir), "Suyin"))
    say(page, "An old phone")
    tap(page, "Stand Fast", "Roll", "Sheet", "Cast", "Rules")
    more(page, "Notes")
    tap(page, "Story", "Pause", "Carry on")
    expect(page.get_by_role("status")).to_contain_text("Stand Fast")
    assert errors == []


@pytest.mark.slow
def test_a_guest_joins_speaks_and_rolls_and_a_host_plays(other_browser, served, tmp_path):
    tab, table = other_browser, Table.quick_start("elements", data_dir=served.data_dir)
    door = Door(Lobby(served.data_dir), table)
    door.open()
    tab.goto(f"{served.origin}/?table={table.id}&key={door.key}")
    tab.click("button", "Suyin")
    tab.type("Say something", f"I climb the wall{ENTER}")
    tab.wait_for_text("I climb the wall", "[role=log]")
    tab.tap("Stand Fast", "Roll")
    tab.wait_for_text("Stand Fast", "[role=status]")
    tab.wait_for(ART_IS_SHOWN)
    (tmp_path / "guest.png").write_bytes(tab.screenshot())
    assert tab.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    table.refresh()
    assert table.state.thing("campaign").rolls == 1

    tab.goto(served.link)
    tab.tap("Play Leyenda", "Roll")
    tab.wait_for("() => !!document.querySelector('[role=status] [role=img]')")
    (tmp_path / "host.png").write_bytes(tab.screenshot())
    tab.goto("about:blank")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with hosted(build_with_play(tmp_path_factory.mktemp("www") / "site")) as top:
        yield top


@pytest.mark.slow
def test_a_table_is_played_from_the_site_and_is_there_next_time(other_browser, site, tmp_path):
    tab = other_browser
    tab.goto(f"{site}play/?play=elements")
    tab.type("Say something", f"I climb the wall{ENTER}")
    tab.wait_for_text("I climb the wall", "[role=log]")
    tab.tap("Stand Fast", "Roll")
    tab.wait_for_text("Stand Fast", "[role=status]")
    tab.goto(f"{site}play/")
    tab.tap("The Stolen Monsoon")
    tab.wait_for_text("I climb the wall", "[role=log]")
    tab.wait_for(ART_IS_SHOWN)
    (tmp_path / "site.png").write_bytes(tab.screenshot())
    assert "Stand Fast" in tab.evaluate("() => document.querySelector('[role=status]').innerText")
