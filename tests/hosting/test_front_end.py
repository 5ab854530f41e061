import re

from playwright.sync_api import expect

from legendry import Table
from tests.support.browsing import button
from tests.support.serving import hosts_page


def test_the_bundle_holds_every_chunk_that_a_page_needs(page, served):
    """After upgrading Voilà or a widget package, add what this names to `host/chunks.txt`."""
    asked, errors = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(served.link)
    button(page, "Play Leyenda").click()
    button(page, "Roll").click()
    assert [
        found[1] for url in asked if (found := re.search(r"front-end/\w+/(.*/\d+)\.", url))
    ] == []
    assert errors == []


def test_the_table_can_be_read_before_any_script_and_says_that_it_is_not_ready(page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    page.route("**/front-end/**", lambda route: route.abort())
    page.goto(f"{served.link}&table={table.id}")
    expect(page.get_by_text("The Stolen Monsoon").first).to_be_visible()
    expect(page.get_by_text("Getting ready")).to_be_visible()
    expect(page.locator("button", has_text="Meditate").first).to_be_disabled()


def test_the_bundle_is_the_same_in_every_encoding(page, served):
    [address] = re.findall(r'src="([^"]*bundle.js)"', hosts_page(served.link).read().decode())
    answers = {
        encoding: page.request.get(served.origin + address, headers={"Accept-Encoding": encoding})
        for encoding in ("br", "gzip", "identity")
    }
    assert [one.headers.get("content-encoding") for one in answers.values()] == ["br", "gzip", None]
    assert len({one.body() for one in answers.values()}) == 1
