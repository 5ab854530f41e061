"""The page: the first screen, and then the table or the course that was picked there."""

from typing import Any

import traitlets

from legendry.rules.refusal import Refusal
from legendry.rules.registry import cover_of
from legendry.rules.state import HOST
from legendry.table import Table, data_folder
from legendry.table.folder import Folder
from legendry.table.keys import HOSTS_PLACE, TurnedAway
from legendry.ui.component import Component
from legendry.ui.first_screen import FirstScreen
from legendry.ui.keeping_up import every
from legendry.ui.play_screen import PlayScreen
from legendry.ui.visit import this_visit
from legendry.words import _, speaking

DOOR_SECONDS = 0.5


class Dashboard(Component):
    """Given no table, it opens the table or lesson in the page's address, or the first screen."""

    template = "dashboard.html"
    module = "dashboard.js"

    address = traitlets.Dict().tag(sync=True)
    """The `query` and `title` that the page should have, so that a reload comes back here."""
    page_address = traitlets.Unicode().tag(sync=True)
    """Set by the browser: where it found this page, with no query."""
    rests_after = traitlets.Int(None, allow_none=True).tag(sync=True)

    def __init__(
        self,
        table: Table | None = None,
        *,
        seat: str = HOST.id,
        data_dir: Folder = None,
        **traits: Any,
    ) -> None:
        self._visit = this_visit(data_folder(data_dir))
        super().__init__(rests_after=self._visit.rests_after, **traits)
        self.table: Table | None = None
        self.screen: Component | None = None
        self._problem = ""
        self._arrive(table, seat)
        if self._visit.keyring:
            every(DOOR_SECONDS, self._watch_the_door)

    def __repr__(self) -> str:
        return f"Dashboard({self.table.title if self.table else 'first screen'})"

    def context(self) -> dict[str, object]:
        return {"screen": self.screen, "problem": self._problem}

    def _arrive(self, table: Table | None, seat: str) -> None:
        place, wanted = self._visit.place, self._visit.query.get("table")
        try:
            if place is None:
                raise TurnedAway
            if table or wanted:
                seat = seat if place == HOSTS_PLACE else place.seat
                self._sit_at(table or self._visit.open(wanted or ""), seat)
            elif place == HOSTS_PLACE and "learn" in self._visit.query:
                self._learn(self._visit.query["learn"])
        except Refusal as refusal:
            self._problem = str(refusal)
        if self.screen is None and place == HOSTS_PLACE:
            self._show(
                FirstScreen(
                    self._visit, self._sit_at, self._learn, language=self.language, nested=True
                )
            )
        self.paint()

    def _show(self, screen: Component) -> None:
        self.screen = screen
        traitlets.dlink((self, "language"), (screen, "language"))
        self.paint()

    def _sit_at(self, table: Table, seat: str = HOST.id) -> None:
        screen = PlayScreen(
            self._visit.guarded(table),
            seat=seat,
            visit=self._visit,
            language=self.language,
            nested=True,
        )
        traitlets.dlink((self, "page_address"), (screen, "page_address"))
        self.table, self._problem = table, ""
        with self.hold_sync():
            self._note_address()
            self._show(screen)
        table.watch(self._note_address)

    def _note_address(self) -> None:
        if table := self.table:
            with speaking(self.language):
                query = {"table": table.id} if table.path else {}
                self.address = {"query": query, "title": table.title}

    def _learn(self, game: str) -> None:
        # Loaded here, so that the first screen does not wait for the lessons.
        from legendry.ui.coach import Bookmark, Coach

        def address(bookmark: Bookmark) -> dict[str, object]:
            with speaking(self.language):
                title = _("Learn {game}", game=cover_of(game).name)
            return {"query": {"learn": game, **bookmark.query()}, "title": title}

        coach = Coach(
            game,
            resume=Bookmark.read(self._visit.query),
            play=lambda: self._sit_at(Table.quick_start(game, data_dir=self._visit.folder)),
            language=self.language,
            nested=True,
        )
        self._problem = ""
        with self.hold_sync():
            traitlets.dlink((coach, "bookmark"), (self, "address"), address)
            self._show(coach)

    def _watch_the_door(self) -> None:
        if self.screen and self._visit.place is None:
            self.screen, self._problem = None, str(TurnedAway())
            self.paint()
        elif isinstance(self.screen, PlayScreen):
            self.screen.look_around()
