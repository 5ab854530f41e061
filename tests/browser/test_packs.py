from playwright.sync_api import expect

from legendry import Table
from legendry.rules.packs.formats import format_of
from legendry.rules.packs.reading import read_file
from tests.support.browsing import PHONE, button, sit_at, tap, unfold


def test_a_pack_is_mended_loaded_played_and_saved(new_page, served, tmp_path):
    starter = format_of("elements").starter
    (tmp_path / "bad").write_text(starter.read_text("utf-8").replace("stat: keen", "stat: kene"))
    page = new_page(PHONE)
    sit_at(page, served, Table.empty("elements", data_dir=served.data_dir))
    packs = unfold(page, "Packs")

    packs.get_by_label("Load a pack").set_input_files(tmp_path / "bad")
    expect(packs).to_contain_text("Did you mean “keen”?")
    packs.get_by_label("Load a pack").set_input_files(starter)
    expect(packs).to_contain_text("Pearl Diver")
    expect(packs).not_to_contain_text("Did you mean")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    with page.expect_download() as download:
        button(packs, "Save as a pack").click()
    assert read_file(download.value.path()) == read_file(starter)
    tap(page, "Ferry Pilot")
    expect(page.get_by_label("a reed hat")).to_be_checked()
