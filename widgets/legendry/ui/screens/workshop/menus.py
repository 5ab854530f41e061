"""The panels that open under a line: an item's menu, and a picker. One is open at a time."""

from collections.abc import Iterator, Sequence
from functools import partial

from legendry.rules.shelf import slug
from legendry.rules.workshop.manuscript import Spot
from legendry.table.search import SearchQuery
from legendry.ui.screens.workshop.keys import MADE, SHEETS, Key
from legendry.ui.screens.workshop.pen import How, Pen
from legendry.ui.screens.workshop.pickers import Pickers
from legendry.ui.screens.workshop.values import key_of
from legendry.ui.shared.blocks import Blocks, Button, Field, Group, group, small, some
from legendry.ui.shared.taps import act, act_on_input
from legendry.words import _, later

OFFERED_AT_ONCE = 12
EXPLAINED = {
    "to": later("Another scene, or an ending"),
    "brings": later("A person comes into the scene"),
    "hands_out": later("A letter, a map or a clue"),
    "clock": later("Trouble comes a step nearer"),
    "tag": later("Words that stick, like “Soaked”"),
    "strike": later("The hero may come to harm"),
    "remember": later("A fact to ask about later"),
    "when": later("Something must have happened first"),
    "unless": later("Not once something has happened"),
    "plot": later("A hidden plan goes a step further"),
    "advice": later("A note for whoever runs the game"),
    "then": later("With only this, nobody rolls"),
}
"""What a menu says under the keys whose labels a newcomer would have to guess at."""


class Menus:
    def __init__(self, pen: Pen, pickers: Pickers) -> None:
        self.pen, self.pickers = pen, pickers

    def _toggle(self, at: Spot, button: Button) -> Group:
        is_open = self.pen.menu == at
        do = act(self.pen.close_menu) if is_open else act(self.pen.open_menu, at=at)
        toggle = button._replace(do=do, pressed=is_open, marks="fold")
        return group("opens", toggle, key=f"opener {key_of(at)}")

    def opener(self, at: Spot, label: str, of: str = "") -> Group:
        name = f"{label}: {of}" if of else ""
        return self._toggle(at, Button(label, style="ghost", icon="plus", name=name))

    def dots(self, at: Spot, of: str, about: str = "") -> Group:
        name = _("Options: {what}", what=of)
        return self._toggle(at, Button("", style="dots", icon="more", name=name, about=about))

    def _panel(self, label: str, *blocks: Blocks) -> Group:
        shut = Button("", act(self.pen.close_menu), "off closer", icon="close", name=_("Close"))
        return group("pop", blocks, shut, key="pop", label=label)

    def menu(self, at: Spot, offered: Sequence[Key], another: str) -> Group:
        def offer(key: Key) -> Button:
            spot, note = (*at, key.name), str(EXPLAINED.get(key.name, ""))
            do = act(self.pen.bring_out, at=spot, focus=spot)
            if key.kind == "names":
                do = act(self.pen.open_menu, at=spot)
            elif key.kind == "flag":
                do = act(self.pen.tick, at=spot, on=True)
            return Button(str(key.label), do, "choose", note, icon=key.icon or "plus")

        return self._panel(
            _("Options"),
            some("offered", map(offer, offered)),
            some("arranging", self.arranging(at, another)),
        )

    def arranging(self, at: Spot, another: str = "") -> Iterator[Button]:
        """The buttons that move, copy and remove an item."""
        pen = self.pen
        handles = pen.steps(at[:-1])
        if at[-1] not in handles:
            return
        if another:
            yield Button(another, act(pen.add, at=at[:-1], after=at[-1]), "ghost", icon="plus")
        if at[-1] != handles[0]:
            yield Button(_("Move up"), act(pen.shift, at=at, by=-1), "ghost", icon="up")
        if at[-1] != handles[-1]:
            yield Button(_("Move down"), act(pen.shift, at=at, by=1), "ghost", icon="down")
        yield Button(_("Duplicate"), act(pen.duplicate, at=at), "ghost", icon="copy")
        yield Button(_("Remove"), act(pen.remove, at=at), "ghost", icon="close")

    def picker(self, at: Spot, key: Key, how: How | None = None) -> Group | None:
        """What there is to pick, and a box that finds one or names a new one."""
        pen = self.pen
        if pen.menu != at or key.kind != "names":
            return None
        how = how or ("many" if key.many else "one")
        taken = pen.lines(at) if how == "many" else []
        sought = SearchQuery(pen.query)
        found = [
            one
            for one in self.pickers.offers(key.names)
            if one.value not in (*taken, {"part": pen.page[-1]})
            and (not pen.query or sought.is_in(one.name))
        ]
        found.sort(key=lambda one: slug(one.name) != slug(pen.query))
        buttons = (
            Button(one.name, act(pen.pick, at=at, value=one.value, how=how), "choose", one.note)
            for one in found[:OFFERED_AT_ONCE]
        )
        rest = len(found) - OFFERED_AT_ONCE
        making = [*self._making(at, key.names, how)]
        search = Field(
            _("Type a name, to find it or to make it") if making else _("Search"),
            "name",
            pen.query,
            _("e.g. {example}", example=_example(key.names)) if _example(key.names) else "",
            "search",
            act_on_input(pen.seek),
            marks="eager",
        )
        return self._panel(
            str(key.label),
            group("seeking", search, making, tag="form", key=key_of(at)),
            some("offered", buttons),
            small(_("Type to find the other {count}.", count=rest)) if rest > 0 else None,
        )

    def _making(self, at: Spot, names: str, how: How) -> Iterator[Button]:
        if names not in MADE:
            return
        labels = {
            **{kind: str(sheet.new) for kind, sheet in SHEETS.items()},
            "principles": _("New Principle"),
            "backgrounds": _("New Background"),
            "": _("New fact"),
        }
        for place, kind in enumerate(MADE[names]):
            do = act_on_input(partial(self.pen.make, at=at, names=names, kind=kind, how=how))
            yield Button(f"{labels[kind]}…", do, "btn" if place else "btn main", submits=True)


def _example(names: str) -> str:
    if names in ("fact", "condition"):
        return _("Bram trusts you")
    if names == "destination":
        return _("Under the bridge")
    return next((str(SHEETS[kind].example) for kind in MADE.get(names, ()) if kind in SHEETS), "")
