"""What has to be in sight, on a phone, on the running screen and on the stage."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.elements.world.cast import AddPeopleOrPlaces
from legendry.rules.overrides import Override
from legendry.rules.talk import Say, TellPreviously
from legendry.rules.world.clocks import StartClock
from legendry.table import saves
from legendry.table.access.door import Door
from legendry.table.access.lobby import Lobby
from tests.rules.leyenda.river_town import RiverTown
from tests.support.browsing import DESKTOP, PHONE, button, join, link_to, scrolls, sit_at, tap
from tests.support.journeys import photo
from tests.support.screen import seated

CONTROLS_IN_SIGHT = """() => [...document.querySelectorAll("button, a, input, select, textarea")]
  .filter((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return width && (one.closest("label") ?? one).contains(onTop);
  }).length"""


def three_rolls_open(game, data_dir):
    if game == "leyenda":
        town = RiverTown(data_dir=data_dir)
        for name in ("Ana", "Beto", "Cruz"):
            town.learn(name, "influence")
            town.plan(name, "influence", trait=True)
            town.roll(name, 4, 9)
        return town.table, "Ana"
    table = Table.quick_start(game, data_dir=data_dir)
    for name in ("Suyin", "Borro", "Tam"):
        table.submit("host", table.game.commands["GainChi"](character=f"pc-{name.lower()}"))
        seated(table, name).do("Move With Intention").roll(4, 3, words=f"{name} goes up the wall")
    seated(table, "Auntie Oshi").do("Stand Fast").roll(1, 1)
    return table, "Suyin"


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "es"])
@pytest.mark.parametrize("game", ["elements", "leyenda"])
def test_with_three_rolls_open_your_own_choices_are_in_view_and_nothing_scrolls(
    new_page, served, game, language
):
    table, player = three_rolls_open(game, served.data_dir)
    phone, running = new_page(PHONE, locale=language), new_page(DESKTOP, locale=language)
    phone.goto(link_to(served, table, player))
    running.goto(link_to(served, table, table.seats[1].id))
    choices = phone.locator(".call :is(.option, .offer)")
    expect(choices.nth(2)).to_be_visible()
    for choice in choices.all():
        expect(choice).to_be_in_viewport(ratio=1)
    expect(phone.get_by_role("status")).to_be_in_viewport()
    expect(running.locator(".party")).to_be_visible()
    assert (scrolls(phone), scrolls(running)) == (False, False)
    assert 15 < running.evaluate(CONTROLS_IN_SIGHT) <= 40


@pytest.mark.parametrize(
    ("width", "height"), [(1280, 720), pytest.param(3840, 2160, marks=pytest.mark.slow)]
)
@pytest.mark.parametrize("feature", [".result", ".handout"])
def test_the_stage_holds_eight_heroes_with_long_names(new_page, served, width, height, feature):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    for hero in table.game.characters(table.state):
        table.submit(
            "host",
            Override(thing=hero.id, field="name", value=f"{hero.name} of the Nine Rivers, " * 3),
        )
        table.submit("host", table.game.arrive.from_character(table.state, hero.id))
    table.submit("host", Say(text="The bell rings and rings. " * 70))
    table.submit("host", StartClock(name="The guards close in from every side"))
    Door(Lobby(served.data_dir), table).open()
    seated(table).do("Stand Fast").roll(6, 6)
    if feature == ".handout":
        seated(table, "MC").do("Show everyone")
    stage = join(new_page({"width": width, "height": height}), link_to(served, table, "display"))
    expect(stage.locator(".troupe .hero")).to_have_count(8)
    parts = stage.locator(f".troupe .hero, .cartouche, .dial, .join, .said > *, {feature}").all()
    assert len(parts) >= 14
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
    boxes = [part.bounding_box() for part in parts]
    assert not [
        (one, other)
        for place, one in enumerate(boxes)
        for other in boxes[:place]
        if overlap(one, other)
    ]
    assert stage.locator(".feature :is(.die, .paper)").first.bounding_box()["height"] > height / 10


def overlap(one, other):
    return all(
        one[at] + 1 < other[at] + other[size] and other[at] + 1 < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.slow
def test_a_photo_arrives_upright_and_bare_is_fetched_once_and_other_files_are_refused(
    new_page, served
):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    tam, borro = (join(new_page(PHONE), link_to(served, table, name)) for name in ("Tam", "Borro"))
    fetched = []
    borro.on("request", lambda request: fetched.append(request.url))
    tap(tam, "Sheet")
    for file, reason in [
        ({**photo((9, 9)), "buffer": b"<svg xmlns='http://www.w3.org/2000/svg'/>"}, "JPEG, PNG"),
        (photo((9, 9), "TIFF"), "JPEG, PNG"),
        ({**photo((9, 9)), "buffer": bytes(25_000_001)}, "25 MB"),
        ({**photo((9, 9)), "buffer": vast()}, "50 megapixels"),
    ]:
        tam.get_by_label("Add a picture").set_input_files(file)
        expect(tam.locator(".refused")).to_contain_text(reason)
        tam.keyboard.press("Escape")
    tam.get_by_label("Add a picture").set_input_files(photo())
    tap(borro, "About this scene")
    expect(borro.locator(".faces img[src^='blob:']")).to_be_visible()
    tap(borro, "Meditate", "Roll", "Sheet", "Story")
    assert len([address for address in fetched if "picture/" in address]) == 1

    [kept] = map(table.picture, table.picture_names())
    image = Image.open(BytesIO(kept)).convert("RGB")
    red, green, _blue = image.getpixel((image.width // 2, 20))
    assert (len(kept) <= 500_000, b"PhoneMaker" in kept, red > 200 > 60 > green) == (
        True,
        False,
        True,
    )


def vast():
    Image.new("1", (8000, 7000)).save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize("how", ["paste", "drop"])
def test_a_picture_can_be_pasted_or_dropped(new_page, served, how):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "Tam"))
    tap(page, "Sheet")
    page.locator(".crest").evaluate(
        """(target, [how, bytes]) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], "a.jpg"));
          const options = { bubbles: true, clipboardData: data, dataTransfer: data };
          target.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, options));
        }""",
        [how, list(photo((40, 30))["buffer"])],
    )
    expect(page.locator(".crest img")).to_have_js_property("naturalHeight", 40)


def test_whoever_has_scrolled_back_is_one_tap_from_the_latest_line(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    for number in range(15):
        table.submit("host", Say(text=f"Line {number}"))
    page = join(new_page(PHONE), link_to(served, table, "Tam"))
    expect(button(page, "To the latest")).to_have_count(0)
    page.get_by_text("Line 0").scroll_into_view_if_needed()
    table.submit("host", Say(text="Tam, what do you do?"))
    expect(page.get_by_role("log")).to_contain_text("what do you do?")
    tap(page, "To the latest")
    expect(page.get_by_role("log").get_by_text("Tam, what do you do?")).to_be_in_viewport()
    expect(button(page, "To the latest")).to_have_count(0)


def test_between_sessions_a_phone_keeps_its_tabs_and_its_card(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    seated(table, "MC").do("Change scene", "End session 1")
    page = join(new_page(PHONE), link_to(served, table, "Tam"))
    tap(page, "Sheet", "Story", "Meditate")
    expect(button(page, "Roll")).to_be_in_viewport(ratio=1)
    assert not scrolls(page)


def test_the_host_on_a_phone_sees_the_opening_roll(new_page, served):
    sit_at(page := new_page(PHONE), served, Table.quick_start("leyenda", data_dir=served.data_dir))
    expect(button(page, "Roll")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("game", "seat"), [("elements", "Tam"), ("leyenda", "Ysolde")])
def test_with_the_keyboard_up_a_tap_lands_where_it_was_aimed(new_page, served, game, seat):
    table = Table.quick_start(game, data_dir=served.data_dir)
    page = join(new_page(PHONE, has_touch=True), link_to(served, table, seat))
    box = page.get_by_role("textbox", name="Say something")
    box.tap()
    page.set_viewport_size({**PHONE, "height": 340})
    expect(page.locator(".banner")).to_be_hidden()
    page.keyboard.type("Who goes there?")
    button(page, "Send").tap()
    expect(page.get_by_role("log")).to_contain_text("Who goes there?")
    expect(box).to_be_focused()
    button(page, "Speaking as").tap()
    button(page, "Whisper").tap()
    expect(button(page, "Stop whispering")).to_be_in_viewport(ratio=1)


def test_with_the_keyboard_up_a_card_being_typed_in_shows_its_roll(new_page, served):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    page = join(new_page(PHONE, has_touch=True), link_to(served, table, "Ysolde"))
    page.locator(".call .intent input").tap()
    page.set_viewport_size({**PHONE, "height": 340})
    expect(button(page, "Roll")).to_be_in_viewport(ratio=1)


def talked_at(served, lines):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    for number in range(lines):
        table.submit("host", Say(text=f"Line {number}."))
    return table


def test_showing_earlier_lines_leaves_the_one_being_read_where_it_is(new_page, served):
    page = join(new_page(PHONE), link_to(served, talked_at(served, 90), "Tam"))
    button(page, "Show earlier").scroll_into_view_if_needed()
    read = page.get_by_role("log").get_by_text(page.locator(".told").first.inner_text())
    before = read.bounding_box()
    tap(page, "Show earlier")
    expect(page.locator(".told")).to_have_count(64)
    assert read.bounding_box() == pytest.approx(before, abs=1)


@pytest.mark.slow
def test_how_far_one_table_was_read_is_not_taken_for_anothers(new_page, serve):
    server, page = serve(), new_page()
    saves.rename(talked_at(server, 3), "Short")
    saves.rename(talked_at(server, 40), "Long")
    for title in ("Short", "Long"):
        page.goto(server.link)
        expect(page.locator("[data-preview]")).to_have_count(0)
        page.locator(".saved-table", has_text=title).get_by_role("button").first.click()
        expect(page.get_by_role("log")).to_contain_text("Line 2")
        tap(page, "MC")
    expect(page.get_by_text("You stopped reading here")).to_have_count(0)


def test_a_phone_keeps_its_place_in_a_large_cast_and_shows_what_is_found(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    table.submit("host", AddPeopleOrPlaces(text="\n".join(f"Guard {n}" for n in range(40))))
    table.submit("host", TellPreviously(text="It did not rain. " * 30))
    page = join(new_page(PHONE), link_to(served, table, "MC"))
    tap(page, "Cast", "Next")
    cards = page.locator(".cards", has_text="Guard").get_by_role("button")
    expect(cards.first).to_be_in_viewport(ratio=1)
    cards.last.scroll_into_view_if_needed()
    before = cards.last.bounding_box()
    cards.last.click()
    tap(page, "Edit", "Duplicate")
    expect(page.locator(".opened h2", has_text="(2)")).to_be_in_viewport(ratio=1)
    tap(page, "Close this page")
    assert cards.last.bounding_box() == before

    page.set_viewport_size({**PHONE, "height": 340})
    page.get_by_role("searchbox").scroll_into_view_if_needed()
    page.get_by_role("searchbox").evaluate("box => box.focus({ preventScroll: true })")
    page.keyboard.type("noodle")
    expect(page.locator(".cards", has_text="Guard")).to_have_count(0)
    expect(button(page, "Noodle-seller Lu")).to_be_in_viewport(ratio=1)
