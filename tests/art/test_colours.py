from itertools import combinations
from math import dist

import pytest

from legendry.art import COLOURS, colour_of, distinct, draw, parts_of, pick
from legendry.art.kit import kit_of

PAPERS = ("#f7efe0", "#10201f")


def linear(colour):
    values = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    return [one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in values]


def weighed(colour, *weights):
    return sum(weight * value for weight, value in zip(weights, linear(colour), strict=True))


def contrast(*colours):
    dark, light = sorted(weighed(colour, 0.2126, 0.7152, 0.0722) for colour in colours)
    return (light + 0.05) / (dark + 0.05)


def lab(colour):
    rows = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
    x, y, z = (weighed(colour, *row) ** (1 / 3) for row in rows)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def face(id, **chosen):
    return pick("face", str(id), "", chosen=chosen)


@pytest.mark.parametrize("colour", COLOURS)
def test_a_name_can_be_read_on_both_papers(colour):
    for ink, paper in zip(COLOURS[colour], PAPERS, strict=True):
        assert contrast(ink, paper) >= 4.5


def test_colours_are_well_apart():
    colours = kit_of("face").parts["colour"].options.values()
    assert len(colours) >= 10
    for one, other in combinations(colours, 2):
        assert dist(lab(one.paint["ground"]), lab(other.paint["ground"])) > 20
        for inks in zip(one.inks, other.inks, strict=True):
            assert dist(*map(lab, inks)) > 15, inks


def test_a_scene_has_no_colour():
    with pytest.raises(KeyError):
        colour_of(pick("scene", "one", ""))


def test_nobody_shares_a_colour_while_colours_last():
    faces = [face(number, colour="jade") for number in range(len(COLOURS) + 2)]
    apart = distinct(faces)
    assert {colour_of(code) for code in apart[: len(COLOURS)]} == set(COLOURS)
    assert [apart[0], *apart[-2:]] == [faces[0], *faces[-2:]]
    for before, after in zip(faces, apart, strict=True):
        assert {**parts_of(after), "colour": "jade"} == parts_of(before)
        assert draw(after)


def test_a_newcomer_recolours_nobody():
    faces = [face(number) for number in range(15)]
    assert all(distinct(faces[:count]) == distinct(faces)[:count] for count in range(15))


def test_drawn_faces_keep_their_colours_and_nobody_is_moved_onto_one():
    faces = [face(1, colour="vermilion"), face(2, colour="vermilion")]
    faces += [face(3, drawn="dao"), face(4, drawn="suyin")]
    apart = distinct(faces)
    assert [apart[0], *apart[2:]] == [faces[0], *faces[2:]]
    assert colour_of(apart[1]) not in {colour_of(code) for code in faces}


@pytest.mark.parametrize(
    "cast",
    [
        "suyin borro oshi tam-go-between ren lu dao governor",
        "ysolde tam-herder wren garrick winter aud pia castellane spring chorus",
        "prudence tibbs odile dob hettie amos hortense bunce vane mayor-clover grubb queen",
    ],
)
def test_a_shipped_cast_shares_no_colour(cast):
    ids = cast.split()
    assert len({colour_of(face(id, drawn=id)) for id in ids}) == len(ids)
