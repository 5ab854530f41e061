"""Retake the manual's pictures from real pages: `python -m tests.support.photographing`.

With the argument `api`, it retakes only those of the API reference.
"""

import re
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from legendry import Table
from legendry.reference.building import SOURCE
from tests.support.api_examples import SECTIONS, examples_in, voila
from tests.support.browsing import DESKTOP, PHONE, join, link_to, tap
from tests.support.screen import seated
from tests.support.serving import Served

TELEVISION = {"width": 1280, "height": 720}
GAP = 24
WIDGET_WINDOW = {"width": 640, "height": 640}
WIDE_WINDOW = {"width": 1100, "height": 700}
WIDE = ("an-app-of-your-own", "cast", "stage", "dashboard", "coach", "workshop")


def monsoon(folder):
    table = Table.quick_start("elements", data_dir=folder)
    mc, suyin = seated(table, "MC").do("Put the guide away"), seated(table, "Suyin")
    seated(table, "Auntie Oshi").say("Captain! Your own village is dry too, is it not?")
    mc.do("Captain Ren").say("Stand aside, grandmother. I have my orders.")
    suyin.do("Move With Intention").roll(3, 3, words="I drop from the awning onto the cart.")
    return table


def winter(folder):
    table = Table.quick_start("leyenda", data_dir=folder)
    seated(table, "Chorus").say("We have kept worse guests, and been the better for it.")
    seated(table, "Ysolde").say("Put it down, Garrick. You would only let in the cold.")
    return table


def save(name, *pictures):
    """Side by side, at one height."""
    height = max(one.height for one in pictures)
    scaled = [one.resize((one.width * height // one.height, height)) for one in pictures]
    width = sum(one.width + GAP for one in scaled) - GAP
    sheet, left = Image.new("RGB", (width, height), "white"), 0
    for one in scaled:
        sheet.paste(one, (left, 0))
        left += one.width + GAP
    sheet.save(SOURCE / f"docs/manual/images/{name}.jpg", quality=82, optimize=True)


def photograph(browser, server):
    def seen(table, seat, viewport, *taps):
        page = browser.new_page(
            viewport=viewport, reduced_motion="reduce", device_scale_factor=1.25
        )
        tap(join(page, link_to(server, table, seat)), *taps)
        page.wait_for_load_state("networkidle")
        page.mouse.move(0, 0)
        page.wait_for_timeout(500)
        return Image.open(BytesIO(page.screenshot()))

    table = monsoon(server.data_dir)
    stage, phone = seen(table, "display", TELEVISION), seen(table, "Suyin", PHONE)
    save("stage", stage)
    save("together", stage, phone)
    save("phones", phone, seen(winter(server.data_dir), "Ysolde", PHONE))
    seated(table, "Borro").do("Stand Fast").roll(1, 2, words="I plant myself before the ox.")
    save("mc", seen(table, "MC", DESKTOP))
    save("cast", seen(table, "MC", DESKTOP, "Cast", "Captain Ren"))


def photograph_widgets(browser, folder):
    """Each picture in the API reference is of its section's own example, under Voilà."""
    examples = {
        name: examples_in(title)[0]
        for title, text in SECTIONS.items()
        for name in re.findall(r"images/api/([\w-]+)\.webp", text)
    }
    with voila(folder, examples) as address:
        for name in examples:
            window = WIDE_WINDOW if name in WIDE else WIDGET_WINDOW
            page = browser.new_page(viewport=window, reduced_motion="reduce")
            page.goto(address(name))
            views = page.locator(".legendry-view > .legendry")
            views.first.wait_for(timeout=120_000)
            page.wait_for_function(
                "[...document.querySelectorAll('.legendry-view img')].every((one) =>"
                " one.naturalWidth || !one.checkVisibility()"
                " || one.getBoundingClientRect().top > innerHeight)"
            )
            page.wait_for_timeout(1500)
            boxes = [view.bounding_box() for view in views.all()]
            left, top = boxes[0]["x"], boxes[0]["y"]
            right = max(box["x"] + box["width"] for box in boxes)
            bottom = max(box["y"] + box["height"] for box in boxes)
            clip = {"x": left, "y": top, "width": right - left, "height": bottom - top}
            picture = Image.open(BytesIO(page.screenshot(clip=clip)))
            picture.save(SOURCE / f"docs/manual/images/api/{name}.webp", quality=75, method=6)
            page.close()


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        photograph_widgets(chromium, Path(scratch))
        if sys.argv[1:] != ["api"]:
            served = Served(Path(scratch, "data"), "--port", "0")
            try:
                photograph(chromium, served)
            finally:
                served.stop()
