"""The page of one part of an adventure: its picture, its name, and its keys."""

from collections.abc import Iterator
from functools import partial

from legendry.look.pictures import Picture
from legendry.rules.workshop.manuscript import HANDLE, Spot
from legendry.ui.screens.workshop import pictures
from legendry.ui.screens.workshop.controls import Controls, box, example
from legendry.ui.screens.workshop.keys import OPENING, SHEETS, Sheet
from legendry.ui.screens.workshop.pen import Pen
from legendry.ui.screens.workshop.values import is_written, items_in, key_of, name_of
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Check,
    Group,
    Heading,
    Image,
    Para,
    group,
    small,
)
from legendry.ui.shared.taps import act, act_on_input
from legendry.words import _


def page(pen: Pen) -> Group:
    at, controls = pen.page, Controls(pen)
    sheet = SHEETS[at[2]] if at[2:] else OPENING
    is_read = sheet in (SHEETS["scenes"], SHEETS["endings"])
    pictured = _pictured(pen, controls)
    first = [
        controls.row(at, key, "aloud", _required(pen, (*at, key.name)) if is_read else None)
        for key in sheet.first
        if controls.suits(at, key)
    ]
    return group(
        "folio",
        Heading(name_of(pen.get(at)), "unseen"),
        _banner(pen, sheet, pictured),
        group(
            "rows",
            _picture_panel(pen, sheet, pictured),
            small(str(sheet.about)),
            first,
            _enough(pen) if is_read else None,
            None if at[2:] else _next_step(pen),
            controls.rows(at, sheet.usual),
            controls.folded(at, _("More"), sheet.rare),
            None if at[2:] else _both_games(pen),
            group("arranging", controls.menus.arranging(at), key="arranging") if at[2:] else None,
        ),
        tag="article",
        key=key_of(at),
    )


def _both_games(pen: Pen) -> Blocks:
    if pen.get((*pen.adventure, "game")) and not pen.both_games:
        return None
    label = _("Also show the boxes that only the other game uses")
    return Check(label, "on", pen.both_games, act_on_input(pen.offer_both_games))


def _required(pen: Pen, at: Spot) -> Blocks:
    return None if is_written(pen.get(at)) else Para(_("Required"), "needed")


def _pictured(pen: Pen, controls: Controls) -> Spot:
    """Whose picture the page has. A scene with none of its own is played under its place's."""
    part = pen.get(pen.page)
    if pen.page[2:3] != ("scenes",) or pictures.is_chosen(part):
        return pen.page
    return controls.pickers.spot_of(part.get("place"), "place") or pen.page


def _banner(pen: Pen, sheet: Sheet, pictured: Spot) -> Group:
    at, kind = pen.page, sheet.drawn_as
    part, name = pen.get(at), (*at, "name")
    label = _("Name") if at[2:] else _("Name of the adventure")
    saves = act_on_input(partial(pen.write, at=name))
    title = group(
        "naming-it",
        group("row", Para(label, "label"), _required(pen, name)),
        group(
            "",
            box(label, part.get("name"), example(sheet.example), saves, "line"),
            key=key_of(name),
        ),
    )
    if kind != "scene" and kind != "face":
        return group("cover on-art", title)
    is_open = pen.shows((*at, "art"))
    spot = (*at, "art")
    change = Button(
        "",
        act(pen.set_out, spots=[spot], on=not is_open),
        "swatch",
        icon="more",
        pressed=is_open,
        name=_("Change the picture, or add your own"),
        marks="fold",
    )
    is_chosen = pictures.is_chosen(pen.get(pictured))
    return group(
        f"cover on-art of-{kind}",
        Image(pictures.picture_of(kind, pen.get(pictured)), "art" if kind == "scene" else "face"),
        title,
        group(
            "thumbs",
            Para(_("Or another picture") if is_chosen else _("Pick a picture to keep"), "label"),
            group("", pictures.others(pen, pictured, kind), change),
        ),
    )


def _picture_panel(pen: Pen, sheet: Sheet, pictured: Spot) -> Blocks:
    at, kind = pen.page, sheet.drawn_as
    if kind == "paper":
        name = pictures.uploaded(pen.get(at))
        shown = Image(Picture(name), "own-picture", name_of(pen.get(at))) if name else None
        return group("row", shown, pictures.own_picture(pen, at), key="picture")
    if kind and pen.shows((*at, "art")):
        return group("pop", pictures.editor(pen, pictured, kind), key="picture")
    return None


def _enough(pen: Pen) -> Group:
    part = pen.get(pen.page)
    if is_written(part.get("name")) and is_written(part.get("read") or part.get("place")):
        words = Para(_("Everything below is optional."), "", _("That is enough to play."), "check")
    else:
        words = Para(_("A name and a few words to read aloud are enough to play."), icon="quill")
    return group("enough", words)


def _next_step(pen: Pen) -> Iterator[Blocks]:
    """On the Opening: the way to the first scene, until something has been written there."""
    scenes = (*pen.adventure, "scenes")
    first = next(iter(items_in(pen.get(scenes))), None)
    if first and is_written(first.get("read") or first.get("place")):
        return
    do = pen.turning_to((*scenes, first[HANDLE], "name")) if first else act(pen.add, at=scenes)
    yield group(
        "next-step",
        Para(_("Name your adventure, then write where it starts. The rest can wait.")),
        Button(_("Write the first scene"), do, "btn main", icon="quill"),
    )
