"""A part's picture: the one that its words suggest, others in one tap, or the writer's own."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from legendry import art
from legendry.look.pictures import Picture, part_name
from legendry.rules.shelf import slug
from legendry.rules.workshop.manuscript import Spot
from legendry.rules.world.picture_files import not_a_picture
from legendry.ui.screens.workshop.pen import Pen
from legendry.ui.screens.workshop.values import items_in, source_of
from legendry.ui.shared.appearance_editor import LARGEST_ORIGINAL
from legendry.ui.shared.blocks import Blocks, Button, Image, Select, Upload, group, options, row
from legendry.ui.shared.taps import act, act_on_input
from legendry.words import _

OTHERS_IN_SIGHT = 4


def _words(part: dict[str, Any]) -> tuple[str, str]:
    opening = next(iter(items_in(part.get("read"))), {}).get("read")
    return source_of(part.get("name")), source_of(part.get("about") or opening)


def _code(kind: art.Kind, part: dict[str, Any], chosen: object = None) -> str:
    name, about = _words(part)
    chosen = chosen or part.get("art")
    parts = chosen.items() if isinstance(chosen, dict) else ()
    own = {key.replace("_", "-"): str(option) for key, option in parts}
    return art.pick(kind, source_of(part.get("id")) or slug(name), name, about, own)


def picture_of(kind: art.Kind, part: dict[str, Any]) -> Picture:
    code = _code(kind, part)
    return Picture(uploaded(part) or code, art.colour_of(code) if kind == "face" else "")


def uploaded(part: dict[str, Any]) -> str:
    picture = part.get("picture")
    return picture if isinstance(picture, str) else ""


def is_chosen(part: dict[str, Any]) -> bool:
    """Until a picture is chosen, it changes with the words."""
    return bool(part.get("art") or part.get("picture"))


def face_of(part: dict[str, Any]) -> Image:
    return Image(picture_of("face", part))


def others(pen: Pen, at: Spot, kind: art.Kind) -> Iterator[Button]:
    """A pack keeps a drawing's parts and not its seed, so each offer is spelt out in full."""
    part = pen.get(at)
    shown, main_part = picture_of(kind, part).name, next(iter(art.options(kind)))
    drawings = (
        dict(art.parts_of(_code(kind, part, one))) for one in art.alternatives(kind, *_words(part))
    )
    now = dict(art.parts_of(_code(kind, part)))
    offers = [one for one in drawings if kind == "face" or one[main_part] != now[main_part]]
    if not is_chosen(part):
        offers = [now, *(one for one in offers if one != now)]
    for number, chosen in enumerate(offers[:OTHERS_IN_SIGHT], start=1):
        code, subject = _code(kind, part, chosen), part_name(f"{main_part}.{chosen[main_part]}")
        yield Button(
            "",
            act(pen.draw, at=at, parts=chosen),
            f"swatch of-{kind}",
            pressed=code == shown and is_chosen(part),
            inside=(Image(Picture(code), ""),),
            name=_("Use picture {number}: {subject}", number=number, subject=subject),
        )


def own_picture(pen: Pen, at: Spot) -> Blocks:
    add = Upload(
        _("Add a picture"),
        act_on_input(partial(pen.add_picture, at=at)),
        LARGEST_ORIGINAL,
        _("A picture can be at most 25 MB and 50 megapixels."),
        not_a_picture(),
    )
    remove = Button(_("Remove the picture"), act(pen.remove, at=(*at, "picture")))
    return add, remove if uploaded(pen.get(at)) else None


def editor(pen: Pen, at: Spot, kind: art.Kind) -> Blocks:
    part = pen.get(at)
    now = dict(art.parts_of(_code(kind, part)))
    afresh = Button(_("Draw it from my words"), act(pen.draw, at=at, parts={}))
    selects = (
        Select(
            part_name(name),
            "value",
            options((one, part_name(f"{name}.{one}")) for one in offered),
            now[name],
            act_on_input(partial(pen.redraw, at=at, parts=now, part=name)),
        )
        for name, offered in art.options(kind).items()
    )
    return (
        row(own_picture(pen, at), afresh if part.get("art") else None),
        None if uploaded(part) else group("fields", selects),
    )
