"""Fixtures for real pages in Chromium, and a few words for driving them."""

import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from legendry.table.access.keys import Access, Keyring
from legendry.table.access.lobby import Lobby
from tests.support.serving import Served

PATIENCE_MS = 30_000
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 664}

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        found = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """One `legendry play` for the tests that leave it running. Its tables are in `data_dir`."""
    server = Served(tmp_path_factory.mktemp("served") / "data", "--port", "0")
    yield server
    printed = server.stop()
    assert "Traceback" not in printed, printed


@pytest.fixture
def serve(tmp_path):
    """Start a server of the test's own."""
    servers = []

    def start(*options, **variables):
        folder = tmp_path / f"served-{len(servers)}"
        servers.append(Served(folder, "--port", "0", *options, **variables))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.poll() is None:
            server.stop()


@pytest.fixture
def new_page(browser):
    """Open pages, each in a browser of its own. Asking another host for anything fails the test."""
    contexts, outside = [], []

    def note(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            outside.append(request.url)

    def open_page(viewport=DESKTOP, **options):
        context = browser.new_context(viewport=viewport, reduced_motion="reduce", **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", note)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        for page in context.pages:
            page.goto("about:blank")  # Leaving the page is what stops its kernel.
        context.close()
    assert not outside


@pytest.fixture
def page(new_page):
    return new_page()


def sit_at(page, server, table):
    """Open, as the host, a table that was made with `data_dir=server.data_dir`."""
    page.goto(f"{server.link}&table={table.id}")
    expect(page.get_by_role("heading", level=1)).to_have_text(table.title)
    expect(page.locator("[data-preview]")).to_have_count(0)


def link_to(server, table, name):
    key = Keyring(Lobby(server.data_dir)).key(Access(table.id, table.view(name).seat.id))
    return f"{server.origin}/?table={table.id}#key={key}"


def join(page, link):
    if page.url.partition("#")[0] == link.partition("#")[0]:
        page.goto("about:blank")  # Or the old page would still be there for a moment.
    page.goto(link)
    expect(button(page, "Pause")).to_be_enabled()
    return page


def button(scope, name):
    """The button whose name is, or starts with the words of, `name`."""
    return scope.get_by_role("button", name=re.compile(rf"^{re.escape(name)}(\W|$)")).first


def settle(page):
    """Wait until every tap has been answered."""
    expect(page.locator("[data-busy]")).to_have_count(0)


def tap(scope, *names):
    for name in names:
        control = button(scope, name)
        control.click()
        settle(control.page)


def unfold(scope, summary):
    """Open the fold with this name, and return it."""
    toggle = button(scope, summary)
    if toggle.get_attribute("aria-expanded") != "true":
        tap(scope, summary)
    return toggle.locator("..")


def more(page, name):
    """Something under More."""
    page.get_by_role("button", name="More", exact=True).click()
    tap(page.locator(".menu"), name)


def say(page, words):
    page.get_by_role("textbox", name="Say something").fill(words)
    page.keyboard.press("Enter")
    settle(page)


def roll(page, *dice):
    """Roll the move or the Test whose card is out, with these real dice."""
    fields = page.locator(".call [name='dice[]']")
    if not fields.count():
        if page.locator(".in-brief .summary").is_visible():
            tap(page, "Change")
        tap(unfold(page.locator(".call"), "Options"), "Type real dice")
    expect(fields).to_have_count(len(dice))
    for place, face in enumerate(dice):
        fields.nth(place).fill(str(face))
    tap(page, "Roll")


def card_with(page, words):
    """Go through the cards until one has these words."""
    card = page.locator(".call", has_text=words)
    for _card in range(8):
        if card.count():
            break
        page.locator(".call .tab, .hint[data-action=take_up]").first.click()
        settle(page)
    return card


def decide(page, *names):
    for name in names:
        tap(card_with(page, name), name)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


def scrolls(page):
    """Whether the page as a whole can be scrolled, either way."""
    return page.evaluate("""[...document.querySelectorAll("html, .dashboard, .table")].some(
      (one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1
    )""")


UNCOVERED = """() => {
  const [marked, ...others] = document.querySelectorAll("[data-next-step]");
  if (!marked || others.length) return false;
  const { x, y, width, height } = marked.getBoundingClientRect();
  return marked.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def marked(page):
    """A lesson's one marked control, once it is in sight with nothing over it."""
    settle(page)
    page.wait_for_function(UNCOVERED)
    return page.locator("[data-next-step]")
