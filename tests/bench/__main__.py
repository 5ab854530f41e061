"""Legendry beside stock Voilà and Panel, in one run: `python -m tests.bench [PART ...]`."""

import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import crowds, growth, in_the_browser, pages, waits
from tests.bench.references import NO_OTHER_HOST

PARTS = {
    "opening": pages.opening,
    "public": pages.public,
    "taps": pages.taps,
    "seats": pages.seats,
    "apart": crowds.apart,
    "memory": crowds.memory,
    "soak": crowds.soak,
    "old-soak": partial(crowds.soak, actions=1000),
    "binder": pages.binder,
    "site": in_the_browser.site,
    "feed": growth.feed,
    "worlds": growth.worlds,
    "searches": growth.searches,
    "tables": growth.tables,
    "files": waits.files,
    "waits": waits.waits,
}

with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
    browser = playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=[NO_OTHER_HOST]
    )
    for name in sys.argv[1:] or PARTS:
        (folder := Path(scratch, name)).mkdir()
        for row in PARTS[name](browser, folder):
            print("|", " | ".join(row), "|", flush=True)
