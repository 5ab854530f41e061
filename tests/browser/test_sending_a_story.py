"""From a blank page to a friend's table, on real pages."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from legendry.rules.adventure.shelf import ready_made
from legendry.table.drafts import draft_of_pack
from tests.support import journeys
from tests.support.browsing import PHONE, button, downloaded, say, scrolls, sit_at, tap

pytestmark = pytest.mark.slow

A_SHARE_SHEET = """
  navigator.canShare = ({ files }) => files.every(({ type }) => type === "text/plain");
  navigator.share = async ({ files }) => (self.shared = [files[0].name, await files[0].text()]);
"""


def long_story(count):
    scenes = (f"      - {{name: Scene {number}, read: Words.}}\n" for number in range(count))
    return "adventures:\n  - name: Long\n    scenes:\n" + "".join(scenes)


@pytest.mark.parametrize("game", journeys.NAMES)
def test_a_story_is_written_sent_played_alone_and_run_for_a_group(new_page, served, game):
    author, friend, player = new_page(), new_page(), new_page(PHONE)
    author.goto(served.link)
    journeys.write_three_scenes(author, game)
    file = downloaded(author, "Save as a pack")
    expect(author.get_by_text("Send the file to a friend")).to_be_in_viewport()
    expect(button(author, "Send it")).to_be_hidden()
    assert Axe().run(author, ".charted").violations_count == 0

    def open_the_pack():
        friend.goto(served.link)
        friend.get_by_label("Open a save file or a pack").set_input_files(file)
        expect(friend.get_by_role("region", name="The Toll Bridge")).to_be_visible()
        expect(friend.get_by_text("The middle pier")).to_have_count(0)

    open_the_pack()
    assert Axe().run(friend).violations_count == 0
    tap(friend, "Play alone")
    expect(friend.locator(".legendry[data-game]")).to_have_attribute("data-game", game)
    journeys.play_to_the_end(friend)

    open_the_pack()
    tap(friend, "Run it for friends", "Open the door")
    link = friend.get_by_role("link", name="Join link").get_attribute("href")
    tap(friend, "Next: the heroes", "Take these heroes", "Step 4: Begin", "Begin the story")
    player.goto(link)
    player.get_by_role("textbox", name="Your name").fill("Maya")
    button(player, str(ready_made(game).heroes[0].name)).click()
    expect(player.get_by_role("heading", name="The toll house").first).to_be_visible()
    say(player, "I knock")
    expect(friend.get_by_role("log")).to_contain_text("I knock")
    expect(friend.get_by_text(journeys.SCENES["The toll house"]).first).to_be_visible()
    expect(player.get_by_text("The middle pier")).to_have_count(0)


def test_a_phone_is_offered_its_share_sheet(new_page, served):
    phone = new_page(PHONE, has_touch=True, is_mobile=True)
    phone.add_init_script(A_SHARE_SHEET)
    sit_at(phone, served, draft_of_pack(long_story(2), "elements", served.data_dir))
    tap(phone, "Map and checks")
    file = downloaded(phone, "Save as a pack")
    tap(phone, "Send it")
    shared = phone.wait_for_function("self.shared").json_value()
    assert shared == ["long.adventure.txt", Path(file).read_text("utf-8")]
    assert not scrolls(phone)


def test_a_long_map_follows_the_open_scene(page, served):
    sit_at(page, served, draft_of_pack(long_story(100), "elements", served.data_dir))
    for name in ("Scene 80", "Scene 3"):
        tap(page.get_by_role("navigation", name="Outline"), name)
        expect(page.locator(".map [aria-current]")).to_have_text(name)
        expect(page.locator(".map [aria-current]")).to_be_in_viewport(ratio=1)
        expect(button(page, "Try it from here")).to_be_in_viewport(ratio=1)
