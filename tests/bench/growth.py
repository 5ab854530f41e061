"""Whether a table slows as it grows: a long feed, a large cast, a search, and many tables."""

import shutil
from contextlib import ExitStack
from random import Random
from statistics import median

from legendry import Table
from legendry.rules.game import load_game
from legendry.rules.overrides import Override
from legendry.rules.registry import GAMES
from legendry.rules.talk import Say
from legendry.table.saves import export_save, import_save
from tests.bench.campaigns import player_of, set_up_a_roll
from tests.bench.pages import at_most, legendry, medians, roll_and_undo, rollers_link, visitor
from tests.support.browsing import PHONE, join, link_to

TURNS = 15
TABS = ("Story", "Sheet", "Cast", "Rules")

ANSWERED = """async ([name, typed]) => {
  const control = typed ? document.querySelector("[type=search]") : usable(name);
  const began = now();
  if (typed) {
    control.value = typed;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  } else control.click();
  return (await shownOnce(() => !document.querySelector("[data-busy]"))) - began;
}"""  # noqa: E501


class Meter:
    """Times a page's taps, and counts the bytes that it is sent for each, uncompressed."""

    def __init__(self, page):
        self.page, self._sent = page, 0
        page.on("websocket", lambda socket: socket.on("framereceived", self._count))

    def _count(self, frame):
        self._sent += len(frame)

    def tap(self, name="", typed=""):
        self.page.wait_for_timeout(150)
        before, taken = self._sent, self.page.evaluate(ANSWERED, [name, typed])
        self.page.wait_for_timeout(20)
        return taken, (self._sent - before) / 1000


def grown(table, server):
    """It was played in memory, which is quicker."""
    export_save(table, save := server.data_dir / "save")
    return import_save(save, server.data_dir)


def talked(game, lines):
    """In the words of the game's rules, so that there are as many of them as in real talk."""
    table, random = Table.quick_start(game), Random(lines)
    rules = load_game(game).rules
    words = " ".join(rules.say(entry.text) for entry in rules).split()
    heroes = [hero.id for hero in table.game.characters(table.view())]
    for _line in range(lines):
        text = " ".join(random.choices(words, k=12))
        table.submit("host", Say(text=text, speaker=random.choice(heroes)))
    return table


def peopled(game, count):
    table = Table.quick_start(game)
    player_of(game).people(table, count)
    return table


def compared(measure, ours, theirs, times):
    yield at_most(f"{measure}: time", ours[0], theirs[0], "ms", times)
    yield at_most(f"{measure}: bytes", ours[1], theirs[1], "kB", times)


def feed(browser, folder):
    for game in GAMES:
        with legendry(folder) as server, ExitStack() as pages:
            meters = [Meter(pages.enter_context(visitor(browser, PHONE))) for _size in range(2)]
            for meter, lines in zip(meters, (30, 10_000), strict=True):
                join(meter.page, rollers_link(server, grown(talked(game, lines), server)))
            turns = []
            for turn in range(2 * TURNS):
                for meter in meters:
                    meter.page.get_by_role("textbox", name="Say something").fill(f"Line {turn}")
                turns.append([meter.tap("Send") for meter in meters])
        new, long = map(medians, zip(*turns, strict=True))
        yield from compared(f"A line said after 10,000, {game}; after 30", long, new, 1.25)


def _tour(meter, table):
    """On the running screen: opening each tab, and undoing there a line, and a change to a hero."""
    for tab in TABS[::-1]:
        table.refresh()
        hero, gm = table.game.characters(table.view())[0], table.seats[1].id
        table.submit(gm, Override(thing=hero.id, field="name", value=f"{hero.name} II"))
        table.submit(gm, Say(text="A bell rings."))
        meter.page.wait_for_timeout(150)
        yield f"Opening {tab}", meter.tap(tab)
        yield f"A tap on {tab}", meter.tap("Undo")
        yield f"A tap on {tab} that changes a hero", meter.tap("Undo")


def beside_a_new_table(browser, server, game, tables):
    """`tables` are by name. The pages take turns."""
    tables = {"": grown(talked(game, 30), server), **tables}
    with ExitStack() as pages:
        meters = {name: Meter(pages.enter_context(visitor(browser))) for name in tables}
        for name, table in tables.items():
            assert table.seats[1].is_gm
            join(meters[name].page, link_to(server, table, table.seats[1].id))
        turns = [
            {name: dict(_tour(meters[name], table)) for name, table in tables.items()}
            for _turn in range(TURNS)
        ]
    for name in filter(None, tables):
        for measure in turns[0][name]:
            ours, new = (medians(turn[one][measure] for turn in turns) for one in (name, ""))
            most = 2 if measure.startswith("Opening") else 1.5
            yield from compared(f"{measure}, {name}, {game}; a new table", ours, new, most)


def worlds(browser, folder):
    for game in GAMES:
        with legendry(folder) as server:
            tables = {f"{npcs} NPCs": grown(peopled(game, npcs), server) for npcs in (100, 1000)}
            yield from beside_a_new_table(browser, server, game, tables)


SOUGHT = ("danger", "charcter", "the story", "nothing like it", "respct oath", "a")
ASKED = ("can I shove him off the bridge", "what if we both roll the same", "cómo me curo", "helo")


def searches(browser, folder):
    """From the last key's pause until the answers are painted."""
    for game in GAMES:
        with legendry(folder) as server, visitor(browser, PHONE) as page:
            set_up_a_roll(table := grown(talked(game, 100_000), server))
            meter = Meter(page)
            join(page, rollers_link(server, table))
            roll = median(roll_and_undo(page, game)[0] for _turn in range(TURNS))
            for tab, queries, what, most in [
                ("Cast", SOUGHT, "100,000 entries", 5),
                ("Rules", ASKED, "the rules", 3),
            ]:
                meter.tap(tab)
                turns = [[meter.tap(typed=query)[0] for query in queries] for _turn in range(5)]
                measure = f"The slowest of {len(queries)} searches of {what}, {game}; a roll"
                yield at_most(measure, max(medians(turns)), roll, "ms", most)


def tables(browser, folder):
    costs = []
    for count in (5, 500):
        (folder / str(count)).mkdir()
        with legendry(folder / str(count)) as server, visitor(browser) as page:
            first = Table.quick_start("elements", data_dir=server.data_dir).path
            for number in range(count - 1):
                shutil.copy(first, first.with_stem(f"copy-{number}"))
            page.wait_for_timeout(3000)
            meter = Meter(page)
            page.goto(server.link)
            page.wait_for_selector(".saved-table")
            page.wait_for_selector("[data-preview]", state="detached")
            costs.append(median(meter.tap("Manage")[0] for _turn in range(2 * TURNS)))
    yield at_most("A tap on a first screen of 500 tables; of 5", *costs[::-1], "ms", 1.25)
