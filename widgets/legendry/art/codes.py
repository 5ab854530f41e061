"""A design, and the short code that stands for it in an address.

A code is all numbers after its kind, so it gives away no name: `scene.0.17.3-1-0-2` is the kind,
the drawing (0 for none), the layout, and the place of each part's option in its list.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from legendry.art.kit import KINDS, Kind, drawings, kit_of, options

LAYOUTS: Mapping[Kind, int] = {"scene": 96, "face": 1}
"""How many layouts each kind of picture has."""
_CODE = re.compile(r"([a-z]+)\.([0-9]{1,3})\.([0-9]{1,3})\.([0-9]{1,3}(?:-[0-9]{1,3}){0,30})")


@dataclass(frozen=True)
class Design:
    """All that decides a picture: an option for each part, a ready-made drawing and a layout."""

    kind: Kind
    parts: Mapping[str, str]
    drawn: str | None = None
    layout: int = 0  # Sets a scene's ridges, its sun and which way it faces.

    @property
    def has_own_file(self) -> bool:
        return self.drawn is not None and kit_of(self.kind).drawn[self.drawn].uses is not None


def normalised(design: Design) -> Design:
    """The same picture with whatever does not show reset, so that it has only one code."""
    kit, parts = kit_of(design.kind), design.parts
    drawn = design.drawn
    if drawn and kit.drawn[drawn].parts[kit.main_part] != parts[kit.main_part]:
        drawn = None  # The main part was changed, so the drawing no longer fits.
    defaults = {part: ids[0] for part, ids in options(design.kind).items()}
    uses = kit.option(kit.main_part, parts).uses
    if drawn and kit.drawn[drawn].uses is not None:
        defaults |= kit.drawn[drawn].parts
        uses = kit.drawn[drawn].uses
    shown = parts if uses is None else {part: parts[part] for part in (kit.main_part, *uses)}
    return Design(design.kind, {**defaults, **shown}, drawn, 0 if drawn else design.layout)


def encode(design: Design) -> str:
    design = normalised(design)
    drawn = drawings(design.kind).index(design.drawn) + 1 if design.drawn else 0
    places = (ids.index(design.parts[part]) for part, ids in options(design.kind).items())
    return f"{design.kind}.{drawn}.{design.layout}.{'-'.join(map(str, places))}"


def decode(code: str) -> Design:
    """Raises KeyError unless `encode` writes exactly this code. Codes come from browsers."""
    match = _CODE.fullmatch(code)
    if not match or match[1] not in KINDS:
        raise KeyError(code)
    kind = KINDS[KINDS.index(match[1])]
    try:
        drawn = (None, *drawings(kind))[int(match[2])]
        places = zip(options(kind).items(), match[4].split("-"), strict=True)
        parts = {part: ids[int(place)] for (part, ids), place in places}
    except (IndexError, ValueError):
        raise KeyError(code) from None
    design = Design(kind, parts, drawn, int(match[3]))
    if design.layout >= LAYOUTS[kind] or encode(design) != code:
        raise KeyError(code)
    return design


def parts_of(code: str) -> Mapping[str, str]:
    """The option of every part, and "drawn" if the picture is a ready-made one."""
    design = decode(code)
    return {**design.parts, "drawn": design.drawn} if design.drawn else design.parts
