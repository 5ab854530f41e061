"""Every player on their own phone, and the things that go wrong between them."""

import re
import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.hosting.guests.house import MOST_FOR_A_SEAT
from legendry.rules.elements.world.tags import PlaceTag
from legendry.rules.talk import Say
from tests.support.browsing import PHONE, button, join, link_to, more, say, settle, sit_at, tap
from tests.support.guests import Remote
from tests.support.jupyter import until
from tests.support.relay import Relay


@pytest.fixture
def table(served):
    return Table.quick_start("elements", data_dir=served.data_dir)


def rolls(table):
    table.refresh()
    return table.state.thing("campaign").rolls


def test_one_link_seats_everyone_and_replaces_a_lost_one(new_page, served, table):
    host = new_page(permissions=["clipboard-read"])
    sit_at(host, served, table)
    more(host, "Invite")
    expect(host.get_by_role("link", name="Join link")).to_have_count(0)
    tap(host, "Open the door")
    expect(host.get_by_role("img", name="QR code to join")).to_be_visible()
    tap(host.locator(".join-code"), "Copy")
    link = host.evaluate("navigator.clipboard.readText()")
    assert link == host.get_by_role("link", name="Join link").get_attribute("href")
    tam = host.locator(".invitations > *").filter(has_text="Tam")
    tap(tam, "Show the code")

    phone, other = new_page(PHONE), new_page(PHONE)
    phone.goto(link)
    button(phone, "Suyin").click()
    say(phone, "I climb the wall")
    expect(host.get_by_text("Came in by the Join link").locator("..")).to_contain_text("Suyin")

    other.goto(link)
    tap(other, "Tam")
    expect(host.get_by_text("Someone asks for")).to_contain_text("Tam")
    tap(other, "Suyin")
    number = re.search(r"\d{4}", other.get_by_role("status").inner_text())[0]
    other.reload()  # They keep their place.
    expect(host.get_by_text("Someone asks for")).to_contain_text(number)
    expect(other.get_by_role("status")).to_contain_text(number)
    tap(host, "The same person, on a new device")
    expect(other.get_by_role("log")).to_contain_text("I climb the wall")
    say(phone, "This one still works")
    expect(other.get_by_role("log")).to_contain_text("This one still works")

    phone.goto(link)
    button(phone, "Make my own character").click()
    expect(button(phone, "Kiln Keeper")).to_be_visible()
    newcomer = host.locator(".invitations > *").filter(has_text="Player 5")
    expect(newcomer).to_contain_text("Here")
    tap(newcomer, "Revoke")
    expect(phone.get_by_text("This link does not open a table")).to_be_visible()
    expect(newcomer).not_to_contain_text("Here")
    assert "Monsoon" not in phone.locator("body").inner_text()
    for ended in (phone.url, link):
        phone.goto("about:blank")
        phone.goto(ended)
        expect(phone.get_by_text("This link does not open a table")).to_be_visible()


def test_a_teacher_sees_who_is_at_each_table_and_who_is_waited_for(page, served, table):
    other = Table.quick_start("leyenda", data_dir=served.data_dir)
    page.goto(served.link)
    first, second = (page.locator(f".saved-table[data-key='{one.id}']") for one in (table, other))
    with (
        closing(Remote(link_to(served, table, "Borro"))) as borro,
        closing(Remote(link_to(served, other, "Wren"))),
    ):
        expect(first).to_contain_text(re.compile(r"Here:\W*Borro"))
        expect(second).to_contain_text(re.compile(r"Here:\W*Wren"))
        expect(second).to_be_in_viewport()
        borro.do("Meditate", "Wait for Help")
        expect(first).to_contain_text(re.compile(r"Waiting for\W*Borro"))
    expect(first).not_to_contain_text("Here")


def test_two_seats_at_once(new_page, served, table):
    suyin = join(new_page(), link_to(served, table, "Suyin"))
    borro = join(new_page(PHONE), link_to(served, table, "Borro"))
    box = suyin.get_by_role("textbox", name="Say something")
    box.press_sequentially("half a wrd")
    box.press("ArrowLeft")
    box.press("ArrowLeft")
    tap(borro, "Meditate", "Roll")
    expect(suyin.get_by_role("status")).to_contain_text("Meditate")
    suyin.keyboard.type("o")
    expect(box).to_have_value("half a word")

    tap(borro, "Pause")
    screens = [page.get_by_role("alertdialog") for page in (suyin, borro)]
    for screen in screens:
        expect(screen).to_contain_text("No harm to children")
    assert screens[0].inner_html() == screens[1].inner_html()
    tap(suyin, "Carry on")
    expect(screens[1]).to_have_count(0)
    expect(box).to_have_value("half a word")


@pytest.mark.parametrize(
    ("seat", "seconds"),
    [
        ("Suyin", 1),
        pytest.param("host", 3, marks=pytest.mark.slow),
        pytest.param("Suyin", 60, marks=pytest.mark.slow),
        pytest.param("host", 60, marks=pytest.mark.slow),
    ],
)
def test_play_resumes_after_a_cut_socket_with_no_reload(page, served, table, seat, seconds):
    link = f"{served.link}&table={table.id}" if seat == "host" else link_to(served, table, seat)
    with closing(Relay(link)) as relay:
        join(page, relay.link).evaluate("window.sameAsEver = true")
        tap(page, "Stand Fast")
        relay.cut()
        button(page, "Roll").click()
        expect(page.get_by_text("Out of touch")).to_be_visible()
        table.submit("host", PlaceTag(bearer="pc-borro", text="Soaked"))
        time.sleep(seconds)
        relay.cut(False)
        expect(page.get_by_role("status")).to_contain_text("Stand Fast")
        expect(page.get_by_role("log")).to_contain_text("Soaked")
        expect(page.get_by_text("Out of touch")).to_be_hidden()
        assert (rolls(table), page.evaluate("window.sameAsEver")) == (1, True)
        page.goto("about:blank")


@pytest.mark.slow
def test_a_socket_that_died_without_a_word_is_replaced(page, served, table):
    with closing(Relay(link_to(served, table, "Suyin"))) as relay:
        tap(join(page, relay.link), "Stand Fast")
        relay.go_silent()
        tap(page, "Roll")
        expect(page.get_by_role("status")).to_contain_text("Stand Fast")
        assert rolls(table) == 1


@pytest.mark.slow
def test_a_page_that_made_way_rests_until_it_is_tapped(page, served, table):
    link = link_to(served, table, "Suyin")
    join(page, link)
    others = [Remote(link) for _ in range(MOST_FOR_A_SEAT)]
    expect(page.get_by_text("This page is resting")).to_be_visible()
    tap(page, "Stand Fast", "Roll")
    assert rolls(table) == 1
    for other in others:
        other.close()


@pytest.mark.slow
def test_everyone_carries_on_after_a_restart(new_page, serve):
    server = serve()
    table = Table.quick_start("elements", data_dir=server.data_dir)
    host, phone = new_page(), join(new_page(PHONE), link_to(server, table, "Suyin"))
    sit_at(host, server, table)
    phone.evaluate("window.sameAsEver = true")
    tap(phone, "Stand Fast")
    host.get_by_role("textbox", name="Say something").fill("half a word")
    assert "Traceback" not in server.stop()
    button(phone, "Roll").click()
    server.start()
    for page in (phone, host):
        expect(page.get_by_role("status")).to_contain_text("Stand Fast")
    expect(host.get_by_role("textbox", name="Say something")).to_have_value("half a word")
    assert (rolls(table), phone.evaluate("window.sameAsEver")) == (1, True)


@pytest.mark.slow
def test_a_kernel_that_stops_holding_the_lock_is_replaced(new_page, served, table):
    host, phone = new_page(), join(new_page(PHONE), link_to(served, table, "Suyin"))
    sit_at(host, served, table)
    kernel = served.kernel_of(host)
    tap(host, "Stand Fast")
    with closing(sqlite3.connect(table.path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM about")  # So that it waits at its commit.
        button(host, "Roll").click()
        until(table.path.with_name(f"{table.path.name}-journal").exists)
        kernel.suspend()
    say(phone, "Play goes on")
    expect(host.get_by_role("log")).to_contain_text("Play goes on")
    table.submit("host", Say(text="And on"))
    expect(host.get_by_role("log")).to_contain_text("And on")
    settle(host)
    assert served.kernel_of(host) != kernel
    assert rolls(table) == 1, "the host's tap is sent again"


@pytest.mark.slow
def test_twenty_reloads_leave_a_kernel_for_each_of_the_hosts_pages(new_page, serve):
    server = serve(LEGENDRY_CULL_SECONDS="20")
    table = Table.quick_start("elements", data_dir=server.data_dir)
    quiet, *pages = [join(new_page(), f"{server.link}&table={table.id}") for _ in range(3)]
    join(new_page(PHONE), link_to(server, table, "Suyin"))
    first = server.kernel_of(quiet)
    for number in range(20):
        join(pages[number % 2], pages[number % 2].url)
    pages[0].close(run_before_unload=False)
    until(lambda: len(server.kernels()) == 2 + 1)
    assert first.is_running()
    tap(quiet, "Stand Fast", "Roll")
    assert rolls(table) == 1
