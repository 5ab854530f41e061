"""The edits that a page sends."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import Field, JsonValue

from legendry.rules.commands import Command
from legendry.rules.packs.story.making import KINDS
from legendry.rules.refusal import Missing, need
from legendry.rules.shelf import slug
from legendry.rules.workshop.directory import parts_of
from legendry.rules.workshop.edits import Insert, Move, Remove, Write
from legendry.rules.workshop.events import Inserted
from legendry.rules.workshop.manuscript import (
    HANDLE,
    Record,
    Spot,
    position_of,
    step_to,
)
from legendry.rules.workshop.removal import affected_by_removing
from legendry.rules.world.picture_files import LARGEST_PICTURE
from legendry.table.undo import Undo, step_of
from legendry.ui.screens.workshop.open_page import FIRST, At, OpenPage, page_of
from legendry.ui.screens.workshop.values import items_in, key_of, name_of
from legendry.ui.shared.blocks import Button
from legendry.ui.shared.taps import Notice, Query, action, undoes
from legendry.words import Typed, _, is_blank, language_spoken, on_one_line

How = Literal["one", "many", "way"]
"""Whether what is picked takes the place of the last, joins a list, or becomes a way on."""


class Pen(OpenPage):
    _has_sent = ""
    """The id of the last tap that made an edit."""
    _edits = 0
    """How many edits that tap has made."""

    def send(self, command: Command) -> Spot:
        """Returns the spot of the item that it added, if any.

        A tap that comes twice is known by its first edit, and Undo takes all its edits together.
        """
        if tap := self.screen.context.tap:
            place = self._edits if tap.id == self._has_sent else 0
            self._has_sent, self._edits = tap.id, place + 1
            command = command.but(id=step_of(tap.id, place) if place else tap.id)
        entry = self.sitting.send(command)
        added = (one for one in (entry.events if entry else ()) if isinstance(one, Inserted))
        return next(((*one.at, step_to(one.value, 0)) for one in added), ())

    def _made_real(self, at: Spot, value: object) -> Spot:
        """The true spot. A first passage that does not exist yet is made, holding this value."""
        if FIRST in at and self.get(at[: (depth := at.index(FIRST)) + 1]) is None:
            for step in reversed(at[depth + 1 :]):
                value = {step: value}
            self.firsts[key_of(at[:depth])] = self.send(Insert(at=at[:depth], value=value))[-1]
        return self._real(at)

    def _put(self, at: Spot, value: object) -> None:
        if value or self.get(at) is not None:
            self.send(Write(at=self._made_real(at, value), value=value, language=language_spoken()))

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
            self.send(Insert(at=real, value=value, before=position))
            self._put((*at, position), value)
            self.gaps = [one for one in self.gaps if one != gap]

    @action
    def pick(self, at: At, value: JsonValue, how: How) -> None:
        if how == "way":
            self.send(Insert(at=at, value={"to": value}))
        elif how == "one":
            self._put(at, value)
        else:
            real = self._made_real(at, [value])
            if value not in self.lines(at):
                self.send(Insert(at=real, value=value))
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
            added = self.send(Insert(at=(*self.adventure, kind), value={"name": name}))
            mention = {"part": added[-1]}
            self.listed = [*dict.fromkeys((*self.listed, kind))]
        self.pick(at, mention or name, how)

    @action
    def unpick(self, at: At, value: JsonValue) -> None:
        now, real = self.get(at), self._real(at)
        if isinstance(now, list) and value in now:
            self.send(Write(at=real, value=[one for one in now if one != value]))
        elif now == value:
            self.send(Remove(at=real))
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
        added = self.send(Insert(at=self._real(at), value=value, before=before))
        self.menu = ()
        if added == page_of(added):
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
        self.send(Move(at=self._real(at), before=next(iter(before), None)))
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
        affected = affected_by_removing(self.manuscript, self._real(at))
        if value is not None:
            self.send(Remove(at=self._real(at)))
        self._put_away(at)
        self.menu = ()
        if at != self.page:
            self._focus(*near, f"opener {key_of(at[:-1])}", at[:-1])
            return Notice(affected) if affected else None
        self.turn(near[0] if near else self.adventure)
        self._focus(f"outline {key_of(self.page)}", f"outline {at[2]}", (*self.page, "name"))
        removed = _("Removed “{name}”.", name=name_of(value))
        back = Button(_("Put it back"), undoes(Undo(entry=self.sitting.history.newest)))
        return Notice(f"{removed} {affected}".strip(), button=back)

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


def _without_ids(value: Any) -> Any:
    """No two things may have one id. In a translated text, `id` is a language."""
    if isinstance(value, list):
        return [*map(_without_ids, value)]
    if not isinstance(value, dict):
        return value
    is_item = HANDLE in value or ("to" in value and "text" in value)
    return {key: _without_ids(one) for key, one in value.items() if not (is_item and key == "id")}
