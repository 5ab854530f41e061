"""The outline: every part of the adventure, by kind."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from legendry.rules.packs.story.making import KINDS
from legendry.rules.workshop.directory import stand_in_name
from legendry.rules.workshop.manuscript import HANDLE, Spot, words_of
from legendry.ui.screens.workshop.game_keys import keys_of
from legendry.ui.screens.workshop.keys import OPENING, SHEETS
from legendry.ui.screens.workshop.pen import Pen
from legendry.ui.screens.workshop.values import items_in, key_of, name_of
from legendry.ui.shared.blocks import Blocks, Button, Group, Para, group
from legendry.ui.shared.taps import act
from legendry.words import _


@lru_cache(maxsize=1024)
def _entry(at: Spot, name: str, is_open: bool, warning: str) -> Group:
    """Kept, since a long outline is drawn again after every few letters."""
    button = Button(
        name,
        Pen.turning_to(at),
        "entry-name",
        pressed=is_open,
        icon="warn" if warning else "",
        about=warning,
    )
    return group("", button, tag="li", key=f"outline {key_of(at)}")


def outline(pen: Pen, troubled: Collection[Spot]) -> Group:
    """`troubled` has the pages on which the checks have found something."""
    return group(
        "outline lacquer",
        _openings(pen),
        _lists(pen, troubled),
        tag="nav",
        label=_("Outline"),
    )


def _openings(pen: Pen) -> Iterator[Blocks]:
    """The adventure's Opening. A pack that has several adventures has one for each."""
    adventures = items_in(pen.get(("adventures",)))
    for one in adventures:
        at = ("adventures", one[HANDLE])
        label = name_of(one) if adventures[1:] else str(OPENING.title)
        yield Button(label, pen.turning_to(at), "kind", pressed=at == pen.page, icon=OPENING.icon)


def _lists(pen: Pen, troubled: Collection[Spot]) -> Iterator[Group]:
    lacks = () if pen.both_games else keys_of(pen.sitting.game.id).lacks
    warning = _("The checks have found something here")
    for kind, sheet in SHEETS.items():
        spot = (*pen.adventure, kind)
        parts, is_open = items_in(pen.get(spot)), kind in pen.listed
        if kind in lacks and not parts:
            continue
        heading = Button(
            str(sheet.title),
            act(pen.list_parts, kind=kind, on=not is_open),
            "kind",
            pressed=is_open,
            icon=sheet.icon,
            inside=(Para(str(len(parts)), "so-many"),) if parts else (),
            name=str(sheet.title),
            marks="fold",
        )
        entries = (
            _entry(at, name, at == pen.page, warning * (at in troubled))
            for number, part in enumerate(parts, start=1)
            for name in [words_of(part.get("name")) or stand_in_name(KINDS[kind], number)]
            for at in [(*spot, part[HANDLE])]
        )
        new = Button(str(sheet.new), act(pen.add, at=spot), "ghost", icon="plus")
        listed = group("", entries, group("", new, tag="li"), tag="ul") if is_open else None
        yield group("kinds", heading, listed, key=f"outline {kind}")
