"""The map's layout, on stories of known shapes and on seeded random ones."""

from itertools import combinations, pairwise, permutations
from random import Random

import pytest

from legendry.ui.screens.workshop.map_layout import BOX_HEIGHT, WIDTH, laid_out

FINGER = 44


def random_story(seed):
    random = Random(seed)
    scenes, endings = random.choice([1, 2, 7, 30, 100]), random.randrange(6)
    near = ((one, one + random.randint(-3, 6)) for one in range(scenes) for _way in range(2))
    far = ((random.randrange(scenes), random.randrange(scenes + endings)) for _ in range(scenes))
    return scenes, endings, tuple(way for way in (*near, *far) if 0 <= way[1] < scenes + endings)


@pytest.mark.parametrize("seed", range(12))
def test_boxes_fit_and_every_arrow_joins_its_two_and_passes_behind_none(seed):
    scenes, _endings, ways = story = random_story(seed)
    layout = laid_out(*story)
    boxes = layout.boxes
    for box in boxes:
        assert 0 <= box.left <= WIDTH - box.width
        assert box.width >= FINGER
        assert box.top + BOX_HEIGHT <= layout.height
    for one, other in combinations(sorted(boxes), 2):
        assert one.top != other.top or one.left + one.width < other.left
    assert all(ending.top > scene.top for ending in boxes[scenes:] for scene in boxes[:scenes])
    assert set(layout.arrows) == {way for way in ways if way[0] != way[1]}

    def touches(box, x, y):
        return box.left <= x <= box.left + box.width and box.top <= y <= box.top + BOX_HEIGHT

    for (tail, head), arrow in layout.arrows.items():
        first, *between, last = arrow.points
        assert touches(boxes[tail], *first)
        assert touches(boxes[head], *last)
        assert not any(touches(box, *point) for point in between for box in boxes)


@pytest.mark.parametrize(
    ("scenes", "endings", "ways", "back"),
    [
        (3, 1, [(0, 1), (1, 2), (2, 3)], []),
        (5, 0, [(0, 1), (0, 2), (1, 4), (2, 3)], []),
        (4, 2, [(0, 1), (0, 2), (1, 3), (2, 3), (3, 4), (3, 5)], []),
        (4, 0, [(0, 1), (0, 3), (3, 2), (2, 1)], []),
        (3, 0, [(0, 1), (1, 2), (2, 0), (1, 1)], [(2, 0)]),
        (3, 0, [(0, 1), (1, 0), (0, 2), (2, 0)], [(1, 0), (2, 0)]),
    ],
    ids=["a line", "a fork", "paths that meet", "a detour", "a loop", "a hub"],
)
def test_a_simple_story_has_no_crossing_and_only_its_loops_point_up(scenes, endings, ways, back):
    layout = laid_out(scenes, endings, tuple(ways))
    assert layout.crossings == 0
    assert layout.boxes[0].top < min(box.top for box in layout.boxes[1:])
    assert [way for way, arrow in layout.arrows.items() if arrow.goes_back] == back
    for arrow in layout.arrows.values():
        assert all((a[1] > b[1]) == arrow.goes_back for a, b in pairwise(arrow.points))


def test_scenes_that_can_be_played_in_any_order_share_a_row():
    ways = (*((0, one) for one in (1, 2, 3)), *permutations((1, 2, 3), 2), (1, 4), (2, 4), (3, 4))
    layout = laid_out(5, 0, ways)
    start, *between, last = (box.top for box in layout.boxes)
    assert start < min(between) == max(between) < last
    level = {way for way, arrow in layout.arrows.items() if arrow.is_level}
    assert level == {*permutations((1, 2, 3), 2)}


def test_a_story_with_nothing_in_it_has_an_empty_map():
    assert laid_out(0, 0, ()).boxes == ()
