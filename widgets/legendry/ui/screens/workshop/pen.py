"""The edits that a page sends, and what the writer has open on it."""

from contextlib import suppress
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, JsonValue

from legendry.rules.commands import Command
from legendry.rules.packs.story.making import KINDS
from legendry.rules.refusal import Missing, need
from legendry.rules.shelf import slug
from legendry.rules.workshop.directory import parts_of
from legendry.rules.workshop.edits import Insert, Inserted, Move, Remove, Write
from legendry.rules.workshop.manuscript import (
    HANDLE,
    Manuscript,
    Record,
    Spot,
    position_of,
    step_to,
    value_at,
)
from legendry.rules.workshop.removal import affected_by_removing
from legendry.rules.world.picture_files import LARGEST_PICTURE
from legendry.table import Undo
from legendry.ui.screens.workshop.keys import SHEETS
from legendry.ui.screens.workshop.values import items_in, key_of, name_of
from legendry.ui.shared.blocks import Button, Do
from legendry.ui.shared.table_screen import TableScreen, TableTool
from legendry.ui.shared.taps import Notice, Query, action, tap_named, undoes
from legendry.words import Typed, _, is_blank, language_spoken, on_one_line

At = Annotated[tuple[Query, ...], Field(min_length=2, max_length=20)]
"""A spot that the browser has sent."""
How = Literal["one", "many", "way"]
"""Whether what is picked takes the place of the last, joins a list, or becomes a way on."""
Pane = Literal["outline", "page", "map"]
FIRST = "first"
"""Stands for the handle of a passage whose box was on the page before the passage existed."""
MOST_SHOWN = 60


class Pen(TableTool):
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
        self._has_sent = ""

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
        return tap_named("turn_to", {"at": at})

    # Moving about

    def keep_to_what_exists(self) -> None:
        """The open page may have been removed in another tab, or by Undo."""
        self.gaps = [gap for gap in self.gaps if gap and gap[-1].isdecimal()]
        if self.page != _page_of(self.page) or not isinstance(self.get(self.page), dict):
            known = self.adventure in self.manuscript.adventures
            self.turn(self.adventure if known else self.manuscript.adventures[0])

    def turn(self, at: Spot) -> None:
        """Open the page that holds a spot. A spot within a page is unfolded and given the focus."""
        self.page, self.menu, self.firsts, self.gaps = _page_of(at), (), {}, []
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

    # Editing

    def _send(self, command: Command) -> Spot:
        """Returns the spot of the item that it added, if any."""
        tap = self.screen.context.tap
        if tap and tap.id != self._has_sent:  # A tap that comes twice is known by its first edit.
            command, self._has_sent = command.but(id=tap.id), tap.id
        entry = self.sitting.send(command)
        added = (one for one in (entry.events if entry else ()) if isinstance(one, Inserted))
        return next(((*one.at, step_to(one.value, 0)) for one in added), ())

    def _made_real(self, at: Spot, value: object) -> Spot:
        """The true spot. A first passage that does not exist yet is made, holding this value."""
        if FIRST in at and self.get(at[: (depth := at.index(FIRST)) + 1]) is None:
            for step in reversed(at[depth + 1 :]):
                value = {step: value}
            self.firsts[key_of(at[:depth])] = self._send(Insert(at=at[:depth], value=value))[-1]
        return self._real(at)

    def _put(self, at: Spot, value: object) -> None:
        if value or self.get(at) is not None:
            self._send(
                Write(at=self._made_real(at, value), value=value, language=language_spoken())
            )

    @action
    def write(self, at: At, value: Typed) -> None:
        self._show(at)
        self._put(at, "" if is_blank(value) else value)

    @action
    def choose(self, at: At, value: Query) -> None:
        self._show(at)
        self._put(at, value)

    @action
    def tick(self, at: At, on: bool) -> None:
        self._put(at, "yes" if on else "")
        if self.menu == at[:-1]:
            self.close_menu()

    @action
    def write_line(self, at: At, place: Annotated[int, Field(ge=0)], value: Typed) -> None:
        self._show(at)
        lines, gap = self.lines(at), (*at, str(place))
        position = str(sum(one != "" for one in lines[:place]))
        if place < len(lines) and lines[place] != "":
            self._put((*at, position), value)
            if len(self.lines(at)) < len(lines):
                self.gaps.append(gap)
        elif not is_blank(value):
            real = self._made_real(at, None)
            self._send(Insert(at=real, value=value, before=position))
            self._put((*at, position), value)
            self.gaps = [one for one in self.gaps if one != gap]

    @action
    def pick(self, at: At, value: JsonValue, how: How) -> None:
        if how == "way":
            self._send(Insert(at=at, value={"to": value}))
        elif how == "one":
            self._put(at, value)
        else:
            real = self._made_real(at, [value])
            if value not in self.lines(at):
                self._send(Insert(at=real, value=value))
        self.menu = at
        self.close_menu()

    @action
    def make(self, at: At, names: Query, kind: Query, how: How, name: Typed) -> None:
        """Pick what has this name, making it first if there is none. A fact has no `kind`."""
        name = on_one_line(name)
        if is_blank(name):
            self._focus("pop")
        need(not is_blank(name), _("Type its name first."))
        known = parts_of(self.get(self.adventure), names)
        mention = next((one.mention for one in known if slug(one.name) == slug(name)), None)
        if mention is None and kind:
            need(kind in KINDS, str(Missing()))
            added = self._send(Insert(at=(*self.adventure, kind), value={"name": name}))
            mention = {"part": added[-1]}
            self.listed = [*dict.fromkeys((*self.listed, kind))]
        self.pick(at, mention or name, how)

    @action
    def unpick(self, at: At, value: JsonValue) -> None:
        now, real = self.get(at), self._real(at)
        if isinstance(now, list) and value in now:
            self._send(Write(at=real, value=[one for one in now if one != value]))
        elif now == value:
            self._send(Remove(at=real))
        self.gaps = []
        self._focus(f"opener {key_of(at)}", at, f"opener {key_of(at[:-1])}")

    def _siblings(self, at: Spot) -> tuple[list[str], int]:
        """The handles in an item's list, and its position among them."""
        items = items_in(self.get(at[:-1]))
        if (position := position_of(items, self._real(at)[-1])) is None:
            raise Missing
        return [one[HANDLE] for one in items], position

    def _insert(self, at: Spot, value: Record, after: str) -> None:
        before = None
        if after:
            handles, position = self._siblings((*at, after))
            before = next(iter(handles[position + 1 :]), None)
        added = self._send(Insert(at=self._real(at), value=value, before=before))
        self.menu = ()
        if added == _page_of(added):
            self.turn((*added, "name"))
        else:
            self.bring_out(added, added)

    @action
    def add(self, at: At, after: Query = "") -> None:
        self._insert(at, {}, after)

    @action
    def duplicate(self, at: At) -> None:
        self._siblings(at)
        copy = _without_ids(self.get(at))
        if "name" in copy:
            name = copy["name"]
            copy["name"] = (
                {code: f"{words} 2" for code, words in name.items()}
                if isinstance(name, dict)
                else f"{name} 2"
            )
        self._insert(at[:-1], copy, at[-1])

    @action
    def shift(self, at: At, by: Literal[-1, 1]) -> None:
        handles, position = self._siblings(at)
        before = handles[max(position - 1, 0) :] if by < 0 else handles[position + 2 :]
        self._send(Move(at=self._real(at), before=next(iter(before), None)))
        if at != self.page:
            self.close_menu()
        elif not 0 < position + by < len(handles) - 1:
            self._focus("arranging")

    @action
    def remove(self, at: At) -> Notice | None:
        """The keyboard goes to the next item, or else to the one before, or to what held it."""
        value, near = self.get(at), []
        with suppress(Missing):
            position, steps = self._siblings(at)[1], self.steps(at[:-1])
            near = [(*at[:-1], one) for one in (steps[position + 1 :] or steps[-2:-1])[:1]]
        affected = affected_by_removing(self.sitting.table.state.one(Manuscript), self._real(at))
        if value is not None:
            self._send(Remove(at=self._real(at)))
        self._put_away(at)
        self.menu = ()
        if at != self.page:
            self._focus(*near, f"opener {key_of(at[:-1])}", at[:-1])
            return Notice(affected) if affected else None
        self.turn(near[0] if near else self.adventure)
        self._focus(f"outline {key_of(self.page)}", f"outline {at[2]}", (*self.page, "name"))
        back = Button(_("Put it back"), undoes(Undo(entry=self.sitting.history.newest)))
        return Notice(
            " · ".join(filter(None, (_("Removed: {name}", name=name_of(value)), affected))),
            button=back,
        )

    @action
    def draw(self, at: At, parts: dict[Query, Query]) -> None:
        self._put((*at, "picture"), "")
        self._put((*at, "art"), {key.replace("-", "_"): one for key, one in parts.items()})

    @action
    def redraw(self, at: At, parts: dict[Query, Query], part: Query, value: Query) -> None:
        self.draw(at, {**parts, part: value})

    @action
    def add_picture(self, at: At, upload: Query) -> None:
        with self.screen.context.transfers.uploaded(upload).open("rb") as file:
            name = self.sitting.table.add_picture(file.read(LARGEST_PICTURE + 1))
        self._put((*at, "picture"), name)


def _page_of(at: Spot) -> Spot:
    return at[:4] if at[3:] and at[2] in SHEETS else at[:2]


def _without_ids(value: Any) -> Any:
    """No two things may have one id. In a translated text, `id` is a language."""
    if isinstance(value, list):
        return [*map(_without_ids, value)]
    if not isinstance(value, dict):
        return value
    is_item = HANDLE in value or ("to" in value and "text" in value)
    return {key: _without_ids(one) for key, one in value.items() if not (is_item and key == "id")}
