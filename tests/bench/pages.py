"""What a person waits for in the browser. Each part yields the rows of a table."""

import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import mean, median, quantiles

import psutil

from legendry import Table
from legendry.rules.registry import GAMES
from legendry.table.saves import import_save
from tests.bench.campaigns import save_of
from tests.bench.references import BASELINE, FLOOR, panel_serve, stock_voila
from tests.support.binder import launch
from tests.support.browsing import link_to as seat_link
from tests.support.relay import Relay
from tests.support.serving import Served

RUNS, TAPS, SETTLE_SECONDS = 5, 30, 3
SLOW_LINK = {"round_trip": 0.04, "bits_per_second": 10_000_000}

FIRST_TAP = """async ([button, answer]) => {
  const readable = await painted(() => buttonNamed(button));
  await painted(() => usable(button));
  usable(button).click();
  const answered = await painted(() => buttonNamed(answer));
  return [readable, answered].map((time) => (time - performance.timeOrigin) / 1000);
}"""
READY_TO_ROLL = """async ([move, roll]) => {
  document.querySelector("[data-dismiss]")?.click();
  if (!usable(roll)) usable(move).click();
  await painted(() => usable(roll));
}"""
OURS, THEIRS = ["Stand Fast", "Roll"], ["Tap 0", "Tap 1"]

TAP = """async ([button, selector]) => {
  const [control, shown] = [usable(button), changed(selector)];
  const tapped = now();
  control.click();
  return [tapped, await shown];
}"""
WATCH = "(selector) => void (self.seen = changed(selector))"
STATUS = "[role=status]"


@contextmanager
def visitor(browser):
    """A page with an empty cache."""
    with closing(browser.new_context(viewport={"width": 1280, "height": 800})) as context:
        context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        page = context.new_page()
        yield page
        for page in context.pages:
            page.goto("about:blank")


@contextmanager
def legendry(folder):
    server = Served(folder / "data", "--port", "0")
    try:
        yield server
    finally:
        server.stop()


def link_to(server, table):
    return f"{server.link}&table={table.id}"


def arrive(page, link, names):
    """Seconds until the screen can be read, and until its first tap is answered."""
    page.goto(link, wait_until="commit")
    return page.evaluate(FIRST_TAP, names)


def first_visits(browser, link, names):
    """Medians on the slow link: readable, answered, and megabytes."""
    runs = []
    for _ in range(RUNS):
        time.sleep(SETTLE_SECONDS)
        with closing(Relay(link, **SLOW_LINK)) as relay, visitor(browser) as page:
            runs.append([*arrive(page, relay.link, names), relay.bytes_down / 1e6])
    return [median(column) for column in zip(*runs, strict=True)]


def return_visits(browser, link, names):
    with visitor(browser) as page:
        runs = []
        for _ in range(RUNS + 1):
            page.goto("about:blank")
            time.sleep(SETTLE_SECONDS)
            runs.append(arrive(page, link, names)[1])
    return median(runs[1:])


def _row(measure, ours, theirs, unit, ratio, target, met):
    digits = 0 if min(ours, theirs) > 30 else 1 if unit == "ms" else 2
    figures = (f"{figure:.{digits}f} {unit}" for figure in (ours, theirs))
    return measure, *figures, ratio, target if met else f"{target}: missed"


def at_most(measure, ours, theirs, unit, times):
    ratio = ours / theirs
    return _row(measure, ours, theirs, unit, f"{ratio:.2f}×", f"{times:.3g}×", ratio <= times)


def sooner(measure, ours, theirs, times):
    ratio = theirs / ours
    return _row(measure, ours, theirs, "s", f"{ratio:.1f}× sooner", f"{times}×", ratio >= times)


def opening(browser, folder):
    with legendry(folder) as server:
        link = link_to(server, Table.quick_start("elements", data_dir=server.data_dir))
        ours, warm = first_visits(browser, link, OURS), return_visits(browser, link, OURS)
        year = import_save(save_of(10_000, folder / "year"), server.data_dir)
        warm_year = return_visits(browser, link_to(server, year), OURS)
    with stock_voila(BASELINE, folder) as (_process, link):
        base, base_warm = first_visits(browser, link, THEIRS), return_visits(browser, link, THEIRS)
    with panel_serve(folder) as (_process, link):
        panel = first_visits(browser, f"{link}app", THEIRS)
    yield sooner("First tap answered, slow link; baseline", ours[1], base[1], 3)
    yield sooner("The same; Panel", ours[1], panel[1], 1)
    yield sooner("The same on loopback, cache warm; baseline", warm, base_warm, 2)
    yield sooner("Readable, slow link; baseline", ours[0], base[0], 5)
    yield at_most("First visit's bytes; baseline", ours[2], base[2], "MB", 1 / 3)
    yield at_most("Opening after 10,000 actions; a new table", warm_year, warm, "s", 1.25)


def timed(page, button, selector):
    page.wait_for_timeout(400)
    tapped, shown = page.evaluate(TAP, [button, selector])
    return tapped, shown - tapped


@contextmanager
def floor(browser, folder):
    """Yields a function that times one tap on the bare button."""
    with stock_voila(FLOOR, folder) as (_process, link), visitor(browser) as page:
        arrive(page, link, THEIRS)
        yield lambda: timed(page, "Tap", "button")[1]


def roll_and_undo(page):
    page.evaluate(READY_TO_ROLL, OURS)
    return timed(page, "Roll", STATUS)[1], timed(page, "Undo", STATUS)[1]


def taps(browser, folder):
    """The three pages take turns, so that a busy spell on the machine falls on them alike."""
    for game in GAMES:
        with legendry(folder) as server, floor(browser, folder) as bare, ExitStack() as open_pages:
            pages = [open_pages.enter_context(visitor(browser)) for _ in range(2)]
            for page, actions in zip(pages, (1, 10_000), strict=True):
                table = import_save(save_of(actions, folder / "save", game), server.data_dir)
                page.goto(link_to(server, table))
            time.sleep(2 * SETTLE_SECONDS)
            turns = [
                (bare(), *roll_and_undo(pages[0]), *roll_and_undo(pages[1])) for _ in range(TAPS)
            ]
        least, roll, undo, old_roll, old_undo = map(median, zip(*turns, strict=True))
        yield at_most(f"Tap to painted roll, {game}; the floor", roll, least, "ms", 3)
        yield at_most("The same after 10,000 actions; a new table", old_roll, roll, "ms", 1.25)
        yield at_most("Undo after 10,000 actions; a new table", old_undo, undo, "ms", 1.25)


def family(pid):
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


def megabytes(pid):
    return sum(process.memory_full_info().pss for process in family(pid)) / 1e6


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes if process.is_running())


def delays_at(host, others, bare, ours):
    """The floor's median, the times until a roll is painted, and the CPU that each roll took."""
    least, painted, work = [], [], []
    browsers = [one for one in psutil.Process().children(recursive=True) if "chrom" in one.name()]
    for _ in range(TAPS):
        least.append(bare())
        host.evaluate(READY_TO_ROLL, OURS)
        for page in others:
            page.evaluate(WATCH, STATUS)
        host.wait_for_timeout(200)
        before = cpu_seconds(ours), cpu_seconds(browsers)
        tapped, _own = timed(host, "Roll", STATUS)
        host.wait_for_timeout(600)
        work.append((cpu_seconds(ours) - before[0], cpu_seconds(browsers) - before[1]))
        painted += [page.evaluate("seen") - tapped for page in others]
    return median(least), painted, [mean(column) * 1000 for column in zip(*work, strict=True)]


def seats(browser, folder):
    with legendry(folder) as server, ExitStack() as phones:
        host = phones.enter_context(visitor(browser))
        table = Table.quick_start("elements", data_dir=server.data_dir)
        arrive(host, link_to(server, table), OURS)
        others = []
        for seat in table.seats[1:6]:
            others.append(phones.enter_context(visitor(browser)))
            others[-1].set_viewport_size({"width": 360, "height": 740})
            arrive(others[-1], seat_link(server, table, seat.id), OURS)
            if len(others) in (1, 5):
                with floor(browser, folder) as bare:
                    time.sleep(SETTLE_SECONDS)
                    least, painted, work = delays_at(host, others, bare, family(server.process.pid))
                measure = f"Painted on {len(others)} other seats, 95th percentile; the floor"
                yield at_most(measure, quantiles(painted, n=20)[-1], least, "ms", 8)
                yield "The same, median", f"{median(painted):.0f} ms"
                yield "CPU for each roll: Legendry; the browser", *(f"{ms:.0f} ms" for ms in work)
        memory, processes = megabytes(server.process.pid), family(server.process.pid)
        before = cpu_seconds(processes)
        host.wait_for_timeout(20_000)
        idle = (cpu_seconds(processes) - before) / 20 / 6 * 100
    with stock_voila(BASELINE, folder) as (process, link), visitor(browser) as first:
        for page in (first, *(first.context.new_page() for _ in range(5))):
            arrive(page, link, THEIRS)
        base_memory, kernels = megabytes(process.pid), len(family(process.pid)) - 1
    assert kernels == 6, f"The baseline had {kernels} kernels for six pages"
    yield at_most("Server and six seats; baseline with six pages", memory, base_memory, "MB", 1)
    yield "Idle, for each seat", f"{idle:.2f}% of a core", "", "", "under 1%"


def binder(browser, folder):
    with launch(folder / "home") as link:
        link += f"&table={Table.quick_start('elements', data_dir=folder / 'home/tables').id}"
        readable, answered, size = first_visits(browser, link, OURS)
        warm = return_visits(browser, link, OURS)
        with visitor(browser) as page:
            arrive(page, link, OURS)
            time.sleep(SETTLE_SECONDS)
            roll = median(roll_and_undo(page)[0] for _ in range(TAPS))
            [lab] = [p for p in psutil.Process().children() if "jupyterlab" in p.cmdline()]
            memory = megabytes(lab.pid)
    yield "Binder's way: readable, slow link", f"{readable:.2f} s"
    yield "Binder's way: first tap answered, slow link", f"{answered:.2f} s"
    yield "Binder's way: the same on loopback, cache warm", f"{warm:.2f} s"
    yield "Binder's way: first visit's bytes", f"{size:.2f} MB"
    yield "Binder's way: tap to painted roll", f"{roll:.0f} ms"
    yield "Binder's way: server and one page (450 MB guaranteed)", f"{memory:.0f} MB"
