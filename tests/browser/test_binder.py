"""A table outlives the Binder server that it was begun on."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from legendry.table.saves import import_save
from tests.support.binder import launch
from tests.support.browsing import button, tap
from tests.support.jupyter import until

COPIED = """(entries) => new Promise((resolve) => {
  indexedDB.open("legendry").onsuccess = ({ target }) => {
    const all = target.result.transaction("tables").objectStore("tables").getAll();
    all.onsuccess = () => resolve(all.result.some((copy) => copy.entries === entries));
  };
})"""


def cull(page):
    """What Binder's culler does to a quiet page's kernel."""
    kernel = page.evaluate("jupyterapp.widgetManager.kernel.id")
    address, _slash, query = page.url.partition("voila/render/notebooks/play.ipynb")
    token = dict(pair.split("=") for pair in query[1:].split("&"))["token"]
    assert page.request.delete(f"{address}api/kernels/{kernel}?token={token}").ok


def outlive_the_server(page, tmp_path, **where):
    with launch(tmp_path / "first", LEGENDRY_REST_SECONDS="4", **where) as link:
        page.goto(link)
        tap(page, "Play Legend of the Elements", "Meditate", "Roll")
        expect(page.get_by_text("This browser has a copy")).to_be_visible()
        expect(button(page, "Invite")).to_have_count(0)
        expect(page.get_by_role("link", name="Odds lab")).to_have_attribute(
            "href", "/user/x/odds-lab/?game=elements&language=en"
        )

        page.reload()
        expect(button(page, "Undo")).to_be_enabled()
        until(lambda: len(page.request.get(f"{link.split('voila/')[0]}api/kernels").json()) == 1)

        asked = []
        page.on("request", lambda request: asked.append(request.url))
        cull(page)
        expect(page.get_by_text("This page is resting")).to_be_visible()
        page.wait_for_timeout(5000)
        assert asked == [], "a resting page asks nothing until somebody taps"
        with page.expect_navigation():
            button(page, "Keep this result").click()
        expect(page.get_by_role("log")).to_contain_text("Suyin keeps")
        page.get_by_label("Secret notes").fill("the butler")
        tap(page, "Stand Fast", "Roll")
        until(lambda: page.evaluate(COPIED, 4))
        story = page.get_by_role("log").inner_text()

    with page.expect_download() as download:
        button(page, "Download save").click()
    saved = import_save(download.value.path(), tmp_path / "laptop")
    assert (saved.history.newest, saved.note("host", "secret").text) == (4, "the butler")
    button(page, "Meditate").click()
    expect(page.get_by_text("The server has gone")).to_be_visible()

    with launch(tmp_path / "second", urlsplit(link).port, **where) as link:
        page.goto(link)
        button(page, "Restore The Stolen Monsoon").click()
        expect(page.get_by_role("log")).to_have_text(story, use_inner_text=True)
        expect(page.get_by_label("Secret notes")).to_have_value("the butler")
        expect(page.get_by_text("Your last download is up to date")).to_be_visible()
        for _ in range(21):
            tap(page, "Stand Fast", "Roll")
        expect(page.get_by_text("A download is overdue")).to_be_visible()

        blocked = page.context.new_page()
        blocked.add_init_script(
            "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }"
        )
        blocked.goto(page.url)
        expect(blocked.get_by_text("This browser cannot keep a copy")).to_be_visible()
        with blocked.expect_download():
            button(blocked, "Download save").click()

        page.goto(link)
        tap(page, "Learn Leyenda")
        expect(page.locator("[data-next-step]")).to_be_visible()


def test_a_table_outlives_its_server(page, tmp_path):
    outlive_the_server(page, tmp_path)
