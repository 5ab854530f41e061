"""What a person waits for in the browser. Each part yields the rows of a table."""

import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

import psutil

from legendry import Table
from legendry.table.keys import Keyring, Place
from legendry.table.saves import import_save
from tests.bench.campaigns import save_of
from tests.bench.references import BASELINE, FLOOR, panel_serve, stock_voila
from tests.support.binder import launch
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


def row(measure, ours, theirs, unit, target, *, fewer=False):
    ratio = f"{ours / theirs:.2f}× as much" if fewer else f"{theirs / ours:.1f}× better"
    digits = 0 if min(ours, theirs) > 10 else 2
    return measure, f"{ours:.{digits}f} {unit}", f"{theirs:.{digits}f} {unit}", ratio, target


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
    yield row("First tap answered, slow link; baseline", ours[1], base[1], "s", "3× better")
    yield row("The same; Panel", ours[1], panel[1], "s", "better")
    yield row("The same on loopback, cache warm; baseline", warm, base_warm, "s", "2× better")
    yield row("Readable, slow link; baseline", ours[0], base[0], "s", "5× better")
    yield row("First visit's bytes; baseline", ours[2], base[2], "MB", "3× better")
    yield row(
        "Opening after 10,000 actions; a new table", warm_year, warm, "s", "1.25×", fewer=True
    )


def timed(page, button, selector):
    page.wait_for_timeout(400)
    tapped, shown = page.evaluate(TAP, [button, selector])
    return tapped, shown - tapped


def floor(browser, folder):
    with stock_voila(FLOOR, folder) as (_process, link), visitor(browser) as page:
        arrive(page, link, THEIRS)
        return median(timed(page, "Tap", "button")[1] for _ in range(TAPS))


def rolls_and_undos(browser, link):
    rolls, undos = [], []
    with visitor(browser) as page:
        arrive(page, link, OURS)
        time.sleep(SETTLE_SECONDS)
        for _ in range(TAPS):
            rolls.append(timed(page, "Roll", STATUS)[1])
            undos.append(timed(page, "Undo", STATUS)[1])
            page.evaluate(FIRST_TAP, OURS)
    return median(rolls), median(undos)


def taps(browser, folder):
    with legendry(folder) as server:
        new = Table.quick_start("elements", data_dir=server.data_dir)
        year = import_save(save_of(10_000, folder / "year"), server.data_dir)
        (roll, undo), old = (rolls_and_undos(browser, link_to(server, t)) for t in (new, year))
    yield row(
        "Tap to painted roll; the floor", roll, floor(browser, folder), "ms", "3×", fewer=True
    )
    yield row("Tap after 10,000 actions; a new table", old[0], roll, "ms", "1.25×", fewer=True)
    yield row("Undo after 10,000 actions; a new table", old[1], undo, "ms", "1.25×", fewer=True)


def family(pid):
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


def megabytes(pid):
    return sum(process.memory_full_info().pss for process in family(pid)) / 1e6


def seats(browser, folder):
    with legendry(folder) as server, ExitStack() as phones:
        host, *others = (phones.enter_context(visitor(browser)) for _ in range(6))
        table = Table.quick_start("elements", data_dir=server.data_dir)
        arrive(host, link_to(server, table), OURS)
        delays = []
        for page, seat in zip(others, table.seats[1:], strict=False):
            key = Keyring(server.data_dir).key(Place(table.id, seat.id))
            page.set_viewport_size({"width": 360, "height": 740})
            arrive(page, f"{server.origin}/?table={table.id}&key={key}", OURS)
        time.sleep(SETTLE_SECONDS)
        for _ in range(TAPS):
            for page in others:
                page.evaluate(WATCH, STATUS)
            tapped, _own = timed(host, "Roll", STATUS)
            host.wait_for_timeout(500)
            delays += [page.evaluate("seen") - tapped for page in others]
            host.evaluate(FIRST_TAP, OURS)
        memory, processes = megabytes(server.process.pid), family(server.process.pid)
        before = sum(sum(process.cpu_times()[:2]) for process in processes)
        host.wait_for_timeout(20_000)
        idle = (sum(sum(process.cpu_times()[:2]) for process in processes) - before) / 20 / 6 * 100
    with stock_voila(BASELINE, folder) as (process, link), visitor(browser) as first:
        for page in (first, *(first.context.new_page() for _ in range(5))):
            arrive(page, link, THEIRS)
        base_memory = megabytes(process.pid)
    slowest = quantiles(delays, n=20)[-1]
    yield row(
        "Five other seats, 95th percentile; the floor",
        slowest,
        floor(browser, folder),
        "ms",
        "8×",
        fewer=True,
    )
    yield row("Server and six seats; baseline with six pages", memory, base_memory, "MB", "better")
    yield "Idle, for each seat", f"{idle:.2f}% of a core", "", "", "under 1%"


def binder(browser, folder):
    with launch(folder / "home") as link:
        link += f"&table={Table.quick_start('elements', data_dir=folder / 'home/tables').id}"
        readable, answered, size = first_visits(browser, link, OURS)
        warm = return_visits(browser, link, OURS)
        roll, _undo = rolls_and_undos(browser, link)
        with visitor(browser) as page:
            arrive(page, link, OURS)
            time.sleep(SETTLE_SECONDS)
            [lab] = [p for p in psutil.Process().children() if "jupyterlab" in p.cmdline()]
            memory = megabytes(lab.pid)
    yield "Binder's way: readable, slow link", f"{readable:.2f} s"
    yield "Binder's way: first tap answered, slow link", f"{answered:.2f} s"
    yield "Binder's way: the same on loopback, cache warm", f"{warm:.2f} s"
    yield "Binder's way: first visit's bytes", f"{size:.2f} MB"
    yield "Binder's way: tap to painted roll", f"{roll:.0f} ms"
    yield "Binder's way: server and one page (450 MB guaranteed)", f"{memory:.0f} MB"
