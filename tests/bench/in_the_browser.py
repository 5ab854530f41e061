"""Playing from the static site, beside stock Voilà: `python -m tests.bench.in_the_browser`."""

import shutil
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.references import BASELINE, FLOOR, stock_voila
from tests.reference.scoring import served
from tests.support.relay import Relay
from tests.support.static_site import build_with_play, wait_until_warm

RUNS, TAPS, SETTLE_SECONDS = 5, 30, 3
SLOW_LINK = {"round_trip": 0.04, "bits_per_second": 10_000_000}
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
FIRST_SCREEN = ["Play Legend of the Elements", "Stand Fast"]
AT_A_TABLE, THEIRS = ["Stand Fast", "Roll"], ["Tap 0", "Tap 1"]

FINDING = """self.shown = (words) => [...document.querySelectorAll("button")].find(
  (one) => one.textContent.includes(words) && one.checkVisibility());"""
FIRST_TAP = """async ([button, answer]) => {
  const readable = await painted(() => shown(button));
  await painted(() => document.readyState === "complete" || self.jupyterapp);
  shown(button).click();
  const answered = await painted(() => shown(answer));
  return [readable, answered].map((time) => (time - performance.timeOrigin) / 1000);
}"""
TAP = """async ([button, selector]) => {
  const [control, seen, tapped] = [shown(button), changed(selector), now()];
  control.click();
  return (await seen) - tapped;
}"""


@contextmanager
def visitor(chromium):
    """With an empty profile on disk: a private window would keep its tables in memory."""
    with tempfile.TemporaryDirectory() as profile:
        context = chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium"), args=[NO_OTHER_HOST]
        )
        with closing(context):
            context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
            context.add_init_script(FINDING)
            yield context.pages[0]
            context.pages[0].goto("about:blank")


def arrive(page, link, names):
    """Seconds until the screen can be read, and until its first tap is answered."""
    page.goto("about:blank")
    time.sleep(SETTLE_SECONDS)
    page.goto(link, wait_until="commit")
    return page.evaluate(FIRST_TAP, names)


def our_visits(chromium, link):
    with closing(Relay(link, **SLOW_LINK)) as relay, visitor(chromium) as page:
        first = *arrive(page, relay.link, FIRST_SCREEN), relay.bytes_down / 1e6
        table = page.url
        wait_until_warm(page)
        whole = relay.bytes_down / 1e6
        later = arrive(page, relay.link, FIRST_SCREEN)[1], arrive(page, table, AT_A_TABLE)[1]
    return *first, *later, whole


def their_visits(chromium, link):
    with closing(Relay(link, **SLOW_LINK)) as relay, visitor(chromium) as page:
        first = *arrive(page, relay.link, THEIRS), relay.bytes_down / 1e6
        return *first, arrive(page, relay.link, THEIRS)[1]


def medians(runs):
    return [median(column) for column in zip(*runs, strict=True)]


def row(measure, ours, theirs, ratio, target="", met=True):
    return measure, ours, theirs, ratio, target if met else f"{target}: missed"


def sooner(measure, ours, theirs, times=None):
    figures, ratio = (f"{ours:.2f} s", f"{theirs:.2f} s"), theirs / ours
    target = (f"{times}×", ratio >= times) if times else ()
    return row(measure, *figures, f"{ratio:.1f}× sooner", *target)


def opening(chromium, link, folder):
    """The two take turns, so that a busy spell on the machine falls on them alike."""
    with stock_voila(BASELINE, folder) as (_process, baseline):
        runs = [(our_visits(chromium, link), their_visits(chromium, baseline)) for _ in range(RUNS)]
    ours, theirs = (medians(side) for side in zip(*runs, strict=True))
    readable, answered, size, later, at_a_table, whole = ours
    yield sooner("First screen readable", readable, theirs[0], 10)
    yield row("First visit's bytes", f"{size:.2f} MB", f"{theirs[2]:.2f} MB", "", "8 MB", size <= 8)
    ratio = answered / theirs[1]
    figures = f"{answered:.2f} s", f"{theirs[1]:.2f} s", f"{ratio:.2f}×"
    yield row("First visit, first answered tap", *figures, "1.4×", ratio <= 1.4)
    yield sooner("Later visit, Play; the baseline's first visit", later, theirs[1], 4)
    yield sooner("Later visit, a move at a kept table; the same", at_a_table, theirs[1], 4)
    yield sooner("Later visit, Play; the baseline's later visit", later, theirs[3])
    yield row("All that is fetched, to work offline", f"{whole:.1f} MB", "", "")


def timed(page, button, selector):
    page.wait_for_timeout(400)
    return page.evaluate(TAP, [button, selector])


def roll_and_undo(page, move):
    if move and not page.evaluate("Boolean(shown('Roll'))"):
        timed(page, move, ".legendry")
    took = timed(page, "Roll", "[role=log]")
    timed(page, "Undo", "[role=log]")
    return took


def taps(chromium, link, folder):
    for game, move in (("elements", "Stand Fast"), ("leyenda", "")):
        with (
            stock_voila(FLOOR, folder) as (_process, floor),
            visitor(chromium) as bare,
            visitor(chromium) as page,
        ):
            arrive(bare, floor, THEIRS)
            page.goto(f"{link}?play={game}")
            wait_until_warm(page)
            time.sleep(SETTLE_SECONDS)
            turns = [(timed(bare, "Tap", "button"), roll_and_undo(page, move)) for _ in range(TAPS)]
        least, roll = medians(turns)
        figures = f"{roll:.1f} ms", f"{least:.1f} ms", f"{roll / least:.1f}×"
        yield row(f"Tap to painted roll, saved: {game}; floor", *figures, "5×", roll <= 5 * least)


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        with served(build_with_play(Path(scratch, "site"))) as site:
            for part in (opening, taps):
                for line in part(playwright.chromium, f"{site}play/", Path(scratch)):
                    print("|", " | ".join(line), "|", flush=True)


if __name__ == "__main__":
    main()
