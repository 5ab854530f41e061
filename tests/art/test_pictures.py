"""Every picture is a small SVG that stands alone, and only a real code gets one."""

import re
from itertools import cycle, product
from xml.etree import ElementTree

import pytest

from legendry.art import draw, drawings, handout, options, parts_of, pick
from legendry.art.codes import LAYOUTS
from legendry.art.ridges import ridges

SCENE = options("scene")
MOST_BYTES = 15_000
SHAPES = "svg defs g use path circle ellipse linearGradient radialGradient stop"
ALLOWED = {f"{{http://www.w3.org/2000/svg}}{tag}" for tag in SHAPES.split()}


def check(svg, size):
    root = ElementTree.fromstring(svg)
    assert root.get("viewBox") == f"0 0 {size}"
    assert {element.tag for element in root.iter()} <= ALLOWED
    assert len(svg) < MOST_BYTES
    assert not re.search(rb"var\(|color-mix|light-dark|<!--| on\w+=| style=", svg)
    ids = re.findall(rb' id="([^"]+)"', svg)
    assert len(ids) == len(set(ids))
    assert set(re.findall(rb'(?:href="|url\()([^")]+)', svg)) <= {b"#" + id for id in ids}
    for paint in set(re.findall(rb'(?:fill|stroke|color)="([^"]*)"', svg)):
        assert re.fullmatch(rb"#[0-9a-f]{3}|#[0-9a-f]{6}|none|currentColor|url\(.+\)", paint)


def drawn(kind, **chosen):
    return draw(pick(kind, "one", "", chosen=chosen))


@pytest.mark.parametrize("motif", SCENE["motif"])
def test_every_motif_in_every_mood(motif):
    for mood, land, weather in zip(SCENE["mood"], cycle(SCENE["land"]), cycle(SCENE["weather"])):
        check(drawn("scene", motif=motif, mood=mood, land=land, weather=weather), "1600 900")


def test_the_heaviest_scene_is_small_enough():
    chosen = {"motif": "road", "land": "hills", "weather": "clear"}
    for part in list(chosen):
        chosen[part] = max(SCENE[part], key=lambda id: len(drawn("scene", **chosen | {part: id})))
    layouts = range(LAYOUTS["scene"])
    sizes = [len("".join(ridges(chosen["land"], seed, 800).values())) for seed in layouts]
    assert len(drawn("scene", **chosen)) + max(sizes) - min(sizes) < MOST_BYTES


def test_every_drawn_picture():
    for id, weather in product(drawings("scene"), SCENE["weather"]):
        check(drawn("scene", drawn=id, weather=weather), "1600 900")
    for id in drawings("face"):
        check(drawn("face", drawn=id), "100 100")


@pytest.mark.parametrize(("kind", "size"), [("scene", "1600 900"), ("face", "100 100")])
def test_every_option_looks_different(kind, size):
    start = parts_of(pick(kind, "one", "", chosen={"hair": "bandana"}))  # It shows the trim.
    for part, ids in options(kind).items():
        pictures = {drawn(kind, **{**start, part: id}) for id in ids}
        assert len(pictures) == len(ids)
        for picture in pictures:
            check(picture, size)


@pytest.mark.parametrize("id", ["auction-notice", "auction-notice-es"])
def test_a_handout(id):
    check(handout(id), "100 130")


def test_a_handout_is_not_a_path():
    with pytest.raises(KeyError):
        handout("../face/frame")


def test_the_plainest_codes_are_drawn():
    """The refused codes below are near misses of these."""
    assert draw("scene.0.0.0-0-0-0") != draw("face.0.0.0-0-0-0-0-0-0-0-0-0-0-0")


@pytest.mark.parametrize(
    "code",
    [
        "",
        "scene",
        "../scene/frame",
        "house.0.0.0-0-0-0",
        "SCENE.0.0.0-0-0-0",
        "scene.0.0.0-0-0",
        "scene.0.0.0-0-0-0-0",
        "scene.0.0.0-0-0-0\n",
        "scene.0.0.0-0-0-00",
        "scene.0.0.0-0-0-\u0660",
        "scene.0.0.999-0-0-0",
        "scene.0.999.0-0-0-0",
        "scene.999.0.0-0-0-0",
        "scene.1.0.0-0-0-0",  # A drawn scene with another's motif.
        pytest.param("scene.0.0.0-0-0-" + "1" * 5000, id="a huge number"),
        "face.0.1.0-0-0-0-0-0-0-0-0-0-0-0",  # A face has no layout.
        "face.0.0.1-0-0-0-0-0-0-1-0-0-0-0",  # A goat has no choice of beard.
    ],
)
def test_a_code_that_was_never_picked_is_refused(code):
    with pytest.raises(KeyError):
        draw(code)
