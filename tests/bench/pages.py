"""What a person waits for in the browser. Each part yields the rows of a table."""

import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import mean, median, quantiles

import psutil

from legendry import Table
from legendry.rules.registry import GAMES
from legendry.table.saves import import_save
from tests.bench.campaigns import player_of, save_of, set_up_a_roll
from tests.bench.references import BASELINE, FLOOR, panel_serve, stock_voila, voila_at_its_best
from tests.support.binder import launch
from tests.support.browsing import DESKTOP, PHONE
from tests.support.browsing import link_to as seat_link
from tests.support.relay import Relay
from tests.support.serving import Served

RUNS, TAPS, SETTLE_SECONDS = 5, 30, 3
SLOW_LINK = {"round_trip": 0.04, "bits_per_second": 10_000_000}

FIRST_TAP = """async ([button, answer]) => {
  const readable = await painted(() => buttonNamed(button));
  await painted(() => usable(button));
  usable(button).click();
  const idle = () => !document.querySelector("[data-busy]");
  const answered = await painted(() => (answer ? buttonNamed(answer) : idle()));
  return [readable, answered].map((time) => (time - performance.timeOrigin) / 1000);
}"""
READY_TO_ROLL = """async ([first]) => {
  document.querySelector("[data-marks~='page:dismiss']")?.click();
  await painted(() => usable("Roll") || usable(first));
  if (!usable("Roll")) usable(first).click();
  await painted(() => usable("Roll"));
}"""
OURS, THEIRS = player_of("elements").TAPS, ["Tap 0", "Tap 1"]

TAP = """async ([button, selector]) => {
  const [control, shown] = [usable(button), changed(selector)];
  const tapped = now();
  control.click();
  return [tapped, await shown];
}"""
WATCH = "(selector) => void (self.seen = changed(selector))"
STATUS = "[role=status]"


@contextmanager
def visitor(browser, viewport=DESKTOP):
    """A page with an empty cache."""
    with closing(browser.new_context(viewport=viewport)) as context:
        context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        page = context.new_page()
        yield page
        for page in context.pages:
            page.goto("about:blank")


@contextmanager
def legendry(folder, **how):
    server = Served(folder / "data", "--port", "0", **how)
    try:
        yield server
    finally:
        server.stop()


def link_to(server, table):
    return f"{server.link}&table={table.id}"


def rollers_link(server, table):
    return seat_link(server, table, player_of(table.game.id).ROLLER)


def new_tables(server, game, link):
    """A first tap may roll, so each visit is to a table of its own."""
    return lambda: link(server, Table.quick_start(game, data_dir=server.data_dir))


def arrive(page, link, names):
    """Seconds until the screen can be read, and until its first tap is answered."""
    page.goto(link, wait_until="commit")
    return page.evaluate(FIRST_TAP, names)


def medians(runs):
    return [median(column) for column in zip(*runs, strict=True)]


def first_visits(browser, links, names, viewport=DESKTOP, rest=SETTLE_SECONDS):
    """Medians on the slow link: readable, answered, and megabytes once the art is in."""
    runs = []
    time.sleep(SETTLE_SECONDS)
    for _ in range(RUNS):
        with closing(Relay(links(), **SLOW_LINK)) as relay, visitor(browser, viewport) as page:
            times = arrive(page, relay.link, names)
            if rest:
                page.wait_for_load_state("networkidle")
            runs.append([*times, relay.bytes_down / 1e6])
        time.sleep(rest)
    return medians(runs)


def return_visits(browser, link, names, rest=SETTLE_SECONDS):
    with visitor(browser) as page:
        runs = []
        for _ in range(RUNS + 1):
            page.goto("about:blank")
            time.sleep(rest)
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


def under(measure, ours, most, unit):
    target = f"{most} {unit}"
    figure = f"{ours:.{int(ours < 10)}f} {unit}"
    return measure, figure, "", "", target if ours <= most else f"{target}: missed"


def opening(browser, folder):
    with stock_voila(BASELINE, folder) as (_process, stock):
        base = first_visits(browser, lambda: stock, THEIRS)
        base_warm = return_visits(browser, stock, THEIRS)
    with panel_serve(folder) as (_process, app):
        panel = first_visits(browser, lambda: f"{app}app", THEIRS)
    with legendry(folder) as server:
        for game in GAMES:
            names = player_of(game).TAPS
            guest = first_visits(browser, new_tables(server, game, rollers_link), names, PHONE)
            yield sooner(f"A guest's first tap, slow link, {game}; baseline", guest[1], base[1], 8)
            yield under("Its bytes, with its art", guest[2] * 1000, 200, "kB")
            host = first_visits(browser, new_tables(server, game, link_to), names)
            yield sooner(f"The host's first tap, slow link, {game}; baseline", host[1], base[1], 3)
            yield sooner("The same; Panel", host[1], panel[1], 1)
            yield sooner("Readable; baseline", host[0], base[0], 5)
            yield at_most("Its bytes; baseline", host[2], base[2], "MB", 1 / 3)
        link = link_to(server, Table.quick_start("elements", data_dir=server.data_dir))
        warm, hasty = (return_visits(browser, link, OURS, rest) for rest in (SETTLE_SECONDS, 0))
        yield sooner("The host's on loopback, cache warm; baseline", warm, base_warm, 2)
        yield sooner("One reload straight after another; baseline", hasty, base_warm, 2)
        year = import_save(save_of(10_000, folder / "year"), server.data_dir)
        warm_year = return_visits(browser, link_to(server, year), OURS)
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


def roll_and_undo(page, game="elements"):
    page.evaluate(READY_TO_ROLL, player_of(game).TAPS)
    return timed(page, "Roll", STATUS)[1], timed(page, "Undo", STATUS)[1]


def taps(browser, folder):
    """The pages take turns, so that a busy spell on the machine falls on them alike."""
    sitters = [(rollers_link, PHONE, 1), (rollers_link, PHONE, 10_000), (link_to, DESKTOP, 1)]
    for game in GAMES:
        with legendry(folder) as server, floor(browser, folder) as bare, ExitStack() as open_pages:
            pages = []
            for link, viewport, actions in sitters:
                table = import_save(save_of(actions, folder / "save", game), server.data_dir)
                set_up_a_roll(table)
                pages.append(open_pages.enter_context(visitor(browser, viewport)))
                pages[-1].goto(link(server, table))
            time.sleep(2 * SETTLE_SECONDS)
            turns = [
                (bare(), *(ms for page in pages for ms in roll_and_undo(page, game)))
                for _ in range(TAPS)
            ]
        least, roll, undo, old_roll, old_undo, hosts, _undo = medians(turns)
        yield at_most(f"A guest's tap to painted roll, {game}; the floor", roll, least, "ms", 2.5)
        yield at_most("The same after 10,000 actions; a new table", old_roll, roll, "ms", 1.25)
        yield at_most("Undo after 10,000 actions; a new table", old_undo, undo, "ms", 1.25)
        yield at_most("The host's tap to painted roll; the floor", hosts, least, "ms", 3)


def family(pid):
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


def megabytes(pid):
    return sum(process.memory_full_info().pss for process in family(pid)) / 1e6


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes if process.is_running())


def delays_at(roller, others, game, bare, ours):
    """The floor's median, the times until a roll is painted, and the CPU that each roll took."""
    least, painted, work = [], [], []
    browsers = [one for one in psutil.Process().children(recursive=True) if "chrom" in one.name()]
    for _ in range(TAPS):
        least.append(bare())
        roller.evaluate(READY_TO_ROLL, player_of(game).TAPS)
        for page in others:
            page.evaluate(WATCH, STATUS)
        roller.wait_for_timeout(200)
        before = cpu_seconds(ours), cpu_seconds(browsers)
        tapped, _own = timed(roller, "Roll", STATUS)
        roller.wait_for_timeout(900)
        work.append((cpu_seconds(ours) - before[0], cpu_seconds(browsers) - before[1]))
        painted += [page.evaluate("seen") - tapped for page in others]
        timed(roller, "Undo", STATUS)
        roller.wait_for_timeout(600)
    return median(least), painted, [mean(column) * 1000 for column in zip(*work, strict=True)]


def seats(browser, folder):
    """A guest rolls. The others are the host at a laptop, and four guests on phones."""
    for game in GAMES:
        with legendry(folder) as server, floor(browser, folder) as bare, ExitStack() as pages:
            table = import_save(save_of(1, folder / "save", game), server.data_dir)
            set_up_a_roll(table)
            own = rollers_link(server, table)
            links = [seat_link(server, table, seat.id) for seat in table.seats[1:6]]
            sitters = [(own, PHONE), (link_to(server, table), DESKTOP)]
            sitters += [(link, PHONE) for link in links if link != own]
            roller, *others = (pages.enter_context(visitor(browser, size)) for _, size in sitters)
            for page, (link, _size) in zip((roller, *others), sitters, strict=True):
                page.goto(link)
            time.sleep(2 * SETTLE_SECONDS)
            ours = family(server.process.pid)
            least, painted, work = delays_at(roller, others, game, bare, ours)
            measure = f"Painted on {len(others)} other seats, 95th percentile, {game}; the floor"
            yield at_most(measure, quantiles(painted, n=20)[-1], least, "ms", 8)
            yield "The same, median", f"{median(painted):.0f} ms"
            yield "CPU for each roll: Legendry; the browser", *(f"{ms:.0f} ms" for ms in work)
            before = cpu_seconds(ours)
            roller.wait_for_timeout(20_000)
            yield under("Idle, for each seat", (cpu_seconds(ours) - before) / 20 / 6 * 100, 1, "%")


def public(browser, folder):
    """Whether the host could do without what `hosting/host` takes from Voilà's insides."""
    with stock_voila(BASELINE, folder) as (_process, stock):
        base = first_visits(browser, lambda: stock, THEIRS)[1]
    with voila_at_its_best(folder) as (_process, link):
        _readable, answered, size = first_visits(browser, lambda: link, OURS, rest=6)
    yield sooner("The host's first tap on public settings alone; baseline", answered, base, 3)
    yield "Its bytes", f"{size:.2f} MB"


def binder(browser, folder):
    with launch(folder / "home") as server:
        guest = first_visits(browser, new_tables(server, "elements", rollers_link), OURS, PHONE)
        readable, answered, size = first_visits(
            browser, new_tables(server, "elements", link_to), OURS
        )
        link = new_tables(server, "elements", link_to)()
        warm = return_visits(browser, link, OURS)
        with visitor(browser) as page:
            arrive(page, link, OURS)
            time.sleep(SETTLE_SECONDS)
            roll = median(roll_and_undo(page)[0] for _ in range(TAPS))
    yield "Binder's way: a guest's first tap, slow link", f"{guest[1]:.2f} s"
    yield "Binder's way: the host's page readable, slow link", f"{readable:.2f} s"
    yield "Binder's way: the host's first tap, slow link", f"{answered:.2f} s"
    yield "Binder's way: the same on loopback, cache warm", f"{warm:.2f} s"
    yield "Binder's way: the host's first visit's bytes", f"{size:.2f} MB"
    yield "Binder's way: the host's tap to painted roll", f"{roll:.0f} ms"
