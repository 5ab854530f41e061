"""What a host does by every way in. Each takes a page that is on the first screen."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from legendry.rules.packs.formats import format_of
from legendry.rules.packs.reading import read_file
from tests.support.browsing import (
    button,
    downloaded,
    marked,
    more,
    roll,
    say,
    scrolls,
    settle,
    tap,
    unfold,
)

NAMES = {"elements": "Legend of the Elements", "leyenda": "Leyenda"}


def start(page, game):
    tap(page, f"Play {NAMES[game]}")
    expect(page).to_have_url(re.compile("table="))


def talk_roll_and_undo(page, game):
    start(page, game)
    say(page, "Ñandú & <b>co</b>")
    tap(page, *["Meditate"] * (game == "elements"), "Roll")
    expect(page.get_by_role("status").get_by_role("img").first).to_be_in_viewport()
    assert not scrolls(page)
    page.reload()
    expect(button(page, "Pause")).to_be_enabled()
    expect(page.get_by_role("log")).to_contain_text("Ñandú & <b>co</b>")
    if not button(page, "Undo").is_visible():
        button(page, "More").click()
    tap(page, "Undo")
    expect(page.get_by_role("status")).to_have_count(0)


def finish_a_lesson(page, game):
    tap(page, f"Learn {NAMES[game]}")
    for _step in range(15):
        if marked(page).inner_text() == "Next lesson":
            break
        marked(page).click()
    expect(page.get_by_text("Lesson complete")).to_be_visible()


def make_own_heroes(page):
    """From the first screen to the table where a new campaign's heroes are made."""
    tap(page, "Pick or invent a story: Legend of the Elements", "Step 3: Heroes", "Make your own")


def load_and_save_a_pack(page, folder):
    starter = format_of("elements").starter
    (folder / "bad").write_text(starter.read_text("utf-8").replace("stat: keen", "stat: kene"))
    make_own_heroes(page)
    packs = unfold(page, "Packs")
    packs.get_by_label("Load a pack").set_input_files(folder / "bad")
    expect(packs).to_contain_text("Did you mean “keen”?")
    packs.get_by_label("Load a pack").set_input_files(starter)
    expect(packs).to_contain_text("Reef Swimmer")
    assert read_file(downloaded(page, "Save as a pack")) == read_file(starter)
    tap(page, "Ferry Pilot")
    expect(page.get_by_label("a reed hat")).to_be_checked()


def photo(size=(4000, 3000), kind="JPEG"):
    """As a phone held upright saves one: on its side, red at what should be the top."""
    image = Image.effect_noise(size, 40).convert("RGB")
    image.paste("red", (0, 0, size[0] // 4, size[1]))
    facts = Image.Exif()
    facts.update({0x0112: 6, 0x010F: "PhoneMaker"})
    image.save(file := BytesIO(), kind, exif=facts)
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def add_a_picture(page):
    start(page, "elements")
    tap(page, "Sheet")
    page.get_by_label("Add a picture").set_input_files(photo())
    portrait = page.locator(".crest img:not([data-picture*='.'])")
    for _visit in range(2):
        expect(portrait).to_have_js_property("complete", True)
        expect(portrait).not_to_have_js_property("naturalWidth", 0)
        width, height = portrait.evaluate("one => [one.naturalWidth, one.naturalHeight]")
        assert (round(height / width, 2), height <= 1600) == (1.33, True)
        settle(page)
        page.reload()


def search_the_cast(page):
    start(page, "elements")
    say(page, "The innkeeper is called Íñigo")
    tap(page, "Cast")
    page.get_by_role("searchbox", name="Search the campaign").press_sequentially("inigo")
    page.locator(".shelves").get_by_role("button", name="The innkeeper").click()
    expect(page.locator(".marked")).to_be_in_viewport()


def read_the_chronicle(page):
    start(page, "leyenda")
    roll(page, 9)
    more(page, "Read the chronicle")
    expect(page.locator(".chronicle")).to_contain_text("It works.")
    assert "data:image/svg+xml" in downloaded(page, "As a web page").read_text("utf-8")
    unfold(page, "One picture to share")
    picture = Image.open(downloaded(page, "Save the picture"))
    assert (picture.format, len(picture.convert("RGB").getcolors(10**6)) > 500) == ("PNG", True)


def switch_to_spanish(page):
    start(page, "leyenda")
    page.get_by_role("textbox", name="Say something").fill("Half a thought")
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Español").click()
    expect(button(page, "Tirar")).to_be_enabled()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator(".line textarea")).to_have_value("Half a thought")


OF_THE_PAGE_ALONE = [add_a_picture, search_the_cast, read_the_chronicle, switch_to_spanish]


SCENES = {
    "The toll house": "A lamp, a ledger, and a bar across the road.",
    "Under the bridge": "The middle pier is weeping.",
    "The far bank": "Bram is waiting with a towel.",
}


def write_in(page, label, words):
    box = page.get_by_role("textbox", name=label, exact=True)
    expect(box).to_have_value("")
    box.fill(words)
    box.blur()
    settle(page)


def write_three_scenes(page, game):
    tap(page, "Write an adventure", f"Start a blank one: {NAMES[game]}")
    write_in(page, "Name of the adventure", "The Toll Bridge")
    for place, (name, words) in enumerate(SCENES.items()):
        tap(page, "New scene" if place else "Write the first scene")
        write_in(page, "Name", name)
        write_in(page, "Read aloud", words)
    expect(page.locator(".map").get_by_role("button")).to_have_text(list(SCENES))


def play_to_the_end(page):
    end, way_on = page.get_by_role("heading", name="The end"), page.locator("[data-way-on]")
    for _step in range(30):
        expect(end.or_(way_on).first).to_be_visible()
        if end.count():
            return
        way_on.first.click()
        settle(page)
    raise AssertionError("The story did not end")
