"""Many guests at once. They have no browsers, which would not fit beside the server."""

import time
from contextlib import ExitStack, closing
from itertools import cycle, islice
from statistics import median, quantiles

from legendry import Table
from legendry.rules.registry import GAMES
from legendry.table.saves import import_save
from tests.bench.campaigns import player_of, save_of, set_up_a_roll
from tests.bench.pages import (
    SETTLE_SECONDS,
    STATUS,
    WATCH,
    arrive,
    at_most,
    floor,
    legendry,
    link_to,
    megabytes,
    under,
    visitor,
)
from tests.support.binder import launch
from tests.support.browsing import DESKTOP, PHONE, join
from tests.support.browsing import link_to as seat_link
from tests.support.guests import Remote

TABLES, MINUTES, LONE_ROLLS, TURNS_APART = 40, 10, 60, 12


class Group:
    """Five guests at a table of their own, which is new unless it comes from a save."""

    def __init__(self, server, game, sockets, save=None):
        folder = server.data_dir
        self.table = import_save(save, folder) if save else Table.quick_start(game, data_dir=folder)
        self._player = player_of(game)
        seats = self.table.seats[1:6]
        links = (seat_link(server, self.table, seat.id) for seat in seats)
        self.guests = [sockets.enter_context(closing(Remote(link))) for link in links]
        self._roller = self.guests[seats.index(self.table.view(self._player.ROLLER).seat)]
        self.lost, self._rolled = 0, bool(save)

    def onlookers(self, server):
        """The link and the screen of each seat but the roller's, and of the host."""
        guests = [(guest.link, PHONE) for guest in self.guests if guest is not self._roller]
        return [*guests, (link_to(server, self.table), DESKTOP)]

    def roll(self, just_before=lambda: None):
        """Milliseconds until it is answered. It is lost if unsaved, or if a guest misses it."""
        if self._rolled:
            set_up_a_roll(self.table)
        time.sleep(0.3)
        while not self._roller.named(self._player.TAPS[0]):
            self._roller.hear()
        [roll, *_] = self._roller.do(*self._player.TAPS[:-1]).named("Roll")
        just_before()
        before, self._rolled, self.rolled_at = self.table.history.newest, True, time.time() * 1000
        refusal = roll.press()
        taken = time.time() * 1000 - self.rolled_at
        time.sleep(0.3)
        self.table.refresh()
        saved = not refusal and self.table.history.newest > before
        self.lost += not (saved and all(self._shows(guest, before) for guest in self.guests))
        return taken

    def _shows(self, guest, before):
        try:
            while int(guest.select("[data-newest]")[0].get("data-newest") or 0) <= before:
                guest.hear(5)
        except TimeoutError:
            return False
        return self._player.ROLLER in guest.text(STATUS)


def _each_second(groups, count):
    began = time.monotonic()
    for second, group in enumerate(islice(cycle(groups), count)):
        time.sleep(max(0, began + second - time.monotonic()))
        yield group.roll()


def apart(browser, folder):
    """As `seats`, but with one seat's browser at a time, as when each has a device of its own."""
    for game in GAMES:
        with legendry(folder) as server, floor(browser, folder) as bare, ExitStack() as sockets:
            group, least, painted = Group(server, game, sockets), [], []
            for link, viewport in group.onlookers(server):
                with visitor(browser, viewport) as page:
                    join(page, link).wait_for_timeout(2000 * SETTLE_SECONDS)
                    for _turn in range(TURNS_APART):
                        least.append(bare())
                        # The feed, because two rolls running can read the same.
                        group.roll(lambda: page.evaluate(WATCH, "[role=log]"))
                        painted.append(page.evaluate("seen") - group.rolled_at)
        measure = f"Painted on 5 other seats, one browser at a time, 95th percentile, {game}"
        yield at_most(measure, quantiles(painted, n=20)[-1], median(least), "ms", 8)
        yield "The same, median", f"{median(painted):.0f} ms"


def memory(browser, folder):
    """The host has rolled, and so has each of six tables of guests, five times."""
    for game in GAMES:
        for way, serving in [("", legendry(folder)), (", Binder's way", launch(folder / game))]:
            with serving as server, visitor(browser) as host, ExitStack() as sockets:
                groups = [Group(server, game, sockets)]
                own = Table.quick_start(game, data_dir=server.data_dir)
                arrive(host, link_to(server, own), player_of(game).TAPS)
                time.sleep(2 * SETTLE_SECONDS)
                groups[0].roll()
                few = megabytes(server.process.pid)
                groups += [Group(server, game, sockets) for _ in range(5)]
                for group in groups * 5:
                    group.roll()
                many = megabytes(server.process.pid)
            yield under(f"Server, host and 30 guests, {game}{way}", many, 300, "MB")
            yield under("Each guest, from the 6th to the 30th", (many - few) / 25, 2, "MB")


def soak(browser, folder, actions=0):
    """With `actions`, the tables start with as much of their past in memory as they ever keep."""
    for game in GAMES:
        save = save_of(actions, folder / "save", game) if actions else None
        with legendry(folder) as server, ExitStack() as sockets:
            with ExitStack() as own:
                lone = list(_each_second([Group(server, game, own, save)], LONE_ROLLS))
            groups = [Group(server, game, sockets, save) for _ in range(TABLES)]
            taken, sizes, began = [], [], time.monotonic()
            for _minute in range(MINUTES):
                turn = len(taken) % TABLES
                taken += _each_second(groups[turn:] + groups[:turn], 60)
                sizes.append(megabytes(server.process.pid))
            seconds = time.monotonic() - began
        lost, slow = sum(group.lost for group in groups), quantiles(taken, n=20)[-1]
        crowd = f"{5 * TABLES} guests, {len(taken)} rolls in {seconds:.0f} s, {game}"
        yield f"{crowd}: lost", str(lost), "", "", "None: missed" if lost else "None"
        usual = quantiles(lone, n=2)[0]
        yield at_most("Its taps' 95th percentile; a lone table's median", slow, usual, "ms", 3)
        yield at_most("Its memory at the end; after two minutes", sizes[-1], sizes[1], "MB", 1.1)
        yield "Its memory, minute by minute", " ".join(f"{size:.0f}" for size in sizes)
