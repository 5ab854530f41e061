"""A page that is sent only what has changed ends up as one that is sent everything."""

import json

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.registry import GAMES
from legendry.rules.talk import Say
from tests.support.browsing import PHONE, join, link_to, say, sit_at
from tests.support.bundling import BROWSER, bundled
from tests.support.monkey import wander
from tests.support.screen import seated
from tests.support.touring import toured

ADDS_UP = """(painting) => {
  const [changes, html] = JSON.parse(painting);
  const [page, whole] = [document.body, document.createElement("template")];
  for (const steps of changes) exported.patch(page, steps);
  whole.innerHTML = html;
  return page.childNodes.length === 1 && page.firstChild.isEqualNode(whole.content.firstChild);
}"""


def paintings_of(screens):
    """What each had been sent since the last, and how it then stood."""
    last, heard = None, 0
    for screen in screens:
        html = screen.text() and screen.page.html
        sent = screen.sent[heard:] if screen is last else [{"html": html}]
        painted = (one for one in sent if "html" in one or "change" in one)
        yield [one.get("change") or [one["html"]] for one in painted], html
        last, heard = screen, len(screen.sent)


def wandered(game):
    screen = seated(Table.quick_start(game, seed=3))
    return (screen for _press in wander(screen, 3, 150))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("played", [wandered, pytest.param(toured, marks=pytest.mark.slow)])
def test_changes_add_up_to_the_whole(page, game, played):
    paintings = list(paintings_of(played(game)))
    assert sum(isinstance(steps[0], dict) for changes, _ in paintings for steps in changes) > 100
    page.add_script_tag(content=bundled(BROWSER / "display/patch.js"))
    for number, painting in enumerate(paintings):  # A tour's are too much for one message.
        assert page.evaluate(ADDS_UP, json.dumps(painting)), number


def test_what_an_extension_adds_to_the_page_puts_nothing_out_of_place(served, new_page):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    table.submit("host", Say(text="A bell rings."))
    page = join(new_page(PHONE), link_to(served, table, "Tam"))
    page.evaluate("""document.querySelectorAll("main, .story, .middle, .lines").forEach(
      (part) => part.prepend(document.createElement("x-extension"))
    )""")
    say(page, "Who is there?")
    assert page.locator(".told .typed").all_inner_texts()[-2:] == ["A bell rings.", "Who is there?"]


def test_a_line_said_restyles_little_of_the_hosts_page(served, browser, page):
    sit_at(page, served, Table.quick_start("elements", data_dir=served.data_dir))
    expect(page.get_by_role("progressbar")).to_have_count(0)
    say(page, "A bell rings.")
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    say(page, "Who is there?")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [one["args"]["elementCount"] for one in events if one["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < page.locator(".legendry *").count() / 4
