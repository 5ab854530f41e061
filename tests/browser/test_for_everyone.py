"""Every kind of screen, checked for access and fit, in both languages and both themes."""

from importlib import import_module
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from legendry.ui.assets import styles
from legendry.ui.preview import whole_html
from playwright.sync_api import expect

from legendry import Dashboard, Table
from legendry.rules.registry import GAMES
from legendry.table import data_folder
from legendry.table.keys import HOSTS_PLACE, SERVED_VARIABLE, Keyring
from tests.support.browsing import PHONE, button, marked, settle, sit_at, tap
from tests.support.monkey import evenings
from tests.support.screen import Screen

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AXE = f"axe.run({{runOnly: {WCAG}, resultTypes: ['violations']}})"
PAGE = """<!DOCTYPE html><html lang="{language}"><title>Legendry</title>
<style>body {{ margin: 0 }} {styles}</style><body data-voila>{screen}"""

MISFITS = Path(__file__).with_name("misfits.js").read_text()


def lessons(game, language):
    dashboard = Dashboard(language=language)
    screen = Screen(dashboard)
    yield screen
    [learn] = [c for c in screen.controls() if (c.action, c.args().get("game")) == ("learn", game)]
    learn.press()
    yield screen


def hosts_screens(game, language, monkeypatch):
    Table.quick_start(game, data_dir=data_folder())
    yield from lessons(game, language)
    with monkeypatch.context() as served:
        served.setenv(SERVED_VARIABLE, "1")
        served.setenv("QUERY_STRING", f"key={Keyring(data_folder()).key(HOSTS_PLACE)}")
        dashboard = Dashboard(Table.quick_start(game, data_dir=data_folder()), language=language)
    for tab in ("play", "sheet", "scene", "story", "rules", "gm", "invite", "chronicle"):
        dashboard.screen.show_tab(tab)
        dashboard.screen.show_tools(tab == "story")
        dashboard.screen.paint()
        yield Screen(dashboard)
    dashboard.table.pause()
    yield Screen(dashboard)


def novel(screens):
    """Only those that show a control which none before them did."""
    seen = set()
    for screen in screens:
        actions = {control.action for control in screen.controls()}
        if actions - seen:
            seen |= actions
            yield screen


def violations(page):
    found = page.evaluate(AXE)["violations"]
    return {f"{one['id']}: {node['html'][:150]}" for one in found for node in one["nodes"]}


def faults_on(page, looks):
    found = set()
    for width, scheme in looks:
        page.set_viewport_size({"width": width, "height": 900})
        page.emulate_media(color_scheme=scheme)
        found.update(f"{width}: {misfit}" for misfit in page.evaluate(MISFITS))
        found |= violations(page) if scheme else set()
    return found


def faults(page, screens, language, looks):
    found = set()
    for screen in screens:
        html = whole_html(screen.component.model_id)
        page.set_content(PAGE.format(language=language, styles=styles(), screen=html))
        page.evaluate("document.querySelectorAll('main details').forEach((one) => one.open = true)")
        page.evaluate(Axe().axe_script)
        found |= faults_on(page, looks)
    return sorted(found)


def test_the_checks_can_fail(page):
    dashboard = Dashboard()
    dashboard.html = '<p style="color: #bbb; width: 900px">Faint</p><button></button>'
    dashboard.html += '<summary style="width: 20px; overflow-wrap: anywhere">Revocar</summary>'
    found = " ".join(faults(page, [Screen(dashboard)], "en", [(360, "light")]))
    assert all(
        kind in found for kind in ("color-contrast", "button-name", "small", "split", "sideways")
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_main_screens_on_a_phone_in_spanish(page, game, monkeypatch):
    screens = hosts_screens(game, "es", monkeypatch)
    assert faults(page, screens, "es", [(360, "light" if game == GAMES[0] else "dark")]) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_every_screen(page, game, language, monkeypatch):
    """640 pixels is 1280 at 200% zoom."""
    light, dark = ("light", "dark") if language == "en" else ("dark", "light")
    looks = [(1280, light), (360, dark), (640, None), (768, None)]
    monkeypatch.setenv("HTTP_ACCEPT_LANGUAGE", "en")
    played = (screen for screen, _control, _refusal in evenings(game, seeds=[5], language=language))
    runs = [hosts_screens(game, language, monkeypatch), novel(played)]
    if language == "en":
        runs.append(novel(import_module(f"tests.ui.{game}.tour").tour()))
    assert [fault for screens in runs for fault in faults(page, screens, language, looks)] == []


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_the_lessons(new_page, served, game, language):
    """On the live page, so that the mark on the next control is checked too."""
    light, dark = ("light", "dark") if language == "en" else ("dark", "light")
    page = new_page(locale=language)
    page.goto(f"{served.link}&learn={game}")
    page.evaluate(Axe().axe_script)
    found, steps = set(), 0
    while not steps or marked(page).get_attribute("data-action") != "start_playing":
        if steps:
            marked(page).click()
        marked(page)
        found |= faults_on(page, [(1280, light), (768, None), (360, dark)])
        steps += 1
    assert steps > 30
    assert sorted(found) == []


@pytest.mark.slow
@pytest.mark.parametrize("width", [360, 768, 1280])
@pytest.mark.parametrize(
    ("game", "taps"),
    [
        ("elements", ["Meditate", "Roll", "Commit Open Violence", "Roll", "Undo"]),
        ("leyenda", ["Roll", "Trait helps:", "Roll", "Undo"]),
    ],
)
def test_a_roll_on_the_live_page_wherever_it_has_scrolled_to(new_page, served, game, taps, width):
    page = new_page({"width": width, "height": 740})
    sit_at(page, served, Table.quick_start(game, data_dir=served.data_dir))
    page.evaluate(Axe().axe_script)
    for name in taps:
        tap(page, name)
        assert violations(page) == set(), name


def tab_to(page, name):
    """Press Tab until the button has the focus, and then Enter."""
    control = button(page, name)
    expect(control).to_be_enabled()
    for _ in range(120):
        if control.evaluate("one => one === document.activeElement"):
            page.keyboard.press("Enter")
            settle(page)
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


def test_a_character_is_made_and_a_roll_finished_by_keyboard(page, served):
    sit_at(page, served, Table.empty("elements", data_dir=served.data_dir))
    for name in ("Kite Courier", *["Next"] * 4, "Finish", "Everyone is here:", *["Next round"] * 2):
        tab_to(page, name)
        assert page.evaluate("document.activeElement !== document.body"), name
    tab_to(page, "Start the first session")
    page.get_by_role("slider", name="Chi").press("ArrowRight")
    expect(page.get_by_role("slider", name="Chi: 1 of 5")).to_be_focused()

    tab_to(page, "Stand Fast")
    page.keyboard.press("Alt+r")
    expect(page.get_by_role("status")).to_contain_text("Solid")
    tab_to(page, "Keep this result")
    page.keyboard.press("Alt+z")
    expect(page.get_by_text("Taken back: Suyin keeps")).to_be_visible()
    page.keyboard.press("Alt+s")
    expect(page.locator("[data-area=rules] input")).to_be_focused()


def test_each_seat_has_its_own_language(new_page, served):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    english, spanish = new_page(), new_page(PHONE, locale="es-AR")
    sit_at(english, served, table)
    spanish.goto(english.url)
    tap(spanish, "Tirar")
    expect(spanish.locator("html")).to_have_attribute("lang", "es")
    expect(spanish.get_by_role("status")).to_contain_text("Consenso")
    expect(english.get_by_role("status")).to_contain_text("Consensus")

    english.get_by_role("button", name="Español").click()
    expect(button(english, "Deshacer")).to_be_visible()
    english.goto(served.link)
    expect(english.get_by_text("modelo")).to_be_visible()
