"""No page stays on "Getting ready…"."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from legendry import Table
from tests.support.binder import launch
from tests.support.browsing import PHONE, button, link_to, say, tap
from tests.support.jupyter import until

pytestmark = pytest.mark.slow
LOADED_MS = 240_000

# Voilà asks for the widgets in two ways. The first goes unanswered, and the second finds none.
SPOIL_THE_FIRST_RESTORE = """
  const send = WebSocket.prototype.send;
  self.spoiling = true;
  WebSocket.prototype.send = function (data) {
    const isText = typeof data === "string";
    let text = isText ? data : String.fromCharCode(...new Uint8Array(data));
    if (spoiling && text.includes("request_states")) return;
    if (spoiling && text.includes("comm_info_request")) {
      [text, spoiling] = [text.replace("jupyter.widget", "nothing.at.all"), false];
    }
    send.call(this, isText ? text : Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
  };
"""


@pytest.fixture(params=["play", "binder"])
def server(request, tmp_path):
    if request.param == "play":
        yield request.getfixturevalue("served")
    else:
        with launch(tmp_path / "home") as launched:
            yield launched


@contextmanager
def loaded(loops=6):
    """Each loop ends by itself, should this not be there to end it."""
    spin = "import time\nend = time.monotonic() + 1500\nwhile time.monotonic() < end: pass"
    with ExitStack() as stack:
        for _ in range(loops):
            stack.callback(stack.enter_context(subprocess.Popen([sys.executable, "-c", spin])).kill)
        yield


def test_a_page_comes_up_with_no_reload_when_voila_first_finds_no_widgets(server, page):
    loads = []
    page.on("domcontentloaded", loads.append)
    page.add_init_script(SPOIL_THE_FIRST_RESTORE)
    page.goto(server.link)
    tap(page, "Play Leyenda", "Roll")
    assert (page.evaluate("spoiling"), len(loads)) == (False, 1)
    expect(page.locator(".legendry-view")).to_have_count(1)
    page.goto("about:blank")


def test_a_page_whose_script_did_not_come_tries_again(server, page):
    page.route("**/voila.js*", lambda route: route.abort(), times=1)
    page.goto(server.link)
    tap(page, "Play Leyenda", "Roll")
    page.goto("about:blank")


def test_a_page_whose_kernel_dies_before_it_is_up_tries_again(served, page):
    held = []
    page.route("**/voila.js*", held.append, times=1)
    page.goto(served.link, wait_until="commit")
    told = "JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId"
    expect(page.get_by_text("Getting ready")).to_be_visible()
    expect(page.locator("#jupyter-config-data")).to_be_attached()  # The page arrives in pieces.
    served.kernel_called(page.evaluate(told)).kill()
    until(lambda: page.wait_for_timeout(50) or held)[0].continue_()
    tap(page, "Play Leyenda", "Roll")


def test_a_browser_that_is_too_old_for_the_hosts_page_is_told_so(served, page):
    page.add_init_script("delete AbortSignal.any")
    page.goto(served.link)
    expect(page.get_by_text("This browser is too old")).to_be_visible()


def test_every_page_comes_back_from_repeated_restarts_on_a_loaded_machine(serve, new_page):
    server = serve()
    table = Table.quick_start("elements", data_dir=server.data_dir)
    links = [f"{server.link}&table={table.id}"] * 4
    links += [link_to(server, table, name) for name in ("Suyin", "Borro")]
    pages = [new_page(PHONE) for _ in links]
    with loaded():
        for page, link in zip(pages, links, strict=True):
            page.set_default_timeout(LOADED_MS)
            page.goto(link, wait_until="commit")
        for round in range(4):
            if round:
                server.process.kill() if round == 2 else server.stop()
                server.process.wait()
                server.start()
            words = f"Round number {round}"
            expect(button(pages[-1], "Pause")).to_be_enabled(timeout=LOADED_MS)
            say(pages[-1], words)
            for page in pages:
                live = page.locator(".legendry-view").get_by_role("log")
                expect(live).to_contain_text(words, timeout=LOADED_MS)
