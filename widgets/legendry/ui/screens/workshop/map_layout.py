"""Where a map's boxes and arrows go: in rows, from the first scene down to the endings.

Boxes are known by their numbers. An arrow that passes a row takes a narrow lane in it, which it
shares with every other arrow to the same box, so no arrow runs behind a box.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from graphlib import TopologicalSorter
from heapq import heappop, heappush
from itertools import combinations, pairwise
from statistics import fmean
from typing import NamedTuple

WIDTH, MARGIN = 256, 6
BOX_HEIGHT, ROW_GAP = 44, 26
WIDEST_BOX, BOX_GAP = 124, 6
WIDEST_LANE, ROOM_FOR_LANES = 8, 64
IN_A_ROW = 3
SWEEPS = 4

Way = tuple[int, int]
"""The box that an arrow leaves, and the box that it leads to."""
Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float


class Arrow(NamedTuple):
    points: tuple[Point, ...]
    """From its tail to its head. It curves between rows, and is straight within one."""
    goes_back: bool

    @property
    def is_level(self) -> bool:
        """Whether it joins two boxes of one row, by dipping below them."""
        return self.points[0][1] == self.points[-1][1]


class Layout(NamedTuple):
    height: float
    boxes: tuple[Box, ...]
    arrows: Mapping[Way, Arrow]
    crossings: int


class _Slot(NamedTuple):
    """A place in a row: a box, or the lane of the arrows to that box."""

    row: int
    box: int
    is_lane: bool = False


_Neighbours = Mapping[_Slot, Sequence[_Slot]]


def _distances(start: int, onward: Mapping[int, Sequence[int]]) -> dict[int, int]:
    found, queue = {start: 0}, [start]
    for box in queue:
        for other in onward.get(box, ()):
            if other not in found:
                found[other] = found[box] + 1
                queue.append(other)
    return found


def _downward(count: int, ways: Sequence[Way]) -> list[Way]:
    """The ways, with those turned round that close a loop by leading nearer to the start.

    Scenes that lead to each other and are equally far from the start can be played in any order.
    Neither need be above the other, so the ways between them are left out.
    """
    onward = defaultdict(list)
    for tail, head in ways:
        onward[tail].append(head)
    depth = _distances(0, onward)

    def closes_a_loop(tail: int, head: int) -> bool:
        nearer = (depth.get(head, count), head) < (depth.get(tail, count), tail)
        return nearer and tail in _distances(head, onward)

    return [
        (head, tail) if closes_a_loop(tail, head) else (tail, head)
        for tail, head in ways
        if tail not in onward[head] or depth.get(tail) != depth.get(head)
    ]


def _rows_of(scenes: int, endings: int, ways: Sequence[Way]) -> dict[int, int]:
    """Each scene goes in the first row with room below all that lead to it."""
    above: dict[int, list[int]] = {scene: [] for scene in range(scenes)}
    for upper, lower in _downward(scenes, [way for way in ways if max(way) < scenes]):
        above[lower].append(upper)
    sorter = TopologicalSorter(above)
    sorter.prepare()
    rows: dict[int, int] = {}
    filled: dict[int, int] = defaultdict(int)
    ready: list[int] = []
    while sorter.is_active():
        for scene in sorter.get_ready():
            heappush(ready, scene)
        scene = heappop(ready)
        beside_the_last = max(rows.get(scene - 1, 0), 1) if rows else 0
        row = max((rows[one] + 1 for one in above[scene]), default=beside_the_last)
        while filled[row] == IN_A_ROW:
            row += 1
        rows[scene] = row
        filled[row] += 1
        sorter.done(scene)
    foot = max(rows.values(), default=-1) + 1
    return rows | {scenes + place: foot + place // IN_A_ROW for place in range(endings)}


def _route(way: Way, rows: Mapping[int, int]) -> list[_Slot]:
    tail, head = way
    step = 1 if rows[head] > rows[tail] else -1
    lanes = (_Slot(row, head, True) for row in range(rows[tail] + step, rows[head], step))
    return [_Slot(rows[tail], tail), *lanes, _Slot(rows[head], head)]


def _crossings(rows: Sequence[Sequence[_Slot]], below: _Neighbours) -> int:
    place = {slot: place for row in rows for place, slot in enumerate(row)}
    return sum(
        one > other
        for row in rows
        for one, other in combinations(
            [lower for slot in row for lower in sorted(place[one] for one in below[slot])], 2
        )
    )


def _untangled(
    rows: list[list[_Slot]], above: _Neighbours, below: _Neighbours
) -> list[list[_Slot]]:
    """Sort each row by where its neighbours are, down and then up, and keep the best order."""
    place = {slot: (at + 0.5) / len(row) for row in rows for at, slot in enumerate(row)}
    orders = []
    for sweep, beside in [(rows, above), (rows[::-1], below)] * SWEEPS:
        for row in sweep:
            row.sort(key=lambda slot: fmean([place[one] for one in beside[slot] or [slot]]))
            place |= {slot: (at + 0.5) / len(row) for at, slot in enumerate(row)}
        orders.append([row.copy() for row in rows])
    return min(orders, key=lambda order: _crossings(order, below))


def _widths(row: Sequence[_Slot]) -> dict[_Slot, float]:
    """The width of each slot, with the gap around it."""
    lanes = sum(slot.is_lane for slot in row)
    lane = min(WIDEST_LANE, ROOM_FOR_LANES / max(lanes, 1))
    box = min(WIDEST_BOX + BOX_GAP, (WIDTH - 2 * MARGIN - lanes * lane) / (len(row) - lanes))
    return {slot: lane if slot.is_lane else box for slot in row}


def _packed(wanted: Iterable[float], widths: Sequence[float]) -> list[float]:
    """The middles that are nearest to those wanted, with nothing overlapping or off the map."""
    packed, runs, used = [], [], 0.0
    for middle, width in zip(wanted, widths, strict=True):
        packed.append(used + width / 2)
        used += width
        runs.append([middle - packed[-1]])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    shifts = (max(MARGIN, min(fmean(run), WIDTH - MARGIN - used)) for run in runs for _one in run)
    return [middle + shift for middle, shift in zip(packed, shifts, strict=True)]


def _top(row: int) -> float:
    return 2 * MARGIN + row * (BOX_HEIGHT + ROW_GAP)


def _level(way: Way, boxes: Sequence[Box]) -> Arrow:
    """An arrow between two boxes of one row, from near the corners that face each other."""
    tail, head = (boxes[one] for one in way)
    ends = (
        (one.left + one.width * (0.9 if one.left < other.left else 0.1), one.top + BOX_HEIGHT)
        for one, other in ((tail, head), (head, tail))
    )
    return Arrow(tuple(ends), way[0] > way[1])


@lru_cache(maxsize=8)
def laid_out(scenes: int, endings: int, ways: tuple[Way, ...]) -> Layout:
    """Scenes are numbered from 0, where the story starts, and endings follow them.

    A way from a box to itself, or out of an ending, gets no arrow.
    """
    ways = tuple(way for way in dict.fromkeys(ways) if way[0] != way[1] and way[0] < scenes)
    row_of = _rows_of(scenes, endings, ways)
    routes = {way: _route(way, row_of) for way in ways if row_of[way[0]] != row_of[way[1]]}
    for tail, head in ways:
        if row_of[head] < row_of[tail] and (head, tail) in routes:  # One line serves both ways.
            routes[tail, head] = routes[head, tail][::-1]
    boxes = [_Slot(row_of[box], box) for box in range(scenes + endings)]
    slots = dict.fromkeys([*boxes, *(slot for route in routes.values() for slot in route)])
    above: dict[_Slot, list[_Slot]] = {slot: [] for slot in slots}
    below: dict[_Slot, list[_Slot]] = {slot: [] for slot in slots}
    for upper, lower in sorted({(min(p), max(p)) for r in routes.values() for p in pairwise(r)}):
        below[upper].append(lower)
        above[lower].append(upper)
    rows: list[list[_Slot]] = [[] for _row in {*row_of.values()}]
    for slot in slots:
        rows[slot.row].append(slot)
    rows = _untangled(rows, above, below)

    width = {slot: width for row in rows for slot, width in _widths(row).items()}
    middle = dict.fromkeys(slots, WIDTH / 2)
    for row in rows * SWEEPS:
        near = ([middle[one] for one in above[slot] + below[slot]] for slot in row)
        wanted = [fmean([*others, WIDTH / 2]) for others in near]
        middle |= zip(row, _packed(wanted, [width[slot] for slot in row]), strict=True)

    def port(slot: _Slot, towards: _Slot) -> Point:
        """Where an arrow meets a slot's edge. Those that meet one box are spread along it."""
        is_down = towards.row > slot.row
        others = sorted((below if is_down else above)[slot], key=middle.__getitem__)
        apart = 0 if slot.is_lane else min(16, width[slot] / 2 / len(others))
        offset = (others.index(towards) - (len(others) - 1) / 2) * apart
        return middle[slot] + offset, _top(slot.row) + BOX_HEIGHT * is_down

    def arrow(route: Sequence[_Slot]) -> Arrow:
        ends = ((port(one, other), port(other, one)) for one, other in pairwise(route))
        return Arrow(tuple(point for pair in ends for point in pair), route[0] > route[-1])

    def box(slot: _Slot) -> Box:
        return Box(
            middle[slot] - (width[slot] - BOX_GAP) / 2, _top(slot.row), width[slot] - BOX_GAP
        )

    placed = tuple(map(box, boxes))
    return Layout(
        _top(len(rows)) - ROW_GAP + 2 * MARGIN if rows else 0,
        placed,
        {way: arrow(routes[way]) if way in routes else _level(way, placed) for way in ways},
        _crossings(rows, below),
    )
