"""Every player on their own phone, and the things that go wrong between them."""

import re
import time
from contextlib import closing

import psutil
import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.hosting.ports import lan_addresses
from legendry.rules.elements.world.cast import AddNpc, AddPlace
from legendry.rules.elements.world.plots import HatchPlot, SpendPool
from legendry.rules.elements.world.tags import PlaceTag
from legendry.rules.overrides import Override
from tests.support.browsing import PHONE, button, join, link_to, sit_at, tap
from tests.support.jupyter import until
from tests.support.relay import Relay

SEND = """async ([name, action, args]) => {
  const models = await Promise.all(Object.values(jupyterapp.widgetManager._models));
  const model = models.find((one) => one.get("outbox")?.endsWith(name));
  const answered = new Promise((resolve) => model.once("change:answer", resolve));
  model.send({ id: String(Math.random()), action, args });
  await answered;
  return model.get("answer");
}"""


@pytest.fixture
def table(served):
    return Table.quick_start("elements", data_dir=served.data_dir)


def rolls(table):
    table.refresh()
    return table.state.thing("campaign").rolls


def test_from_invite_to_a_character_made_on_a_phone_and_a_revoked_link(new_page, served, table):
    host = new_page()
    sit_at(host, served, table)
    tap(host, "Invite", "Add a seat")
    link = host.get_by_role("link", name="Seat link: Player 5").get_attribute("href")
    expect(host.get_by_role("img", name="QR code for Suyin")).to_be_visible()
    phone = join(new_page(PHONE), link)
    expect(host.get_by_role("list", name="Who is here")).to_contain_text("Player 5")
    tap(phone, "Kiln Keeper", "Next", "Next", "Next", "Next", "Finish", "Hana is introduced")
    tap(phone, "Stand Fast", "Roll")
    expect(host.get_by_role("list", name="Who is here")).to_contain_text("Waiting for Hana")

    second_tab = join(phone.context.new_page(), link)
    expect(button(second_tab, "Keep this result")).to_be_visible()
    table.refresh()
    assert len(table.game.characters(table.state)) == 5

    tap(host.locator(".invitations > *").filter(has_text="Hana"), "Revoke")
    expect(phone.get_by_text("This link does not open a table")).to_be_visible()
    assert "Monsoon" not in phone.locator("body").inner_text()
    assert second_tab.reload().status == 403


def test_two_seats_at_once(new_page, served, table):
    suyin = join(new_page(), link_to(served, table, "Suyin"))
    borro = join(new_page(PHONE), link_to(served, table, "Borro"))
    box = suyin.get_by_label("Table notes")
    suyin.clock.install()
    suyin.clock.pause_at(time.time() + 5)  # She does not stop typing long enough for it to save.
    box.press_sequentially("half a wrd")
    box.press("ArrowLeft")
    box.press("ArrowLeft")
    tap(borro, "Meditate", "Wait for Help")
    table.submit("host", PlaceTag(bearer="pc-borro", text="Soaked"))
    table.write_note("Borro", "table", "Borro's note")
    expect(suyin.get_by_role("log")).to_contain_text("about to be Tagged")
    suyin.keyboard.type("o")
    expect(box).to_have_value("half a word")
    suyin.clock.resume()
    box.blur()
    expect(suyin.get_by_text("Someone else changed these notes")).to_be_visible()
    tap(suyin, "Keep both")
    expect(box).to_have_value("Borro's note\n\nhalf a word")

    tap(borro, "Story")
    tap(borro, "The table is waiting for you")
    expect(button(suyin, "Spend Fortune")).to_have_count(0)
    table.submit("host", PlaceTag(bearer="npc-lu", text="Cross"))
    tap(borro, "Spend Fortune")
    expect(suyin.locator("[data-area=scene]")).to_contain_text("Cross")
    expect(suyin.get_by_role("log")).to_contain_text("Borro spends Fortune")
    tap(suyin, "Lend a hand", "Roll")
    expect(borro.get_by_role("status")).to_contain_text("Suyin, for Borro")

    tap(borro, "Pause")
    screens = [page.get_by_role("alertdialog") for page in (suyin, borro)]
    for screen in screens:
        expect(screen).to_contain_text("No harm to children")
    assert screens[0].inner_html() == screens[1].inner_html()
    tap(suyin, "Carry on")
    expect(screens[1]).to_have_count(0)


@pytest.mark.parametrize("seat", ["Suyin", "display"])
def test_no_secret_and_no_other_seats_power_reaches_a_seat(page, served, table, seat):
    heard = []
    page.on(
        "websocket",
        lambda socket: socket.on("framereceived", lambda frame: heard.append(str(frame))),
    )
    heard.append(page.goto(link_to(served, table, seat)).text())
    expect(button(page, "Pause")).to_be_enabled()
    table.write_note("host", "secret", "MARKER")
    spy = table.submit("host", AddNpc(name="MARKER", about="MARKER", hidden=True)).events[0].npc.id
    for command in [
        AddPlace(name="MARKER", hidden=True),
        PlaceTag(bearer=spy, text="MARKER"),
        HatchPlot(name="MARKER", notes="MARKER"),
        Override(thing="npc-captain", field="notes", value="MARKER"),
        Override(thing="campaign", field="chi", value=1),
        SpendPool(plot="plot-auction", note="MARKER"),
    ]:
        table.submit("host", command)
    expect(page.get_by_role("log")).to_contain_text("The MC spends 1 Chi")

    newest = table.history.newest
    for forged in [
        ["Sheet", "Override", {"thing": "pc-suyin", "field": "chi", "value": 9}],
        ["Sheet", "GainChi", {"character": "pc-borro"}],
        ["Sheet", "Reveal", {"thing": spy}],
        ["Sheet", "Undo", {"entry": newest}],
        ["Sheet", "AddSeat", {}],
        ["Notes", "save_note", {"pad": "secret", "text": "x", "revision": 1}],
        ["Notes", "settle_clash", {"pad": "secret", "text": "x", "revision": 1, "keep_both": True}],
        ["PlayScreen", "download_save", {}],
        ["PlayScreen", "revoke", {"seat": "display"}],
    ]:
        assert not page.evaluate(SEND, forged)["done"], forged
    for tab in ("gm", "invite"):
        page.evaluate(SEND, ["PlayScreen", "show_tab", {"tab": tab}])
    table.refresh()
    assert table.history.newest == newest
    everything = "".join(heard) + page.content()
    assert "The MC spends" in "".join(heard)
    assert not re.search("MARKER|Engineer Dao|sells the rain|Seat link", everything)


def test_a_seats_key_opens_no_other_table_and_not_the_first_screen(page, served, table):
    link = link_to(served, table, "Suyin")
    other = Table.quick_start("elements", data_dir=served.data_dir)
    join(page, link)
    for elsewhere in (link.replace(table.id, other.id), link.replace(f"table={table.id}&", "")):
        assert page.goto(elsewhere).status == 403


@pytest.mark.parametrize("seconds", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_play_resumes_after_a_cut_socket_and_after_a_dead_kernel(new_page, served, table, seconds):
    page = new_page(PHONE)
    link = link_to(served, table, "Suyin")
    with closing(Relay(link)) as relay:
        join(page, relay.link)
        tap(page, "Stand Fast")
        relay.cut()
        button(page, "Roll").click()
        expect(page.get_by_text("Out of touch")).to_be_visible()
        table.submit("host", PlaceTag(bearer="pc-suyin", text="Soaked"))
        time.sleep(seconds)
        relay.cut(False)
        expect(page.get_by_role("status")).to_contain_text("Stand Fast")
        expect(page.get_by_text("Out of touch")).to_be_hidden()
        assert rolls(table) == 1

        kernel = served.kernel_of(page)
        kernel.suspend()
        with page.expect_navigation():
            button(page, "Spend Fortune").click()
            kernel.kill()
        tap(page, "Story")
        expect(page.get_by_role("log").get_by_text("spends Fortune")).to_have_count(1)
        page.goto("about:blank")


def test_kernels_are_capped(page, serve):
    server = serve(LEGENDRY_MOST_PAGES="2")
    statuses = [page.request.get(server.link).status for _ in range(3)]
    assert statuses == [200, 200, 503]
    assert len(server.kernels()) <= 3  # One is spare.


def test_lan_listens_beyond_loopback_and_says_that_it_is_plain_http(page, serve):
    server = serve("--lan")
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {one.laddr.ip for one in sockets if one.status == "LISTEN"} == {"0.0.0.0"}
    sit_at(page, server, Table.quick_start("elements", data_dir=server.data_dir))
    tap(page, "Invite")
    link = page.get_by_role("link", name="Seat link: Tam").get_attribute("href")
    addresses = lan_addresses()
    assert link.startswith(f"http://{addresses[0] if addresses else '127.0.0.1'}:")
    assert ("plain HTTP" if addresses else "on no network") in server.stop()


@pytest.mark.slow
def test_six_seats_and_twenty_reloads_leave_a_kernel_for_each_open_page(new_page, serve):
    server = serve(LEGENDRY_CULL_SECONDS="20")
    table = Table.quick_start("elements", data_dir=server.data_dir)
    names = ["Suyin", "Borro", "Auntie Oshi", "Tam", "MC", "display"]
    quiet, *pages = [join(new_page(PHONE), link_to(server, table, name)) for name in names]
    first = server.kernel_of(quiet)
    for number in range(20):
        join(pages[number % 5], pages[number % 5].url)
    for page in pages[:2]:
        page.close(run_before_unload=False)
    until(lambda: len(server.kernels()) == 4 + 1)
    assert first.is_running()
    tap(quiet, "Stand Fast", "Roll")
    assert rolls(table) == 1
