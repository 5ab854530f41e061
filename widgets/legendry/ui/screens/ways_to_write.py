"""The dashboard's ways to the workshop, and back to the table that was left for it.

The workshop is imported only when it is opened, so that the first screen does not wait for it.
"""

from contextlib import suppress
from typing import Protocol

from legendry.rules.refusal import Refusal, need
from legendry.rules.state import HOST
from legendry.rules.workshop.manuscript import manuscript_of
from legendry.table import Table
from legendry.table.access.keys import HOSTS_ACCESS
from legendry.ui.screens.doors import Doors, shows_the_secrets
from legendry.ui.screens.table.play import PlayScreen
from legendry.ui.shared.blocks import Blocks, Button, Para, group
from legendry.ui.shared.navigation import Writing
from legendry.ui.shared.screen import Context, Screen, Tool
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.taps import Notice, Query, act, action
from legendry.words import _, shortened


class _Dashboard(Doors, Protocol):
    context: Context
    screen: Screen | None
    table: Table | None

    def leave_for(self, screen: Screen | None = None) -> None: ...


def is_draft(table: Table) -> bool:
    return manuscript_of(table.state) is not None


class WaysToWrite(Tool, Writing):
    def __init__(self, dashboard: _Dashboard) -> None:
        self._dashboard, self._context = dashboard, dashboard.context
        self._folder = self._context.visit.venue.folder
        self._ways: tuple[Screen, str] | None = None
        """The screen of ways to start a draft, and its game."""
        self.left: Table | None = None
        """The table that waits while its host writes."""
        query = self._context.visit.query
        if "from" in query and self._is_host:
            with suppress(Refusal):
                self.left = self._context.visit.open(query["from"])

    @property
    def _is_host(self) -> bool:
        return self._context.visit.access == HOSTS_ACCESS

    def _need_the_host(self) -> None:
        screen = self._dashboard.screen
        is_a_players = isinstance(screen, PlayScreen) and not screen.seat.is_host
        need(self._is_host and not is_a_players, _("Only the host can open the workshop."))

    def _leave_the_table(self) -> None:
        if (table := self._dashboard.table) and not is_draft(table):
            self.left = table

    def screen_for(self, draft: Table) -> Screen:
        from legendry.ui.screens.draft import DraftScreen

        self._leave_the_table()
        return DraftScreen(self._context, Sitting(draft, HOST.id), self._dashboard)

    def show_the_ways(self, game: str = "") -> None:
        from legendry.ui.screens.starting.writing import WritingScreen

        self._leave_the_table()
        screen = WritingScreen(self._context, self._dashboard, game)
        self._ways = screen, screen.game
        self._dashboard.leave_for(screen)

    def address(self) -> dict[str, str]:
        """What the page's address needs, for a reload to come back here."""
        address = {"from": self.left.id} if self.left and self.left.path else {}
        if self._ways and self._ways[0] is self._dashboard.screen:
            address["write"] = self._ways[1]
        return address

    def way_back(self) -> Blocks:
        if not self.left:
            return None
        text = _("“{title}” is waiting for you.", title=shortened(self.left.title))
        back = Button(_("Back to the table"), act(self.stop_writing))
        return group("strip", Para(text), back, key="left", role="region", label=text)

    @action
    def write_an_adventure(self) -> None:
        self._need_the_host()
        table = self._dashboard.table
        self.show_the_ways(table.game.id if table else "")

    @action
    def copy_story(self, story: Query, anyway: bool = False) -> Notice | None:
        from legendry.table.drafts import draft_of_story

        self._need_the_host()
        if not anyway:
            return shows_the_secrets(act(self.copy_story, story=story, anyway=True))
        self._dashboard.sit_at(draft_of_story(story, self._folder))
        return None

    @action
    def make_a_draft(self) -> None:
        from legendry.table.drafts import draft_of_table

        self._need_the_host()
        play = self._dashboard.screen
        may_see = isinstance(play, PlayScreen) and play.sitting.runs_the_game
        need(may_see, _("Only someone else at the table can do that."))
        assert self._dashboard.table
        self._dashboard.sit_at(draft_of_table(self._dashboard.table, self._folder))

    @action
    def stop_writing(self) -> None:
        self._need_the_host()
        if left := self.left:
            self.left = None
            left.refresh()
            self._dashboard.sit_at(left)
        else:
            self._dashboard.leave_for()
