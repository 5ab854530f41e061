"""Sitting down to play, and the things that go wrong at one screen."""

import re
import signal
from contextlib import closing

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.overrides import Override
from tests.support.browsing import PHONE, button, sit_at, tap, unfold
from tests.support.relay import Relay

AWKWARD = "\n<img src=x onerror=alert(1)> “Ñandú” 'é' {{ 7*7 }} {chi} </textarea> &amp;\n"


def elements(server):
    return Table.quick_start("elements", data_dir=server.data_dir)


def roll(page, move, *dice):
    tap(page, move)
    if not page.get_by_label("Die 1").count():
        tap(page, "Type real dice")
    for number, face in enumerate(dice, start=1):
        page.get_by_label(f"Die {number}").fill(str(face))
    tap(page, "Roll")


@pytest.mark.parametrize(
    ("game", "taps"), [("Legend of the Elements", ["Meditate"]), ("Leyenda", [])]
)
def test_one_tap_starts_a_table_and_a_roll_fits_a_phone(new_page, served, game, taps):
    page = new_page(PHONE)
    page.goto(served.link)
    page.get_by_role("button", name=f"Play {game}", exact=True).click()
    tap(page, *taps, "Roll")
    expect(page.get_by_role("status").get_by_role("img").first).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    tap(page, "Story")
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"\d"))
    tap(page, "Undo")
    expect(page.get_by_role("log")).to_contain_text("Taken back")


def test_an_open_roll_survives_a_reload_a_killed_server_and_a_week_away(page, serve):
    server = serve()
    page.goto(server.link)
    tap(page, "Play Legend of the Elements")
    tap(unfold(page, "Tag Suyin"), "Place the Tag")
    tap(page, "Spend Fortune")
    roll(page, "Commit Open Violence", 5, 3)

    def as_it_was():
        expect(page.get_by_role("status").get_by_label("d6 showing 5")).to_be_visible()
        expect(button(page, "The blow leaves no Tag")).to_be_visible()
        expect(page.get_by_label("Fortune: 2 of 3")).to_be_visible()

    page.reload()
    as_it_was()
    server.stop(signal.SIGKILL)
    expect(page.get_by_text("Out of touch")).to_be_visible()
    with page.expect_navigation():
        server.start()
    as_it_was()
    button(page, "All tables").click()
    tap(page, "The Stolen Monsoon")
    as_it_was()


def test_a_double_click_gives_chi_once_and_a_seven_is_no_d6(page, served):
    table = elements(served)
    table.submit("host", GainChi(character="pc-suyin", amount=3))
    sit_at(page, served, table)
    roll(page, "Stand Fast", 7, 1)
    expect(page.get_by_text("A d6 shows 1 to 6, not 7.")).to_be_visible()
    expect(page.get_by_label("Die 1")).to_have_value("7")
    roll(page, "Stand Fast", 1, 1)
    button(page, "Give 1 Chi").dblclick(delay=120)
    expect(page.get_by_role("status")).to_contain_text("counts as 7–9")
    tap(page, "Keep this result")
    table.refresh()
    assert (table.state.thing("pc-suyin").chi, table.state.thing("campaign").chi) == (3, 1)


def test_text_typed_just_before_roll_is_recorded_on_a_slow_link(page, served):
    table = elements(served)
    with closing(Relay(served.link)) as relay:
        sit_at(page, relay, table)
        tap(page, "Meditate")
        relay.round_trip = 0.3
        page.get_by_label("Table notes").press_sequentially("a quick note")
        unfold(page, "More").get_by_label("What you do").press_sequentially("I sit very still")
        button(page, "Roll").click()
        expect(page.get_by_role("log")).to_contain_text("“I sit very still”")
    table.refresh()
    assert table.note("host", "table").text == "a quick note"


def test_awkward_text_is_kept_exactly_and_shown_as_text(page, served):
    table = elements(served)
    name, note = AWKWARD.strip(), (AWKWARD * 70)[:5000]
    table.submit("host", Override(thing="pc-suyin", field="name", value=name))
    sit_at(page, served, table)
    page.get_by_role("textbox", name="Secret notes", exact=True).fill(note)
    roll(page, "Meditate", 3, 3)
    page.reload()
    expect(page.get_by_role("textbox", name="Secret notes", exact=True)).to_have_value(note)
    expect(page.get_by_role("log")).to_contain_text(f"{name}: Meditate")
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()
    assert page.locator(".legendry img").count() == 0

    page.get_by_label("Table notes").fill("x" * 20_001)
    expect(page.get_by_text("text stops at 20,000 characters")).to_be_visible()
    expect(page.get_by_label("Table notes")).to_have_value("x" * 20_001)


def test_a_write_that_the_disk_refuses_gets_a_plain_message(page, served):
    table = elements(served)
    sit_at(page, served, table)
    moved = table.path.rename(table.path.with_suffix(".away"))
    roll(page, "Meditate", 3, 3)
    expect(page.get_by_text("could not be saved")).to_be_visible()
    expect(page.get_by_role("log")).not_to_contain_text("Meditate")
    moved.rename(table.path)
    tap(page, "Roll")
    expect(page.get_by_role("log")).to_contain_text("Meditate")


def test_a_roll_can_be_made_by_keyboard_and_the_theme_is_remembered(page, served):
    sit_at(page, served, elements(served))
    button(page, "Ride the Wind").press("Enter")
    expect(button(page, "Roll")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".result h2")).to_be_focused()

    button(page, "Switch between light and dark").click()
    page.reload()
    expect(page.locator(".play-screen")).to_have_css("color-scheme", "dark")
