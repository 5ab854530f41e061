"""A pasted list's preview in a real page, where half-typed words live."""

from playwright.sync_api import expect

from legendry import Table
from legendry.rules.talk import Say
from tests.support.browsing import PHONE, settle, sit_at, tap


def test_a_half_edited_list_outlasts_another_seats_line_and_a_reload(new_page, served):
    table, page = Table.quick_start("elements", data_dir=served.data_dir), new_page(PHONE)
    sit_at(page, served, table)
    tap(page, "MC", "Cast", "Add to the Cast", "Paste a list")
    page.get_by_label("One to a line").fill("Bao - tall - a thief\nMei - short - a spy")
    page.get_by_label("Column with “tall”").select_option(label="Everyone sees")
    look = page.get_by_role("group", name="Mei").get_by_label("Everyone sees")
    expect(look).to_have_value("short")
    look.fill("short, with ink on both hands and a ledger under one arm")
    table.submit("seat-pc-tam", Say(text="Hurry up"))
    page.reload()
    expect(look).to_have_value("short, with ink on both hands and a ledger under one arm")
    settle(page)
    page.wait_for_function(
        "(box) => box.scrollHeight <= box.clientHeight", arg=look.element_handle()
    )
    look.fill("inky")
    tap(page, "Add them all")
    table.refresh()
    added = [
        (one.about, one.notes) for one in table.state if one.called(table.state) in ("Bao", "Mei")
    ]
    assert added == [("tall", "a thief"), ("inky", "a spy")]
