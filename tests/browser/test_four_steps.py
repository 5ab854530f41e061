"""The four steps, on a phone."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, settle, tap


def test_an_invented_story_outlasts_a_reload_and_is_played_as_typed(page, served):
    page.set_viewport_size(PHONE)
    page.goto(served.link)
    tap(page, "Pick or invent a story: Leyenda")
    page.locator(".to-the-questions").click()
    where = page.get_by_label("Where do we begin?")
    expect(where).to_be_in_viewport()
    where.fill("A salt mine")
    tap(page, "Give me an idea")
    expect(page.get_by_label("Who wants what?")).not_to_be_empty()
    settle(page)
    page.reload()
    expect(where).to_have_value("A salt mine")
    page.get_by_label("What is wrong there?").fill("The canaries talk")
    expect(button(page, "Next: bring in your friends")).to_be_in_viewport()
    tap(page, "Next: bring in your friends")
    expect(page).to_have_title("The canaries talk · Legendry")
