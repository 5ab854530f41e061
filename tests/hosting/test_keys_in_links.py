"""Keys travel in the fragment, so that no proxy's log holds one."""

from contextlib import closing
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from legendry import Table
from legendry.table.access.keys import Keyring
from legendry.table.access.lobby import Lobby
from tests.support.browsing import PHONE, button, join, link_to, more, say, tap
from tests.support.logging_proxy import LoggingProxy
from tests.support.serving import get, key_in

OWN_PICTURE = "() => document.querySelector('img[src^=blob]')?.naturalWidth"


@pytest.fixture
def table(served):
    with closing(Table.quick_start("elements", data_dir=served.data_dir)) as table:
        yield table


def add_a_picture(page):
    Image.new("RGB", (40, 40), "teal").save(file := BytesIO(), "PNG")
    picture = {"name": "me.png", "mimeType": "image/png", "buffer": file.getvalue()}
    tap(page, "Sheet")
    page.get_by_label("Add a picture").set_input_files(picture)
    page.wait_for_function(OWN_PICTURE)


def test_no_key_reaches_a_proxys_log_in_an_evening(served, table, new_page):
    host, phone, stage = new_page(), new_page(PHONE), new_page()
    with closing(LoggingProxy(served.link)) as proxy:
        host.goto(proxy.link)
        host.locator(f"[data-key='{table.id}'] [data-action=carry_on]").click()
        more(host, "Invite")
        tap(host, "Open the door")
        phone.goto(host.get_by_role("link", name="Join link").get_attribute("href"))
        join(stage, host.get_by_role("link", name="Seat link: Shared").get_attribute("href"))
        button(phone, "Suyin").click()
        say(phone, "I climb the wall")
        add_a_picture(phone)
        tap(host, "Story")
        for page in (host, phone, stage):
            page.reload()
            page.wait_for_function(OWN_PICTURE)
        say(host, "It holds")
        expect(stage.locator(".said")).to_contain_text("It holds")

        for asked in ("POST /host?table=", "GET /socket?table=", "GET /picture/"):
            assert asked in proxy.log
        keys = [key for _access, key in Keyring(Lobby(served.data_dir)).every_key()]
        assert {key_in(page.url) for page in (host, phone, stage)} <= set(keys)
        assert [key for key in keys if key in proxy.log] == []


@pytest.mark.parametrize("seat", ["Suyin", "host"])
def test_an_older_link_opens_and_its_key_leaves_the_query(served, table, page, seat):
    key = key_in(served.link if seat == "host" else link_to(served, table, seat))
    with closing(LoggingProxy(f"{served.origin}/?table={table.id}&key={key}")) as proxy:
        join(page, proxy.link)
        assert urlsplit(page.url)[3:] == (f"table={table.id}", f"key={key}")
        page.reload()
        say(page, "Still here")
        expect(page.get_by_role("log")).to_contain_text("Still here")
        assert proxy.log.count(key) == 1, "only in the link's own first request"


def test_another_seats_link_in_the_same_tab_opens_that_seat_without_the_draft(served, table, page):
    box = page.get_by_role("textbox", name="Say something")
    join(page, link_to(served, table, "MC"))
    box.fill("The butler did it")
    for seat, draft in (("Tam", ""), ("MC", "The butler did it")):
        with page.expect_event("load"):
            page.goto(link_to(served, table, seat))
        expect(button(page, "Pause")).to_be_enabled()
        expect(box).to_have_value(draft)


def test_a_link_says_what_is_wrong_with_it_and_the_hosts_key_opens_any_table(served, table, page):
    for address in (f"{served.origin}/", f"{served.origin}/?table={table.id}"):
        page.goto(address)
        expect(page.get_by_text("needs the whole link")).to_be_visible()
        page.goto(f"{address}#key=wrong")
        expect(page.get_by_text("does not open a table")).to_be_visible()
    page.goto(f"{address}#key={key_in(served.link)}")
    more(page, "Invite")


def test_a_picture_needs_a_key_to_its_table(served, table, page):
    link = link_to(served, table, "Tam")
    add_a_picture(join(page, link))
    table.refresh()
    [name] = table.picture_names()
    address = f"{served.origin}/picture/{name}?table={table.id}"
    answers = [get(address, Authorization=f"Bearer {key}") for key in (key_in(link), "wrong")]
    assert [one.status for one in (*answers, get(address))] == [200, 403, 403]

    page.route("**/picture/**", lambda route: route.fulfill(status=401))  # As a proxy might.
    page.reload()
    page.wait_for_function(OWN_PICTURE)
