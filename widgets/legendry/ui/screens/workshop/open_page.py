"""Which page is open, what is unfolded on it, and where the keyboard goes next."""

from typing import Annotated, Any, ClassVar, Literal, Protocol

from pydantic import Field

from legendry.rules.workshop.manuscript import (
    HANDLE,
    Manuscript,
    Spot,
    value_at,
)
from legendry.ui.screens.workshop.keys import SHEETS
from legendry.ui.screens.workshop.values import items_in, key_of
from legendry.ui.shared.blocks import Do
from legendry.ui.shared.table_screen import TableScreen, TableTool
from legendry.ui.shared.taps import Query, Reply, act_elsewhere, action

At = Annotated[tuple[Query, ...], Field(min_length=2, max_length=20)]
"""A spot that the browser has sent."""
Pane = Literal["outline", "page", "map"]
FIRST = "first"
"""Stands for the handle of a passage whose box was on the page before the passage existed."""
MOST_SHOWN = 60


class Turning(Protocol):
    """What the workshop's screen answers."""

    def turn_to(self, at: Spot) -> Reply: ...


class OpenPage(TableTool):
    remembered: ClassVar[dict[str, Any]] = {
        "page": Spot,
        "pane": Pane,
        "listed": list[str],
        "shown": list[Spot],
        "firsts": dict[str, str],
        "gaps": list[Spot],
        "both_games": bool,
    }

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self.page: Spot = self.manuscript.adventures[0]
        self.pane: Pane = "page"
        """The column that shows where there is no room for all three."""
        self.listed = ["scenes", "endings"]
        """The outline's open lists."""
        self.shown: list[Spot] = []
        """What has been unfolded or edited on this page. It stays in sight, even when emptied."""
        self.firsts: dict[str, str] = {}
        """The handle that `FIRST` has come to mean in each list. A box that is being typed in must
        keep its spot, or the browser would take it for another."""
        self.gaps: list[Spot] = []
        """Lines that have been emptied. Each keeps its box, so that the next does not slide in."""
        self.both_games = False
        """Whether the other game's keys are offered too."""
        self.menu: Spot = ()
        self.query = ""
        self.focus: dict[str, object] | None = None

    # Reading

    @property
    def manuscript(self) -> Manuscript:
        return self.sitting.history.state.one(Manuscript)

    @property
    def adventure(self) -> Spot:
        return self.page[:2]

    def _real(self, at: Spot) -> Spot:
        if FIRST not in at:
            return at
        depth = at.index(FIRST)
        handle = self.firsts.get(key_of(at[:depth]), FIRST)
        return (*at[:depth], handle, *at[depth + 1 :])

    def get(self, at: Spot) -> Any:
        return value_at(self.manuscript.pack, self._real(at))

    def steps(self, at: Spot) -> list[str]:
        """The last step of the spot of each item in a list."""
        first = self.firsts.get(key_of(at))
        return [FIRST if one[HANDLE] == first else one[HANDLE] for one in items_in(self.get(at))]

    def lines(self, at: Spot) -> list[Any]:
        lines = [*(self.get(at) or ())]
        for place in sorted(int(gap[-1]) for gap in self.gaps if gap[:-1] == at):
            lines.insert(place, "")
        return lines

    def shows(self, at: Spot) -> bool:
        return any(one[: len(at)] == at for one in self.shown)

    @staticmethod
    def turning_to(at: Spot) -> Do:
        return act_elsewhere(Turning.turn_to, at=at)

    # Moving about

    def keep_to_what_exists(self) -> None:
        """The open page may have been removed in another tab, or by Undo."""
        self.gaps = [gap for gap in self.gaps if gap and gap[-1].isdecimal()]
        if self.page != page_of(self.page) or not isinstance(self.get(self.page), dict):
            known = self.adventure in self.manuscript.adventures
            self.turn(self.adventure if known else self.manuscript.adventures[0])

    def turn(self, at: Spot) -> None:
        """Open the page that holds a spot. A spot within a page is unfolded and given the focus."""
        self.page, self.menu, self.firsts, self.gaps = page_of(at), (), {}, []
        self.pane = "page"
        self.shown = [at] if at != self.page else []
        self.listed = [*dict.fromkeys((*self.listed, *self.page[2:3]))]
        if at != self.page:
            self._focus(*(at[:depth] for depth in range(len(at), len(self.page), -1)))

    def _focus(self, *spots: Spot | str) -> None:
        keys = [one if isinstance(one, str) else key_of(one) for one in spots]
        self.focus = {"keys": keys, "tap": self.screen.context.tap and self.screen.context.tap.id}

    def _show(self, at: Spot) -> None:
        if not self.shows(at):
            self.shown = [*self.shown[-MOST_SHOWN:], at]

    @action
    def show_pane(self, pane: Pane) -> None:
        self.pane = pane

    @action
    def list_parts(self, kind: Query, on: bool) -> None:
        self.listed = [one for one in SHEETS if (on if one == kind else one in self.listed)]

    @action
    def offer_both_games(self, on: bool) -> None:
        self.both_games = on

    @action
    def bring_out(self, at: At, focus: At) -> None:
        self._show(at)
        self.menu = ()
        self._focus(focus)

    def _put_away(self, *spots: Spot) -> None:
        self.shown = [one for one in self.shown if not any(one[: len(at)] == at for at in spots)]

    @action
    def set_out(self, spots: Annotated[list[At], Field(min_length=1)], on: bool) -> None:
        """Open or close a fold. The first spot is its own, and the rest are those under it."""
        if on:
            self._show(spots[0])
        else:
            self._put_away(*spots)

    @action
    def fold_up(self, at: At) -> None:
        self._put_away(at)
        self.menu = ()
        self._focus(at)

    @action
    def open_menu(self, at: At) -> None:
        self.menu, self.query = at, ""
        self._focus("pop")

    @action
    def close_menu(self) -> None:
        at, self.menu = self.menu, ()
        self._focus(f"opener {key_of(at)}", f"opener {key_of(at[:-1])}")

    @action
    def seek(self, name: Query) -> None:
        self.query = name


def page_of(at: Spot) -> Spot:
    return at[:4] if at[3:] and at[2] in SHEETS else at[:2]
