"""Turns a picture's code, or a handout's id, into an SVG."""

from functools import lru_cache

from legendry.art.codes import decode
from legendry.art.faces import draw_face
from legendry.art.kit import ART_FOLDER
from legendry.art.scenes import draw_scene


@lru_cache(maxsize=256)
def draw(code: str) -> bytes:
    """A standalone SVG. Raises KeyError for any code that `pick` could not have returned."""
    design = decode(code)
    return draw_scene(design) if design.kind == "scene" else draw_face(design)


def handout(id: str) -> bytes:
    """A shipped story's handout as an SVG. Raises KeyError if there is none of that id."""
    return {path.stem: path for path in (ART_FOLDER / "handouts").glob("*.svg")}[id].read_bytes()
