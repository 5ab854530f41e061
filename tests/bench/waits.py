"""Everything else that a person waits for, on small and large inputs."""

import os
import subprocess
import sys
import time
from statistics import median

import yaml

from legendry import Roller, Table
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan
from legendry.table.saves import import_save
from tests.bench.campaigns import save_of
from tests.bench.pages import OURS, arrive, legendry, link_to, visitor
from tests.support.jupyter import answers, free_port, until
from tests.support.screen import seated

# A child's peak memory starts from its parent's, so it is asked for its own.
REPORTING_PEAK = """
import atexit, sys
from legendry.cli.main import main
peak = lambda: next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
atexit.register(lambda: print(peak().split()[1], file=sys.stderr))
main()
"""


def command(*words):
    """Seconds and peak megabytes of one `legendry` command."""
    started = time.perf_counter()
    run = [sys.executable, "-c", REPORTING_PEAK, *map(str, words)]
    done = subprocess.run(run, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return time.perf_counter() - started, int(done.stderr.split()[-1]) / 1000


def files(browser, folder):
    costs = {}
    for actions in (10_000, 100_000):
        data = folder / str(actions)
        save = save_of(actions, folder / f"{actions}.jsonl")
        costs["import", actions] = command("import", save, "--data-dir", data)
        [table] = (path.stem for path in data.glob("tables/*.sqlite"))
        for name in ("export", "chronicle"):
            costs[name, actions] = command(name, table, "--out", data / name, "--data-dir", data)
        yield f"A save of {actions:,} actions", f"{save.stat().st_size / 1e6:.0f} MB"
    for name in ("export", "import", "chronicle"):
        small, large = costs[name, 10_000], costs[name, 100_000]
        figures = (f"{seconds:.1f} s, {peak:.0f} MB" for seconds, peak in (large, small))
        ratios = f"{large[0] / small[0]:.1f}× the time, {large[1] / small[1]:.1f}× the memory"
        yield f"`{name}` of 100,000 actions; of 10,000", *figures, ratios, "12×"


def milliseconds(work, times=9):
    taken = []
    for number in range(times):
        started = time.perf_counter()
        work(number)
        taken.append(time.perf_counter() - started)
    return f"{median(taken) * 1000:.1f} ms"


def _commands(folder):
    small, large = folder / "small.yaml", folder / "large.yaml"
    yield "new playbook", command("new", "playbook", small)
    book = yaml.safe_load(small.read_text())["playbooks"][0]
    books = (yaml.safe_dump([{**book, "name": f"Book {number}"}]) for number in range(400))
    large.write_text("playbooks:\n" + "".join(books))
    for pack in (small, large):
        yield f"check, {pack.stat().st_size // 1000} kB", command("check", pack)
    for words in [
        "--help",
        "tables",
        "odds elements --modifier 1",
        "odds leyenda --die d6 --difficulty 6",
        "odds leyenda " + "--die d10 " * 6 + "--difficulty 10 --trait --insight",
    ]:
        yield words.replace("--die d10 " * 6, "with six dice "), command(*words.split())
    yield "site build", command("site", "build", "--out", folder / "site")


def _in_python(folder):
    year = import_save(save_of(10_000, folder / "year"), folder)
    for size, table in [
        ("a new table", Table.quick_start("elements", data_dir=folder)),
        ("a year", year),
    ]:
        opening = milliseconds(lambda _, id=table.id: Table.open(id, data_dir=folder))
        yield f"`Table.open`, {size}", opening
        roll = {"character": "pc-tam", "plan": Plan(move="stand-fast")}
        rolling = milliseconds(lambda _, on=table, roll=roll: on.submit("host", RollMove(**roll)))
        yield f"`table.submit`, {size}", rolling
        opening = milliseconds(lambda _, on=table: seated(on).do("Read the chronicle"), times=3)
        yield f"Opening a page and then its chronicle, {size}", opening
        yield f"Making a `Roller`, {size}", milliseconds(lambda _, on=table: Roller(on))
    screen = seated(Table.quick_start("leyenda"))
    screen.do("Rules")
    search = next(control for control in screen.controls() if control.action == "look_up")
    for size, words in [
        ("a word", "helo"),
        ("200 characters", "how do i recuver from stirkes " * 7),
    ]:
        searching = milliseconds(lambda n, words=words: search.press({"question": f"{n} {words}"}))
        yield f"The drawer's search in Python, {size}", searching


LESSON_STEP = """async () => {
  const marked = () => document.querySelector("[data-next-step]");
  const shown = () => document.querySelector(".coach").textContent + marked()?.textContent;
  const [before, tapped] = [shown(), now()];
  marked().click();
  return (await painted(() => marked() && shown() !== before)) - tapped;
}"""


def _in_the_browser(browser, folder):
    started = time.perf_counter()
    with legendry(folder) as server, visitor(browser) as page:
        yield "`legendry play`, until it prints its link", f"{time.perf_counter() - started:.1f} s"
        arrive(page, link_to(server, Table.quick_start("elements", data_dir=server.data_dir)), OURS)
        yield "The same, until a tap is answered", f"{time.perf_counter() - started:.1f} s"
        page.goto(f"{server.link}&learn=elements")
        steps = []
        for _ in range(12):
            page.wait_for_selector("[data-next-step]:enabled")
            page.wait_for_timeout(400)
            steps.append(page.evaluate(LESSON_STEP))
        yield "A lesson's step", f"{median(steps):.0f} ms"

    port, started = free_port(), time.perf_counter()
    words = [sys.executable, "-m", "legendry", "lab", "--no-browser", f"--port={port}"]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as lab, visitor(browser) as page:
        try:
            until(lambda: answers(port))
            page.goto(f"http://127.0.0.1:{port}/")
            setting, answer = (
                page.get_by_role("slider").first,
                page.locator("p.answer").first,
            )
            answer.wait_for(state="attached")
            yield "`legendry lab`, until its first chart", f"{time.perf_counter() - started:.1f} s"

            def change(number):
                before = answer.text_content()
                setting.press("ArrowLeft" if number % 2 else "ArrowRight")
                deadline = time.monotonic() + 10
                while answer.text_content() == before:
                    assert time.monotonic() < deadline, "the chart did not follow its setting"

            yield "A lab slider, until its chart", milliseconds(change)
        finally:
            lab.terminate()


def waits(browser, folder):
    os.environ["LEGENDRY_DATA_DIR"] = str(folder)
    importing = [sys.executable, "-c", "import legendry"]
    yield "Starting Python and `import legendry`", milliseconds(lambda _: subprocess.run(importing))
    for words, (seconds, _peak) in _commands(folder):
        yield f"`legendry {words}`", f"{seconds:.2f} s"
    yield from _in_python(folder)
    yield from _in_the_browser(browser, folder)
