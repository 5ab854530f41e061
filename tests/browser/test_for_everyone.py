"""Every kind of screen, checked for access and fit, in both languages and both themes."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.registry import GAMES
from legendry.table import data_folder
from legendry.table.access.keys import DOOR
from legendry.table.access.lobby import Lobby
from legendry.ui.carriers.assets import styles
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue, Visit
from tests.support.browsing import PHONE, button, marked, settle, sit_at, tap
from tests.support.screen import Screen, seated
from tests.support.touring import toured

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AXE = f"axe.run({{runOnly: {WCAG}, resultTypes: ['violations']}})"
PAGE = """<!DOCTYPE html><html lang="{language}"><title>Legendry</title>
<style>body {{ margin: 0 }} {styles}</style><body data-voila>{screen}"""

MISFITS = Path(__file__).with_name("misfits.js").read_text()


def hosts_screens(game, language):
    folder = data_folder()
    venue = Venue(folder, Lobby(folder), guest_path="/")
    table = Table.quick_start(game, data_dir=folder)
    visit = {"venue": venue, "language": language, "whole_page": True}
    yield Screen(Visit(**visit), DashboardScreen)
    yield Screen(Visit(**visit, query={"learn": game}), DashboardScreen)
    yield (screen := seated(table, **visit))
    screen.tap("open_door", {"on": True}, screen="invite")
    yield seated(table, DOOR, **visit)
    for tab in ("gm", "sheet", "cast", "rules", "notes", "invite", "chronicle", "history", "story"):
        screen.tap("show_tab", {"tab": tab}, screen="table")
        yield screen
    player = seated(table, next(seat.id for seat in table.seats if seat.characters), **visit)
    if game == "elements":
        player.tap("pick_move", {"move": "move-with-intention"}, screen="dock")
    yield player
    next(one for one in player.controls() if one.action == "roll").press()
    yield from (player, seated(table, "display", **visit))
    table.pause()
    yield screen


def novel(screens):
    """Only those that show a control which none before them did."""
    seen = set()
    for screen in screens:
        actions = {(one.action, one.element.get("class")) for one in screen.controls()}
        if actions - seen:
            seen |= actions
            yield screen


def violations(page):
    found = page.evaluate(AXE)["violations"]
    return {f"{one['id']}: {node['html'][:150]}" for one in found for node in one["nodes"]}


def faults_on(page, looks):
    found = set()
    for width, scheme in looks:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        found.update(f"{width}: {misfit}" for misfit in page.evaluate(MISFITS))
        found |= violations(page) if scheme else set()
    return found


def faults(page, screens, language, looks):
    found = set()
    for screen in screens:
        html = screen.text() and screen.page.html
        page.set_content(PAGE.format(language=language, styles=styles(), screen=html))
        page.evaluate(Axe().axe_script)
        found |= faults_on(page, looks)
    return sorted(found)


def test_the_checks_can_fail(page):
    html = '<p style="color: #bbb; width: 900px">Faint</p><button></button>'
    html += '<button style="width: 20px; overflow-wrap: anywhere">Revocar</button>'
    screen = SimpleNamespace(text=lambda: html, page=SimpleNamespace(html=html))
    found = " ".join(faults(page, [screen], "en", [(360, "light")]))
    assert all(
        kind in found for kind in ("color-contrast", "button-name", "small", "split", "sideways")
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_main_screens_on_a_phone_in_spanish(page, game):
    screens = hosts_screens(game, "es")
    assert faults(page, screens, "es", [(360, "light" if game == GAMES[0] else "dark")]) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_every_screen(page, game, language):
    """640 pixels is 1280 at 200% zoom."""
    light, dark = ("light", "dark") if language == "en" else ("dark", "light")
    looks = [(1280, light), (360, dark), (640, None), (768, None)]
    runs = [hosts_screens(game, language), novel(toured(game, language=language, whole_page=True))]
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
    for name in ("Kite Courier", *["Next"] * 4, "Finish", "Everyone is here", *["Next round"] * 2):
        tab_to(page, name)
        assert page.evaluate("document.activeElement !== document.body"), name
    tab_to(page, "Start the first session")
    if page.locator(".refused").count():  # It asks about the Backstory that is unanswered.
        page.keyboard.press("Enter")
    tab_to(page, "Sheet")
    page.get_by_role("slider", name="Chi").press("ArrowRight")
    expect(page.get_by_role("slider", name="Chi: 1 of 5")).to_be_focused()

    tab_to(page, "Story")
    tab_to(page, "Stand Fast")
    page.keyboard.press("Alt+r")
    expect(page.get_by_role("status")).to_contain_text("Stand Fast")
    page.keyboard.press("Alt+z")
    expect(page.locator(".notice")).to_contain_text("Taken back: Suyin: Stand Fast")
    page.keyboard.press("Alt+s")
    expect(page.get_by_role("searchbox", name="Search the rules")).to_be_focused()


def test_each_seat_has_its_own_language(new_page, served):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    english, spanish = new_page(), new_page(PHONE, locale="es-AR")
    sit_at(english, served, table)
    spanish.goto(english.url)
    tap(spanish, "Tirar")
    expect(spanish.locator("html")).to_have_attribute("lang", "es")
    expect(spanish.get_by_role("status")).to_contain_text("Garrick")
    expect(spanish.get_by_role("status")).not_to_contain_text("axe")
    expect(english.get_by_role("status")).to_contain_text("putting down the axe")
    button(english, "More").click()

    english.get_by_role("button", name="Español").click()
    expect(button(english, "Deshacer")).to_be_visible()
    english.goto(served.link)
    expect(english.get_by_text("modelo")).to_be_visible()
