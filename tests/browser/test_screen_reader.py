"""What is said aloud, and where the keyboard goes, as play moves on."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from legendry import Table
from tests.support.browsing import (
    DESKTOP,
    PHONE,
    button,
    join,
    link_to,
    marked,
    settle,
    sit_at,
    tap,
)

LISTEN = Path(__file__).with_name("listen.js").read_text()


def two_seats(new_page, served, game, name):
    table = Table.quick_start(game, data_dir=served.data_dir)
    host, player = new_page(), new_page(PHONE)
    sit_at(host, served, table)
    host.evaluate(LISTEN)
    join(player, link_to(served, table, name)).evaluate(LISTEN)
    return host, player


def hears(page, words):
    """Wait for these words, and return all that has been said since the last call."""
    for _look in range(300):
        if page.evaluate("(words) => heard.some((one) => one.includes(words))", words):
            break
        page.wait_for_timeout(100)
    else:
        pytest.fail(f"Nothing said “{words}”: {page.evaluate('heard')}")
    return " | ".join(page.evaluate("heard.splice(0)"))


def focused(page):
    return page.locator(":focus")


def test_another_seats_play_is_said_once_on_any_tab(new_page, served):
    host, player = two_seats(new_page, served, "elements", "Borro")
    hears(host, "Borro is here")
    tap(host, "Stand Fast", "Roll", "Undo")
    before, _undo, after = hears(player, "Taken back").partition("Taken back")
    assert (before.count("Stand Fast"), after.count("Stand Fast")) == (1, 1)

    tap(player, "Sheet")
    tap(host, "Meditate", "Roll")
    assert hears(player, "Suyin: Meditate").count("Meditate") == 1

    tap(host, "Sheet", "Borro", "Add a Tag", "Place the Tag")
    said = hears(player, "The table is waiting for you")
    assert (said.count("Borro is about to be Tagged"), said.count("waiting for you")) == (1, 1)


def test_a_test_is_negotiated_aloud_and_a_pause_takes_the_focus_and_gives_it_back(new_page, served):
    host, player = two_seats(new_page, served, "leyenda", "Ysolde")
    tap(host, "Extreme")
    hears(player, "Influence, Extreme · 8")
    tap(player, "Change", "Ritual")
    hears(host, "Ysolde: Ritual d8")

    tap(host, "Pause")
    expect(player.get_by_role("alertdialog")).to_be_focused()
    tap(host, "Carry on")
    expect(button(player, "Ritual")).to_be_focused()
    expect(button(host, "Pause")).to_be_focused()
    hears(player, "Play goes on")

    host.locator(".switch").click()
    button(player, "Roll").focus()
    tap(host, "Roll")
    expect(focused(player)).to_have_text("Ysolde, choose your die")
    expect(player).to_have_title("Your turn · The Winter Guest · Legendry")


def test_the_keyboard_is_led_from_step_to_step(page, served):
    page.goto(served.link)
    for name, lands_on in [
        ("Pick or invent a story: Legend of the Elements", "What story shall we tell?"),
        ("Next: bring in your friends", "Who is playing?"),
        ("Next: the heroes", "Who are the heroes?"),
        ("Make your own", "Make the characters"),
        ("Kite Courier", "Step 1 of 5: Look"),
        ("Next", "Step 2 of 5: Chakras"),
    ]:
        expect(button(page, name)).to_be_enabled()
        button(page, name).press("Enter")
        expect(page.locator("h2:focus")).to_contain_text(lands_on)

    page.goto(f"{served.link}&learn=elements")
    expect(marked(page)).to_be_enabled()
    marked(page).focus()
    for name in ("Roll", "Send", "Move With Intention"):
        page.keyboard.press("Enter")
        expect(page.locator("[data-next-step]:focus")).to_have_accessible_name(re.compile(name))


@pytest.mark.parametrize(("game", "viewport"), [("elements", PHONE), ("leyenda", DESKTOP)])
def test_the_focused_control_is_never_hidden(new_page, served, game, viewport):
    page = new_page(viewport)
    sit_at(page, served, Table.quick_start(game, data_dir=served.data_dir))
    button(page, "Skip to play").press("Enter")
    expect(page.locator("main :focus")).to_have_count(1)
    if game == "elements":
        button(page, "Meditate").press("Enter")
        expect(button(page, "Roll")).to_be_focused()
    else:
        tap(page, "Options")
    settle(page)
    hidden = []
    for key in ["Tab"] * 30 + ["Shift+Tab"] * 30:
        page.keyboard.press(key)
        hidden += page.evaluate("""() => {
          const one = document.activeElement, { x, y, width, height } = one.getBoundingClientRect();
          const top = (at) => document.elementFromPoint(x + width * at, y + height * at);
          const shows = [0.1, 0.5, 0.9].some((at) => one.contains(top(at)));
          return shows || one === document.body ? [] : [one.textContent.slice(0, 30)];
        }""")
    assert hidden == []
