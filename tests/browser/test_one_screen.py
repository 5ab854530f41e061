"""Sitting down to play, and the things that go wrong at one screen."""

import signal

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.overrides import Override
from tests.support.browsing import (
    PHONE,
    button,
    join,
    link_to,
    more,
    roll,
    settle,
    sit_at,
    tap,
)

AWKWARD = "\n<img src=x onerror=alert(1)> “Ñandú” 'é' {{ 7*7 }} {chi} </textarea> &amp;\n"


def elements(server):
    return Table.quick_start("elements", data_dir=server.data_dir)


def move(page, name, *dice):
    tap(page, name)
    roll(page, *dice)


@pytest.mark.slow
def test_an_open_roll_survives_a_reload_a_killed_server_and_a_week_away(page, serve):
    server = serve()
    page.goto(server.link)
    tap(page, "Play Legend of the Elements")
    move(page, "Commit Open Violence", 5, 3)

    def as_it_was():
        expect(page.get_by_role("status").get_by_label("d6 showing 5").first).to_be_visible()
        expect(button(page, "The blow leaves no Tag")).to_be_enabled()

    page.reload()
    as_it_was()
    server.stop(signal.SIGKILL)
    expect(page.get_by_text("Out of touch")).to_be_visible()
    with page.expect_navigation():
        server.start()
    as_it_was()
    more(page, "All tables")
    tap(page, "The Stolen Monsoon")
    as_it_was()


def test_a_double_click_gives_chi_once_and_a_seven_is_no_d6(page, served):
    table = elements(served)
    table.submit("host", GainChi(character="pc-suyin", amount=3))
    join(page, link_to(served, table, "Suyin"))
    move(page, "Stand Fast", 7, 1)
    expect(page.get_by_text("A d6 shows 1 to 6, not 7.")).to_be_visible()
    expect(page.get_by_label("Die 1")).to_have_value("7")
    roll(page, 1, 1)
    button(page, "Give 1 Chi").dblclick(delay=120)
    expect(page.get_by_role("status")).to_contain_text("at a cost")
    table.refresh()
    assert (table.state.thing("pc-suyin").chi, table.state.thing("campaign").chi) == (3, 1)


def test_awkward_text_is_kept_exactly_and_shown_as_text(page, served):
    table = elements(served)
    name, note = AWKWARD.strip(), (AWKWARD * 70)[:5000]
    table.submit("host", Override(thing="pc-suyin", field="name", value=name))
    sit_at(page, served, table)
    move(page, "Meditate", 3, 3)
    expect(page.get_by_role("log")).to_contain_text(f"{name} · Meditate")
    tap(page, "MC")
    more(page, "Notes")
    page.get_by_role("textbox", name="Secret notes", exact=True).fill(note)
    page.get_by_label("Table notes").focus()
    settle(page)
    page.reload()
    expect(page.get_by_role("textbox", name="Secret notes", exact=True)).to_have_value(note)
    assert page.locator("[onerror]").count() == 0

    assert not page.get_by_label("Table notes").evaluate("""(box) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "x".repeat(12e6));
      const options = { bubbles: true, cancelable: true, clipboardData };
      return box.dispatchEvent(new ClipboardEvent("paste", options));
    }""")
    expect(page.get_by_text("text stops at 20,000 characters")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_label("Table notes").fill("word " * 4001)
    expect(page.get_by_text("text stops at 20,000 characters")).to_be_visible()
    expect(page.get_by_label("Table notes")).to_have_value("word " * 4001)
    page.get_by_label("Table notes").fill("Shorter")
    tap(page, "Story")
    table.refresh()
    assert (table.note("host", "table").text, table.note("host", "secret").text) == (
        "Shorter",
        note,
    )


def test_a_roll_can_be_made_by_keyboard_and_the_theme_is_remembered(page, served):
    sit_at(page, served, elements(served))
    button(page, "Stand Fast").press("Enter")
    expect(button(page, "Roll")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Stand Fast")
    more(page, "Light or dark")
    page.reload()
    expect(page.locator(".whole-page")).to_have_css("color-scheme", "dark")


def test_back_closes_what_is_open_before_it_leaves_the_table(new_page, served):
    page = new_page(PHONE)
    page.goto(served.link)
    tap(page, "Play Leyenda", "Cast", "Garrick")
    for still in (".shelves", "[role=log]"):
        page.evaluate("history.back()")
        expect(page.locator(still)).to_be_visible()
        settle(page)
    page.evaluate("history.back()")
    expect(button(page, "Play Leyenda")).to_be_visible()
