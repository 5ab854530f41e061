"""Files, behind a URL prefix."""

import re

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.elements.world.truths import EstablishTruth
from legendry.table import Undo
from legendry.table.saves import LARGEST_SAVE, export_save
from tests.support.browsing import button, roll, tap


@pytest.mark.slow
def test_download_and_upload(page, serve, tmp_path):
    server = serve("--base-url", "user/x")
    large = Table.quick_start("elements")
    for _ in range(130):
        large.submit("host", EstablishTruth(text="ñ" * 20_000))
        large.submit("host", Undo())
    for _ in range(40):
        large.submit("host", Undo(entry=large.history.newest))
    export_save(large, tmp_path / "large")
    assert (tmp_path / "large").stat().st_size > 15_000_000
    (tmp_path / "cut").write_bytes((tmp_path / "large").read_bytes()[:700_000])
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(LARGEST_SAVE + 1)

    page.goto(server.link)
    expect(page).to_have_url(re.compile("/user/x/host#key="))
    for name, reason in [("huge", "over 1 GB"), ("cut", "cut off")]:
        page.get_by_label("Open a save file").set_input_files(tmp_path / name)
        expect(page.get_by_text(reason)).to_be_visible()
    page.get_by_label("Open a save file").set_input_files(tmp_path / "large")
    tap(page, "Move With Intention")
    roll(page, 6, 6)
    button(page, "More").click()
    with page.expect_download() as download:
        button(page, "Download save").click()
    assert download.value.suggested_filename == "the-stolen-monsoon.legendry.jsonl"
    *earlier, rolled, _ending = download.value.path().read_text().splitlines()
    assert earlier == (tmp_path / "large").read_text().splitlines()[:-1]
    assert "DiceLanded" in rolled
