"""A short journey in Firefox and WebKit, and what an older phone lacks."""

import pytest

from legendry import Table
from legendry.table.door import Door
from legendry.table.lobby import Lobby
from tests.support.other_browsers import ENTER

ART_IS_SHOWN = """() => {
  const pictures = [...document.images].filter((one) => one.getClientRects().length);
  return pictures.some((one) => one.naturalWidth) && pictures.every((one) => !one.complete || one.naturalWidth);
}"""  # noqa: E501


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
