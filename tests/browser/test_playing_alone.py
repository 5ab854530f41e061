"""What only a browser does at a table that Legendry runs."""

import re

from playwright.sync_api import expect

from legendry import Table
from legendry.table.folder import saved_tables
from tests.support.browsing import button, sit_at, tap
from tests.support.ferry import FERRY
from tests.support.screen import seated


def test_a_finished_table_opens_at_its_ending_after_it_was_played_again(page, served):
    table = Table.play_alone("elements", story=FERRY, data_dir=served.data_dir)
    screen = seated(table).do("Wait for the moon", "Skip", "Move on…", "The far shore")
    screen.do("Take the boy aboard", "Home")
    sit_at(page, served, table)
    finished = page.url
    tap(page, "Play it again")
    expect(page).not_to_have_url(re.compile(table.id))
    count = len(saved_tables(served.data_dir))
    page.goto(finished)
    tap(page, "Read and share the chronicle")
    expect(page.locator(".play.on-chronicle")).to_be_visible()
    assert table.id in page.url
    assert len(saved_tables(served.data_dir)) == count


def test_the_storys_question_waits_until_its_passage_is_read(new_page, served):
    page = new_page({"width": 390, "height": 520})
    story = FERRY.model_dump_json().replace("It rises, and", "It rises slowly. " * 60 + "It")
    long = FERRY.model_validate_json(story)
    table = Table.play_alone("elements", story=long, data_dir=served.data_dir)
    sit_at(page, served, table)
    page.get_by_role("button", name="Wait for the moon").click()
    read_on, question = page.locator(".read-first"), page.locator(".posed")
    expect(read_on).to_be_visible()
    expect(question).to_be_hidden()
    read_on.click()
    expect(question).to_be_hidden()
    page.get_by_role("log").evaluate("log => log.scrollTo({top: 0, behavior: 'instant'})")
    read_on.click()
    expect(question).to_be_visible()
    expect(button(page, "My sister")).to_be_visible()
