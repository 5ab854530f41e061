"""On Binder: friends join, and a table outlives the server that it was begun on."""

import json
import re
from contextlib import closing, contextmanager
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from legendry import Table
from legendry.hosting.guests.handlers import TURNED_AWAY
from legendry.rules.registry import GAMES
from legendry.table.access.keys import Keyring
from legendry.table.access.lobby import Lobby
from legendry.table.drafts import as_pack
from legendry.table.saves import import_save
from tests.support import journeys
from tests.support.binder import launch
from tests.support.browsing import PHONE, button, join, link_to, more, say, sit_at, tap
from tests.support.guests import closing_code
from tests.support.jupyter import free_port, until
from tests.support.logging_proxy import LoggingProxy
from tests.support.proxies import behind_the_hubs_proxy
from tests.support.relay import Relay
from tests.support.released import lines_of
from tests.support.serving import key_in

PHRASE = re.compile(r"^(\w{4}-){5}\w{4}$")
NOT_KEPT = "Play is not being kept"

ALL_THAT_IS_STORED = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const found = [document.cookie, { ...localStorage }, { ...sessionStorage }];
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      for (const way of ["getAllKeys", "getAll"]) found.push(await done(database.transaction(store).objectStore(store)[way]()));
    }
    database.close();
  }
  return JSON.stringify(found, (_, value) => (value instanceof Uint8Array ? new TextDecoder().decode(value) : value));
}"""  # noqa: E501

AS_THE_FIRST_RELEASE_KEPT_IT = """([about, entries]) => new Promise((resolve) => {
  const request = indexedDB.open("legendry", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("tables", { keyPath: "key" }).put(about);
    const lines = request.result.createObjectStore("lines");
    entries.forEach((line, place) => lines.put(line, [about.key, place + 1]));
  };
  request.onsuccess = () => resolve(request.result.close());
})"""

NOTE_CONNECTIONS = """
  const open = indexedDB.open.bind(indexedDB);
  self.connections = [];
  indexedDB.open = (...args) => {
    const request = open(...args);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
"""


def launched_by(binderhub):
    return {"BINDER_LAUNCH_HOST": binderhub, "BINDER_REQUEST": "v2/gh/a/b/HEAD"}


@pytest.fixture(scope="module")
def binder(tmp_path_factory):
    with launch(tmp_path_factory.mktemp("binder") / "home") as launched:
        yield launched
    assert "Traceback" not in launched.jupyter.log.read_text()


def cull(page, launched):
    """What Binder's culler does to a quiet page's kernel."""
    kernel, jupyter = page.evaluate("legendryKernel().id"), launched.jupyter
    assert page.request.delete(f"{jupyter.address}api/kernels/{kernel}?token={jupyter.token}").ok


def take_the_phrase(page):
    phrase = page.locator("[data-phrase]")
    expect(phrase).to_have_text(PHRASE)
    words = phrase.inner_text()
    tap(page, "I have it")
    return words


def unlock(page, phrase):
    page.get_by_label("The phrase that locks your copy").fill(phrase)
    button(page, "Unlock").click()


def downloaded(page, folder):
    with page.expect_download() as download:
        more(page, "Download save")
    return import_save(download.value.path(), folder)


def entries_in(stored):
    return len(re.findall(r'\["[\d-]+",\d+\]', stored))


@contextmanager
def copying(page):
    """Wait for what is done inside to be in the browser's copy."""
    before = page.evaluate(ALL_THAT_IS_STORED)
    yield
    until(lambda: entries_in(page.evaluate(ALL_THAT_IS_STORED)) > entries_in(before))


def outlive_the_server(new_page, tmp_path, **where):
    page, phone = new_page(), new_page(PHONE)
    with launch(tmp_path / "first", LEGENDRY_REST_SECONDS="4", **where) as first:
        page.goto(first.link)
        tap(page, "Play Legend of the Elements")
        phrase = take_the_phrase(page)
        more(page, "Invite")
        expect(button(page, "Let phones on this Wi-Fi in")).to_have_count(0)
        tap(page, "Open the door")
        phone.goto(page.get_by_role("link", name="Join link").get_attribute("href"))
        phone.get_by_role("textbox", name="Your name").fill("Mayabelle")
        button(phone, "Suyin").click()
        say(phone, "I climb the wall")
        tap(page, "MC")
        more(page, "Notes")
        page.get_by_label("Secret notes").fill("the butler")
        tap(page, "Story")

        asked = []
        page.on("request", lambda request: asked.append(request.url))
        cull(page, first)
        expect(page.get_by_text("This page is resting")).to_be_visible()
        page.wait_for_timeout(3000)
        assert asked == [], "a resting page asks nothing until somebody plays"
        with page.expect_navigation():
            say(phone, "A guest wakes the host")
        expect(page.get_by_role("log")).to_contain_text("A guest wakes the host")
        with copying(page):
            say(phone, "The last thing said")
        expect(phone.get_by_text(NOT_KEPT)).to_have_count(0)
        stored = page.evaluate(ALL_THAT_IS_STORED) + phone.evaluate(ALL_THAT_IS_STORED)
        query = parse_qs(urlsplit(phone.url).query)
        for secret in ("butler", "Monsoon", "climb", phrase, key_in(phone.url), *query["table"]):
            assert secret not in stored
        assert "Mayabelle" not in stored

    # Words sent to a server that has gone come back, whether or not the page knew yet.
    for words in ("Is anyone there?", "Anyone at all?"):
        say(phone, words)
        expect(phone.get_by_role("textbox", name="Say something")).to_have_value(words)
    expect(phone.get_by_text("ask the host for a new link")).to_be_visible()
    expect(phone.get_by_text("carry on by itself")).to_be_hidden()
    phone.goto("about:blank")

    saved = downloaded(page, tmp_path / "laptop")
    assert saved.note("host", "secret").text == "the butler"
    assert "The last thing said" in saved.stored(0, 99)[-1]
    button(page, "Rules").click()
    expect(page.get_by_text("The server has gone")).to_be_visible()
    say(page, "Nor from the host")
    expect(page.get_by_role("textbox", name="Say something")).to_have_value("Nor from the host")

    with launch(tmp_path / "second", urlsplit(first.link).port, name="y", **where) as second:
        page.goto(second.link)
        expect(page.get_by_text("A locked table")).to_be_visible()
        unlock(page, "not the phrase")
        expect(page.get_by_text("That phrase opens none of these")).to_be_visible()
        unlock(page, phrase.upper().replace("-", " "))
        button(page, "Restore The Stolen Monsoon").click()
        expect(page.get_by_role("log")).to_contain_text("The last thing said")
        more(page, "This browser's copy")
        expect(page.get_by_text("Your last download is up to date")).to_be_visible()

        more(page, "Invite")
        tap(page, "Open the door")
        phone.goto(page.get_by_role("link", name="Join link").get_attribute("href"))
        tap(phone, "Suyin (Mayabelle)")
        tap(page, "The same person")
        expect(phone.get_by_role("log")).to_contain_text("I climb the wall")

        page.goto(second.link)
        tap(page, "Learn Leyenda")
        expect(page.locator("[data-next-step]")).to_be_visible()


@pytest.mark.slow
def test_a_table_outlives_its_server(new_page, tmp_path):
    outlive_the_server(new_page, tmp_path)


@pytest.mark.slow
def test_a_draft_outlives_its_server(page, tmp_path):
    with launch(tmp_path / "first") as first:
        page.goto(first.link)
        journeys.write_three_scenes(page, "leyenda")
        phrase = take_the_phrase(page)
        with copying(page):
            page.get_by_role("textbox", name="Read aloud").fill("The last words written")
            page.keyboard.press("Tab")
        assert "Toll" not in page.evaluate(ALL_THAT_IS_STORED)

    button(page, "Try it from here").click()
    expect(page.get_by_text("The server has gone")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Download save").click()
    assert "The last words written" in as_pack(import_save(download.value.path(), tmp_path / "own"))

    with launch(tmp_path / "second", urlsplit(first.link).port, name="y") as second:
        page.goto(second.link)
        unlock(page, phrase)
        button(page, "Restore The Toll Bridge").click()
        tap(page.locator(".map"), "The far bank")
        expect(page.get_by_role("textbox", name="Read aloud")).to_have_value(
            "The last words written"
        )


@pytest.mark.slow
def test_a_guest_who_was_cut_off_for_a_while_loses_no_words_and_says_none_twice(page, binder):
    table = Table.quick_start("elements", data_dir=binder.data_dir)
    with closing(Relay(link_to(binder, table, "Tam"))) as relay:
        warning = join(page, relay.link).get_by_text("ask the host for a new link")
        relay.cut()
        say(page, "Wait for me")
        relay.cut(False)
        expect(warning).to_be_hidden()
        tap(page, "Send")
        expect(page.get_by_role("log").get_by_text("Wait for me")).to_have_count(1)

        more(page, "Notes")
        relay.cut()
        expect(warning).to_be_visible()
        page.get_by_label("Table notes").fill("Written in a tunnel")
        expect(page.locator("[data-busy]")).to_have_count(1)
        relay.cut(False)
        until(lambda: (table.refresh(), "tunnel" in str(table.notes))[1])


LAUNCH_PAGE = """<script>
  const address = new URL(new URLSearchParams(location.search).get("urlpath"), "{server}");
  address.searchParams.append("token", "{token}");
  location.href = address;
</script>"""
"""It goes on to the server as BinderHub's own page does, which leaves its fragment behind."""


@pytest.mark.slow
def test_play_at_other_tables_is_copied_and_a_new_launch_gets_the_phrase_unlogged(
    new_page, tmp_path
):
    host, phone = new_page(), new_page(PHONE)
    with (
        closing(LoggingProxy(f"http://127.0.0.1:{(port := free_port())}/")) as proxy,
        launch(tmp_path / "home", port, **launched_by(proxy.link)) as binder,
    ):
        binder.address = proxy.through(binder.address)
        launch_page = LAUNCH_PAGE.format(server=binder.address, token=binder.jupyter.token)
        host.context.route(
            "**/v2/gh/**", lambda route: route.fulfill(body=launch_page, content_type="text/html")
        )
        host.goto(binder.link)
        expect(host.get_by_text("Binder starts each launch at one of several")).to_be_visible()

        theirs, ours = (Table.quick_start(game, data_dir=binder.data_dir) for game in GAMES)
        join(phone, link_to(binder, theirs, "Suyin"))
        expect(host.locator("[data-phrase]")).to_have_text(PHRASE)
        until(lambda: entries_in(host.evaluate(ALL_THAT_IS_STORED)))
        with copying(host):
            say(phone, "While the host is on All tables")
        host.locator(f"[data-key='{ours.id}'] [data-action=carry_on]").click()
        phrase = take_the_phrase(host)
        until(lambda: entries_in(host.evaluate(ALL_THAT_IS_STORED)) == 3)
        with copying(host):
            say(phone, "While the host is at another table")
        stored = host.evaluate(ALL_THAT_IS_STORED) + phone.evaluate(ALL_THAT_IS_STORED)
        phone.goto("about:blank")

        more(host, "This browser's copy")
        link = host.get_by_role("link", name="Carry on in a new launch")
        relaunch = unquote(link.get_attribute("href"))
        theirs.path.unlink()
        with host.context.expect_page() as opened:
            link.click()
        button(opened.value, "Restore The Stolen Monsoon").click()
        for words in ("on All tables", "at another table"):
            expect(opened.value.get_by_role("log")).to_contain_text(words)

        assert "/legendry/keeper" in proxy.log
        keys = [key for _access, key in Keyring(Lobby(binder.data_dir)).every_key()]
        for secret in (phrase, *keys):
            assert secret not in proxy.log + stored + relaunch
        assert "While the host" not in stored
        for page in host.context.pages:
            page.goto("about:blank")


@pytest.mark.slow
def test_a_copy_from_the_first_release_is_offered_and_then_locked(page, binder):
    header, *entries, ending = lines_of("format-1/elements-played")
    about = {"key": json.loads(header)["id"], "header": f"{header}\n", "ending": f"{ending}\n"}
    about |= {"entries": len(entries), "title": "Old Monsoon", "kept": "2026-01-01T00:00:00Z"}
    page.goto(f"{binder.address}api")
    page.evaluate(AS_THE_FIRST_RELEASE_KEPT_IT, [{**about, "downloaded": 1}, entries])
    page.goto(binder.link)
    button(page, "Restore Old Monsoon").click()
    expect(page.get_by_role("log")).to_be_visible()
    assert Table.open(about["key"], data_dir=binder.data_dir).history.newest >= len(entries)
    assert "Old Monsoon" in page.evaluate(ALL_THAT_IS_STORED), "not before the host has the phrase"
    phrase = take_the_phrase(page)
    until(lambda: "Monsoon" not in page.evaluate(ALL_THAT_IS_STORED))

    (binder.data_dir / "tables" / f"{about['key']}.sqlite").unlink()
    page.goto(binder.link)
    unlock(page, phrase)
    button(page, "Restore Old Monsoon").click()
    expect(page.get_by_role("log")).to_be_visible()


@pytest.mark.slow
def test_the_copy_outlasts_a_new_phrase_a_closed_connection_and_cleared_storage(page, binder):
    table = Table.quick_start("leyenda", data_dir=binder.data_dir)
    page.add_init_script(NOTE_CONNECTIONS)
    sit_at(page, binder, table)
    old = take_the_phrase(page)
    more(page, "This browser's copy")
    for own in ("short", "otter & pond"):
        page.get_by_label("A phrase of your own").fill(own)
        button(page, "Lock it with this instead").click()
        expect(page.get_by_text("That is too short")).to_be_visible(visible=own == "short")
    expect(page.locator("[data-phrase]")).to_have_text(own)

    tap(page, "Story")
    page.evaluate("connections.forEach((one) => one.close())")
    page.evaluate("""() => new Promise((resolve) => {
      indexedDB.deleteDatabase("legendry-locked").onsuccess = () => resolve();
    })""")
    with copying(page):
        say(page, "After all that")

    page.goto("about:blank")
    table.path.unlink()
    page.goto(binder.link)
    unlock(page, old)
    expect(page.get_by_text("That phrase opens none of these")).to_be_visible()
    unlock(page, own)
    button(page, "Restore").click()
    expect(page.get_by_role("log")).to_contain_text("After all that")


@pytest.mark.slow
def test_guests_are_told_while_nothing_is_copying(new_page, binder, tmp_path):
    table = Table.quick_start("elements", data_dir=binder.data_dir)
    phone = join(new_page(PHONE), link_to(binder, table, "Suyin"))
    display = join(new_page(), link_to(binder, table, "display"))
    warnings = [page.get_by_text(NOT_KEPT) for page in (phone, display)]

    def warned(visible):
        for warning in warnings:
            expect(warning).to_be_visible(visible=visible)

    warned(True)
    host = new_page()
    sit_at(host, binder, table)
    warned(False)

    asleep = host.context.new_cdp_session(host)  # Its sockets stay open, as a laptop's do.
    asleep.send("Debugger.enable")
    asleep.send("Debugger.pause")
    say(phone, "Is anyone there?")
    warned(True)
    asleep.send("Debugger.disable")
    warned(False)

    host.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    host.reload()
    expect(host.get_by_text("This browser cannot keep a copy")).to_be_visible()
    say(phone, "And now?")
    warned(True)
    assert "And now?" in downloaded(host, tmp_path).stored(0, 99)[-1]


@pytest.mark.slow
def test_behind_the_hubs_proxy_a_guest_reaches_their_table_and_nothing_else(
    new_page, hubs_proxy, tmp_path
):
    host, phone, heard = new_page(), new_page(PHONE), []
    phone.on("websocket", lambda one: one.on("framereceived", lambda data: heard.append(str(data))))
    with (
        launch(tmp_path / "home") as binder,
        behind_the_hubs_proxy(hubs_proxy, binder.address, tmp_path / "proxy.log") as address,
    ):
        binder.address, token = address, binder.jupyter.token
        host.goto(binder.link)
        tap(host, "Play Legend of the Elements", "I have it")
        more(host, "Invite")
        link = host.get_by_role("link", name="Seat link: Tam").get_attribute("href")
        assert link.startswith(f"{address}legendry/?table=")

        def last_activity():
            status = host.request.get(f"{address}api/status?token={token}").json()
            return status["last_activity"]

        arrival = phone.goto(link)
        assert "script-src 'self';" in arrival.headers["content-security-policy"]
        tap(phone, "Stand Fast", "Roll")
        tap(host, "Story")
        expect(host.get_by_role("status")).to_contain_text("Stand Fast")
        kernel, before = host.evaluate("legendryKernel().id"), last_activity()
        tap(phone, "Rules")  # The host's kernel hears nothing of this.
        until(lambda: last_activity() > before)
        assert token not in "".join([link, arrival.text(), phone.content(), *heard])
        assert phone.context.cookies() == []

        key = key_in(link)
        query = f"{urlsplit(link).query}&key={key}"
        others = ["lab", "tree", "api/contents", "api/kernels", "api/terminals", "api/sessions"]
        others += ["files/pyproject.toml", "voila/render/notebooks/play.ipynb", "voila/tree"]
        others += ["voila/files/README.md", "odds-lab/", f"api/kernels/{kernel}"]
        others += ["legendry/..%2Fapi/contents", "legendry/assets/..%2F..%2Fpyproject.toml"]
        for path in others:
            for method in ("GET", "POST"):
                answer = phone.request.fetch(
                    f"{address}{path}?{query}&token={key}", method=method, max_redirects=0
                )
                to_log_in = "/login" in answer.headers.get("location", "")
                assert to_log_in or answer.status in (403, 404, 405), (method, path)
        channels = f"{address.replace('http', 'ws')}api/kernels/{kernel}/channels?{query}"
        with pytest.raises(InvalidStatus, match="403"):
            connect(channels, proxy=None)

        assert closing_code(link.replace(key, token)) == TURNED_AWAY, "the token opens no seat"
        host.goto(f"{link.partition('#')[0]}&token={token}")
        expect(host.get_by_text("needs the whole link")).to_be_visible()
        assert phone.request.get(f"{address}legendry/nowhere?{query}").status == 404
        phone.goto("about:blank")
        host.goto("about:blank")
    logs = binder.jupyter.log.read_text() + (tmp_path / "proxy.log").read_text()
    of_guests = "".join(line for line in logs.splitlines() if " /user/x/legendry/" in line)
    assert "legendry/nowhere" in of_guests
    assert key not in of_guests
