"""The lessons in a real page, where the marking is done."""

import re

import pytest
from playwright.sync_api import expect

from legendry.table.folder import saved_tables
from tests.support.browsing import DESKTOP, PHONE, button, marked, tap

ELEMENTS, LEYENDA = "Learn Legend of the Elements", "Learn Leyenda"


@pytest.mark.parametrize(
    ("course", "viewport"),
    [
        pytest.param(ELEMENTS, PHONE, id="elements-phone"),
        pytest.param(LEYENDA, DESKTOP, id="leyenda-desktop", marks=pytest.mark.slow),
        pytest.param(ELEMENTS, DESKTOP, id="elements-desktop", marks=pytest.mark.slow),
        pytest.param(LEYENDA, PHONE, id="leyenda-phone", marks=pytest.mark.slow),
    ],
)
def test_clicking_the_marked_control_takes_the_whole_course(new_page, served, course, viewport):
    page, tables = new_page(viewport), saved_tables(served.data_dir)
    page.goto(served.link)
    page.get_by_role("button", name=course, exact=True).click()
    completed = 0
    for _click in range(90):
        name = marked(page).inner_text()
        completed += page.get_by_text("Lesson complete").count()
        assert name != "Return to the lesson"
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
        if name == "Play alone":
            break
        marked(page).click()
    assert completed == 9
    assert saved_tables(served.data_dir) == tables
    marked(page).click()
    expect(page).to_have_url(re.compile("table="))
    assert len(saved_tables(served.data_dir)) == len(tables) + 1


def test_a_learner_who_wanders_is_always_shown_the_way_back(new_page, served):
    page = new_page(PHONE)
    page.goto(f"{served.link}&learn=elements&lesson=a-miss")
    tap(page, "Meditate")
    expect(marked(page)).to_have_accessible_name("Cancel this move")
    marked(page).click()
    expect(marked(page)).to_contain_text("Commit Open Violence")
    tap(page, "Pause")
    expect(marked(page)).to_have_text("Carry on")
    tap(page, "Carry on", "Rules")
    expect(marked(page)).to_have_text("Story")
    tap(page, "Story", "Commit Open Violence")
    button(page, "Show me").press("Enter")
    page.keyboard.press("Enter")
    expect(marked(page)).to_have_text("A Chakra caused trouble")
    marked(page).click()
    expect(marked(page)).to_have_text("Claim Chi")
    page.reload()
    expect(marked(page)).to_have_text("Claim Chi")
    expect(page.get_by_label("What happened")).to_have_value("I dived in without looking")
    tap(page, "Borro")
    expect(marked(page)).to_have_text("Return to the lesson")
    marked(page).click()
    expect(marked(page)).to_have_text("A Chakra caused trouble")


def test_a_course_that_was_left_carries_on_from_the_first_screen(page, served):
    page.goto(served.link)
    tap(page, ELEMENTS, "Lessons")
    page.locator("[data-key=lessons] [aria-pressed]").nth(4).click()
    expect(page.get_by_text("Lesson 5 of")).to_be_visible()
    tap(page, "Lessons")
    button(page, "Leave the lessons").click()
    button(page, ELEMENTS).click()
    expect(page.get_by_text("Lesson 5 of")).to_be_visible()
