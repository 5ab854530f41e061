"""The lab, alone and behind Binder's proxy. `new_page` fails a test that asks another host."""

import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from legendry import Table
from legendry.lab.questions import questions_of
from legendry.rules.registry import GAMES
from tests.support.binder import launch
from tests.support.browsing import PHONE, sit_at
from tests.support.jupyter import answers
from tests.support.serving import get

LAB = [sys.executable, "-m", "legendry", "lab", "--no-browser"]


@pytest.fixture(scope="module")
def lab():
    with subprocess.Popen(LAB, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def ask_for_an_even_chance(page):
    page.get_by_role("link", name="Leyenda").click()
    card = page.get_by_role("region", name="Which difficulty gives this group an even chance?")
    expect(card.get_by_role("status")).to_contain_text("at 48%")
    card.get_by_label("First helper").select_option(label="Nobody")
    expect(card.get_by_role("status")).to_contain_text("at 50%")
    return card


@pytest.mark.slow
def test_the_host_opens_it_from_a_table_and_it_stops_with_the_server(serve, page):
    server = serve()
    assert get(f"{server.origin}/odds-lab/").status == 403
    sit_at(page, server, Table.quick_start("leyenda", data_dir=server.data_dir))
    page.get_by_role("button", name="More", exact=True).click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Odds lab").click()
    expect(opened.value.get_by_role("region", name="Who wins an Opposed Test?")).to_be_visible()
    port = urlsplit(opened.value.url).port
    server.stop()
    assert not answers(port)


def test_a_director_asks_on_a_phone(lab, new_page):
    page = new_page(PHONE)
    page.goto(f"{lab}?game=chess&language=xx")
    card = ask_for_an_even_chance(page)
    card.get_by_role("checkbox", name="+3 from Insights").check()
    expect(card.get_by_role("status")).to_contain_text("Set it at 7")
    card.get_by_text("The exact figures").click()
    expect(card.get_by_role("row", name="High")).to_contain_text("2/3")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


LINES = """(cell) => {
  const text = new Range();
  text.selectNodeContents(cell);
  return text.getClientRects().length;
}"""


def test_a_slider_takes_the_keyboard_and_says_its_value(lab, new_page):
    page = new_page(PHONE)
    page.goto(lab)
    card = page.get_by_role("region", name="What is a point of a stat worth?")
    slider = card.get_by_role("slider", name="Stat", exact=True)
    expect(slider).to_have_attribute("aria-valuetext", "+1")
    assert slider.bounding_box()["height"] >= 44
    card.get_by_text("The exact figures").click()
    for key, stat in (("ArrowRight", "+2"), ("Home", "−3")):
        slider.press(key)
        expect(card.get_by_role("status")).to_contain_text(f"At {stat},")
        expect(slider).to_have_attribute("aria-valuetext", stat)
    lowest = card.get_by_role("rowheader", name="−3")
    expect(lowest).to_be_visible()  # A new answer leaves the figures open.
    assert lowest.evaluate(LINES) == 1


SPARE_ROOM = """all => all.map((select) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.font = getComputedStyle(select).font;
  const widths = [...select.options].map((one) => pen.measureText(one.text).width);
  return select.clientWidth - Math.max(...widths);
})"""


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("game", GAMES)
def test_in_spanish_on_a_phone_nothing_is_cut_off_or_out_of_reach(lab, new_page, game, scheme):
    page = new_page(PHONE)
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{lab}?game={game}")
    page.get_by_role("link", name="Español").click()
    expect(page.get_by_role("img", name="Gráfico")).to_have_count(len(questions_of(game)))
    assert all(room >= 36 for room in page.locator("select").evaluate_all(SPARE_ROOM))
    assert [one["id"] for one in Axe().run(page).response["violations"]] == []


@pytest.mark.parametrize(("query", "language"), [("", "es"), ("?language=en", "en")])
def test_it_speaks_the_browsers_language_unless_asked(lab, new_page, query, language):
    page = new_page(locale="es-AR")
    page.goto(lab + query)
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_a_port_in_use_is_said_plainly(lab):
    command = [*LAB, f"--port={urlsplit(lab).port}"]
    second = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (second.returncode, second.stderr.count("\n")) == (1, 1)
    assert "is not free" in second.stderr


@pytest.mark.slow
def test_binder_starts_it_on_demand_and_not_panels_extension(page, tmp_path):
    with launch(tmp_path / "home") as binder:
        base, _notebook, token = binder.link.partition("voila/render/notebooks/play.ipynb")
        assert page.request.get(f"{base}panel-preview/static/js/bokeh.min.js{token}").status == 404
        page.goto(f"{base}odds-lab/{token}", timeout=90_000)
        ask_for_an_even_chance(page)
