"""Leyenda's storytelling controls in Chromium: the Chorus, the Director's moves, and Scenes."""

from playwright.sync_api import expect

from legendry import Table
from tests.support.browsing import sit_at, tap, unfold


def test_the_chorus_speaks_the_director_moves_and_a_player_dreams(served, page):
    sit_at(page, served, Table.quick_start("leyenda", data_dir=served.data_dir))
    log = page.get_by_role("log")

    tap(page, "Type real dice")
    page.locator("[name='dice[]']").fill("5")
    tap(page, "Roll")
    amending = unfold(page, "Amend")
    amending.get_by_label("Difficulty").fill("4")
    tap(amending, "Amend, and keep the dice")
    expect(page.get_by_role("status")).to_contain_text("5 reaches 4")

    page.get_by_label("Your words, for the story").fill("Put it down, man")
    unfold(page, "As someone with no name").get_by_role("textbox").fill("A neighbour")
    tap(page, "Speak")
    expect(log).to_contain_text("A neighbour: “Put it down, man”")
    tap(unfold(page, "Mark a Principle"), "bent")
    expect(log).to_contain_text("“No guest is asked to leave” is bent")
    casting = unfold(page, "Who the Chorus is")
    casting.get_by_label("A scholar of the far future").check()
    tap(casting, "Be that Chorus")
    expect(page.get_by_role("heading", name="A scholar of the far future")).to_be_visible()

    tap(page, "Director")
    tap(unfold(page, "Make this move"), "Say it,")
    tap(page, "Table")
    expect(log).to_contain_text("What do you do?")

    tap(unfold(page, "Close the Scene"), "Leave it on a cliffhanger")
    tap(unfold(page, "Let a Player open it"), "Hand it to Wren")
    page.get_by_label("It takes place in").select_option("dream")
    unfold(page, "Questions to frame it").get_by_label("Where are we?").fill("Inside the fire")
    tap(page, "Open the Scene")
    expect(log).to_contain_text("Wren's Player opens: Scene 2 (Dream)")
    expect(page.locator(".setting-scene")).to_contain_text("Inside the fire")
    tap(unfold(page, "Close the Scene"), "Back to")
    expect(page.get_by_role("heading", name="The axe at the door")).to_be_visible()
