"""Assembles a scene from back to front: sky, land, motif and weather, in a mood's colours."""

from legendry.art.codes import Design
from legendry.art.cutouts import assemble, cutout, cutout_if_any
from legendry.art.kit import kit_of
from legendry.art.ridges import ridges


def draw_scene(design: Design) -> bytes:
    kit, parts = kit_of("scene"), design.parts
    paint = kit.option("mood", parts).paint
    weather = cutout_if_any("scene", f"weather/{parts['weather']}")
    if design.has_own_file:
        picture = cutout("scene", f"drawn/{design.drawn}")
        return assemble("scene", {"picture": picture + weather}, {**paint, "facing": 1})

    motif = kit.option("motif", parts)
    turn, mirrored = divmod(design.layout, 2)
    x, y, radius = motif.suns[turn % len(motif.suns)]
    subject = cutout("scene", f"motif/{parts['motif']}")
    layers = [
        cutout("scene", "sky"),
        cutout("scene", f"land/{parts['land']}"),
        # Indoors, the weather is seen through the windows.
        *((weather, subject) if motif.indoors else (subject, weather)),
    ]
    variables = {
        **paint,
        **ridges(parts["land"], design.layout, x),
        "facing": -1 if mirrored else 1,
        "horizon": motif.horizon,
        "sun-x": x,
        "sun-y": y,
        "sun-scale": radius / 100,
    }
    return assemble("scene", {"picture": "".join(layers)}, variables)
