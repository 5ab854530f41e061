"""Four to six seeded people who all play at once, in a real browser, and take no turns.

Their pages are stale, their taps are late, and they reload, undo, change seats and stop in the
middle of a word. It fails if an open Decision vanishes unanswered, if anything typed is lost or
reaches a seat that may not see it, or if a page cannot be painted.
"""

import json
from collections import Counter, deque
from contextlib import closing, suppress
from itertools import cycle
from random import Random
from typing import get_args

import tests.support.screen  # noqa: F401  It makes a page that cannot be painted fail the test.
from legendry import Refusal
from legendry.table import deciding, folder
from legendry.table.access.door import Door
from legendry.table.access.keys import HOSTS_ACCESS, Access, Keyring
from legendry.table.access.lobby import Lobby
from legendry.table.saves import export_save, import_save
from legendry.table.store import Store
from legendry.ui.shared import navigation
from legendry.ui.shared.visit import Venue
from tests.support.crowd.markers import Markers
from tests.support.crowd.tab import Tab, serve_in
from tests.support.deciding import unanswerable, vanished

MOST_TABS = 6
TYPING_PAUSE_MS = 700
PLACES = [one for one in get_args(navigation.Tab) if one not in ("gm", "invite", "copy")]
"""The tabs in which a draft may be waiting."""
APPEAL = {"pause": 0.05, "Override": 0.2, "set_aside": 0.2, "SetPresence": 0.05, "whisper": 5}
"""How much more or less often than the rest these are pressed."""


class Crowd:
    def __init__(self, context, monkeypatch, table, seed, rewrite=str):
        """`rewrite` may change the browser's code, to show that a fault in it is caught."""
        self.context, self.table, self.random = context, table, Random(seed)
        self.folder = table.path.parents[1]
        lobby = Lobby(self.folder)
        self.keyring, self.door = Keyring(lobby), Door(lobby, table)
        self.venue = Venue(self.folder, lobby, keyed=True, files_path="/")
        self.markers, self.done, self.lately = Markers(), Counter(), deque(maxlen=25)
        self.faults, self._changes = [], cycle(("new player", "new game master", "new device"))
        monkeypatch.setattr("legendry.table.table.decide", self._decide)
        self._names_saved = self._record_names(monkeypatch)
        monkeypatch.setattr("legendry.table.table.fair_dice", lambda: table.dice)
        context.clock.install(time=0)
        context.clock.pause_at(1)
        serve_in(context, rewrite)
        seats = [seat for seat in table.seats if seat.roles]
        seats = [seats[0], *self.random.sample(seats[1:], min(len(seats) - 1, 3))]
        self.tabs = [self._sit(id) for id in ("host", *(seat.id for seat in seats))]

    def _record_names(self, monkeypatch):
        """Own names are not in the log, and a later one replaces them, so each save is noted."""
        saved, put = set(), Store.put_own_names

        def recording(store, names):
            put(store, names)
            saved.update(names.values())

        monkeypatch.setattr(Store, "put_own_names", recording)
        return saved

    def _sit(self, seat, person=None):
        access = HOSTS_ACCESS if seat == "host" else Access(self.table.id, seat)
        self.table.take_seat(seat)
        address = {"table": self.table.id, "key": self.keyring.key(access)}
        watch = self.markers.check_sent
        return Tab(self.context, self.venue, address, seat, person or seat, watch)

    def _decide(self, game, history, seat, request, *rest):
        """Every request at the table passes through here, from whichever page."""
        entry = deciding.decide(game, history, seat, request, *rest)
        if lost := vanished(game, history.state, request, history.after([entry]).state):
            self.faults.append(f"{request!r} from {seat} made these vanish: {lost}")
        self.done[type(request).__name__] += 1
        return entry

    # What people do

    def _weight(self, one):
        if one["name"] in ("Roll", "Carry on"):
            return 150
        if one["name"] == "Story" or one["action"] in ("pick_move", "start_test", "JudgeTest"):
            return 10 if one["name"] == "Story" else 40
        if one["name"] == "Notes":
            return 4
        if one["kind"] == "box":
            return 8 if one["asked"] or one["audience"] is not None else 4
        return (
            APPEAL.get(one["action"], 1) * (6 if one["leads"] else 1) * (3 if one["asked"] else 1)
        )

    def _choose(self, offered):
        """It favours what has been pressed least, so that play gets everywhere."""
        kinds = {}
        for place, one in enumerate(offered):
            apart = one["kind"] == "box" or one["action"] in ("unfold", "show_tab", "pause")
            kinds.setdefault((one["action"], one["name"][:12] * apart), []).append(place)
        weights = [
            max(self._weight(offered[place]) for place in places) / (1 + self.done[kind]) ** 0.4
            for kind, places in kinds.items()
        ]
        [kind] = self.random.choices(list(kinds), weights)
        self.done[kind] += 1
        return self.random.choice(kinds[kind])

    def act(self, tab, name=None):
        """Press or type in whatever has that name, or else in anything."""
        if tab.typing:
            self._finish_the_word(tab)
            if not name:
                return
        offered = tab.use("look")
        named = [place for place, one in enumerate(offered) if one["name"] == name]
        if not (named if name else offered):
            return
        one = offered[place := named[0] if name else self._choose(offered)]
        self.lately.append((tab, one["kind"], one["action"], one["name"]))
        if one["kind"] == "box":
            tab.use("putTheCaretIn", [place, self.random.random()])
            tab.typing = self.markers.new(tab, one)
            assert tab.use("type", f" {tab.typing.words}")
            return
        self.markers.hand_back(tab.use("press", [place, self.random.random()]))
        if one["action"] == "whisper":  # They watch for whom their words are now for.
            tab.catch_up()
            words, hearer = tab.use("line")
            for marker in self.markers.within(words):
                marker.address(hearer)

    def _finish_the_word(self, tab):
        marker, tab.typing = tab.typing, None
        if tab.use("isAway"):
            assert not tab.use("isStillThere"), f"{marker} lost the keyboard."
        elif tab.use("stillHolds", marker.words) and tab.use("type", "b"):
            marker.words += "b"
            if self.random.random() < 0.5:
                self.markers.hand_back(tab.use("enter"))

    def _turn_to(self, tab, place):
        tab.typing = None
        tab.tap("table", "show_tab", tab=place)

    def begin_a_whisper(self, tab):
        self._turn_to(tab, "story")
        if not tab.use("line")[1]:
            self.act(tab, "Whisper")
        self.act(tab, "Say something")

    def all_take_notes(self, _tab):
        writers = self.random.sample(self.tabs, 3)
        for tab in writers:
            self._turn_to(tab, "notes")
        for tab in writers:
            self.act(tab, "Table notes")

    def reload(self, tab):
        if self.random.random() < 0.5:
            tab.reach_python()  # Its taps are made, though it never hears so.
        tab.load()

    def pause_in_typing(self, _tab):
        self.context.clock.run_for(TYPING_PAUSE_MS)
        for tab in self.tabs:
            tab.use("wait")

    def empty_the_tray(self, tab):
        if not tab.typing:
            self.markers.hand_back(tab.use("emptyTheTray"))

    def change_seats(self, tab):
        """Someone new takes over, or comes to make a character, or a person adds a device."""
        if len(self.tabs) == MOST_TABS:
            leaving = self.random.choice(self.tabs[1:])
            self.account_for(leaving)
            self.tabs.remove(leaving)
            leaving.window.close()
        self.table.refresh()
        change = next(self._changes)
        former = "" if tab.seat == "host" else tab.seat
        if change == "new game master":
            former = next(seat.id for seat in self.table.seats[1:] if seat.is_gm)
        if tab.seat != "host" and change == "new device":
            self.tabs.append(self._sit(tab.seat, tab.person))
        else:
            newcomer = f"newcomer {self.done['change_seats']}"
            self.markers.keep_from(newcomer, self._stored())
            seat = self.door.welcome(former)
            self.tabs.append(self._sit(seat, newcomer))
            for place in ("notes", "history", "story"):  # A newcomer has a look round.
                self._turn_to(self.tabs[-1], place)

    def delete_and_bring_back(self, whisperer):
        self.begin_a_whisper(whisperer)
        for tab in self.tabs:
            tab.reach_python()
        folder.delete(self.table.id, self.folder)
        for tab in self.tabs:
            tab.typing = None
            tab.reach_the_browser()
        folder.undelete(self.table.id, self.folder)
        self.tabs[0].load()
        whisperer.catch_up()
        self.act(whisperer, "Send")

    def play(self, steps):
        doings = {
            self.act: 100,
            self.pause_in_typing: 4,
            self.empty_the_tray: 2,
            self.reload: 2,
            self.begin_a_whisper: 2,
            self.all_take_notes: 0.7,
            self.change_seats: 0.8,
            self.delete_and_bring_back: 0.3,
        }
        for step in range(steps):
            tab = self.random.choice(self.tabs)
            [doing] = self.random.choices(list(doings), doings.values())
            self.done[doing.__name__] += 1
            self.lately.append((step, tab, doing.__name__))
            doing(tab)
            for other in self.tabs:  # Each link is slow in its own way, in both directions.
                if self.random.random() < (0.7 if other is tab else 0.2):
                    other.reach_python()
                if self.random.random() < (0.7 if other is tab else 0.15):
                    other.reach_the_browser()
            assert not self.faults, (self.faults, self.lately)
            if step % 25 == 0:
                self._look_round()
        for tab in self.tabs:
            self.account_for(tab)
        export_save(self.table, self.folder / "save")
        with closing(import_save(self.folder / "save", self.folder / "elsewhere")) as copy:
            assert (copy.state, copy.history.newest) == (
                self.table.state,
                self.table.history.newest,
            )
        assert not self.faults, self.faults
        return self

    # What must hold

    def _look_round(self):
        self.table.refresh()
        assert unanswerable(self.table) == []
        for tab in self.tabs:
            tab.catch_up()
            self.markers.check_shown(tab)

    def _stored(self):
        self.table.refresh()
        notes = [note.text for note in self.table.notes.values()]
        log = self.table.stored(0, self.table.history.newest)
        return "\n".join([*log, *notes, *self._names_saved])

    def account_for(self, tab):
        """All that was typed is in the table, or its writer finds it by looking round the page."""
        with suppress(Refusal):
            self.table.pause(False)
        tab.typing = None
        tab.catch_up()
        self.pause_in_typing(tab)
        for side in ("story", "gm") if tab.seat == "host" else ("story",):
            for place in PLACES:
                if self.markers.unaccounted(tab, self._stored()):
                    tab.tap("table", "show_tab", tab=side)
                    tab.tap("table", "show_tab", tab=side if place == "story" else place)
                    self._look_for_drafts(tab)
        remembered = json.dumps(tab.page.facts["memory"])  # A screen holds these for later.
        lost = self.markers.unaccounted(tab, self._stored() + remembered)
        assert not lost, f"Lost by {tab}: {lost}"

    def _look_for_drafts(self, tab):
        tried = []
        while True:
            self.markers.hand_back(tab.use("inBoxes"))
            if not (key := tab.use("lookForDrafts", tried)):
                return
            tried.append(key)
            tab.catch_up()
