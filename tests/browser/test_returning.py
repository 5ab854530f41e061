"""A phone that came in by the Join link is known again."""

from playwright.sync_api import expect

from legendry import Table
from legendry.table.access.door import Door
from legendry.table.access.lobby import Lobby
from tests.support.browsing import PHONE, button


def test_a_phone_carries_on_with_no_approval_even_once_the_door_has_closed(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    door = Door(Lobby(served.data_dir), table)
    door.open()
    link = f"{served.origin}/?table={table.id}#key={door.key}"
    phone = new_page(PHONE)
    phone.goto(link)
    phone.get_by_role("textbox", name="Your name").fill("Maya")
    phone.keyboard.press("Enter")  # A phone's "Done" must not pick a seat.
    button(phone, "Suyin").click()
    expect(phone.get_by_role("log")).to_be_visible()

    again = phone.context.new_page()
    again.goto(link)
    button(again, "Continue as Suyin (Maya)").click()
    expect(again.get_by_role("log")).to_be_visible()

    door.close()
    late = phone.context.new_page()
    late.goto(link)
    expect(late.get_by_role("log")).to_be_visible()
    table.refresh()
    assert table.own_names == {"seat-pc-suyin": "Maya"}
