"""Pictures for places and people: paper-cut scenes and profile faces, assembled from parts.

`pick` turns a name and a description into a code, and `draw` turns a code into an SVG.
A table saves what it chose, never a code: codes change when the kit does.
"""

from legendry.art.alternatives import alternatives
from legendry.art.codes import parts_of
from legendry.art.colours import COLOURS, colour_of, distinct
from legendry.art.drawing import draw, handout
from legendry.art.kit import Kind, drawings, labels, options
from legendry.art.picking import pick

__all__ = [
    "COLOURS",
    "Kind",
    "alternatives",
    "colour_of",
    "distinct",
    "draw",
    "drawings",
    "handout",
    "labels",
    "options",
    "parts_of",
    "pick",
]
