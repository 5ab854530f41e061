"""Assembles a face: a form, and for a person the parts that fill its slots."""

from legendry.art.codes import Design
from legendry.art.cutouts import assemble, cutout, cutout_if_any, fill
from legendry.art.kit import kit_of

LAYERS = ("head", "age", "eye", "collar", "hair", "beard", "extra")


def draw_face(design: Design) -> bytes:
    kit, parts = kit_of("face"), design.parts
    layers = {part: cutout_if_any("face", f"{part}/{parts[part]}") for part in LAYERS}
    layers["hair-behind"] = cutout_if_any("face", f"hair-behind/{parts['hair']}")
    form = f"drawn/{design.drawn}" if design.has_own_file else f"form/{parts['form']}"
    paint = {name: value for part in parts for name, value in kit.option(part, parts).paint.items()}
    return assemble("face", {"form": fill(cutout("face", form), layers)}, paint)
