"""Playing from the static site, beside stock Voilà."""

import shutil
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from tests.bench.pages import (
    RUNS,
    SETTLE_SECONDS,
    SLOW_LINK,
    TAPS,
    THEIRS,
    at_most,
    medians,
    sooner,
    under,
)
from tests.bench.references import BASELINE, FLOOR, NO_OTHER_HOST, stock_voila
from tests.reference.scoring import served
from tests.support.relay import Relay
from tests.support.static_site import build_with_play, wait_until_warm

FIRST_SCREEN = ["Play Legend of the Elements", "Stand Fast"]
AT_A_TABLE = ["Stand Fast", "Roll"]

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


def _opening(chromium, link, folder):
    """The two take turns, so that a busy spell on the machine falls on them alike."""
    with stock_voila(BASELINE, folder) as (_process, baseline):
        runs = [(our_visits(chromium, link), their_visits(chromium, baseline)) for _ in range(RUNS)]
    ours, theirs = (medians(side) for side in zip(*runs, strict=True))
    readable, answered, size, later, at_a_table, whole = ours
    yield sooner("First screen readable", readable, theirs[0], 10)
    yield under("First visit's bytes", size, 8, "MB")
    yield at_most("First visit, first answered tap", answered, theirs[1], "s", 1.4)
    yield sooner("Later visit, Play; the baseline's first visit", later, theirs[1], 4)
    yield sooner("Later visit, a move at a kept table; the same", at_a_table, theirs[1], 4)
    yield sooner("Later visit, Play; the baseline's later visit", later, theirs[3], 1)
    yield "All that is fetched, to work offline", f"{whole:.1f} MB"


def timed(page, button, selector):
    page.wait_for_timeout(400)
    return page.evaluate(TAP, [button, selector])


def roll_and_undo(page, move):
    if move and not page.evaluate("Boolean(shown('Roll'))"):
        timed(page, move, ".legendry")
    took = timed(page, "Roll", "[role=log]")
    timed(page, "Undo", "[role=log]")
    return took


def _taps(chromium, link, folder):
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
        yield at_most(f"Tap to painted roll, saved, {game}; the floor", roll, least, "ms", 5)


def site(browser, folder):
    with served(build_with_play(folder / "site")) as top:
        for part in (_opening, _taps):
            yield from part(browser.browser_type, f"{top}play/", folder)
