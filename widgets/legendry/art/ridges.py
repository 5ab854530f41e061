"""Seeded skylines, as path data for a land's file. The horizon is at y 0, and up is negative."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from random import Random

LEFT, MIDDLE, RIGHT, FOOT = -90, 800, 1690, 200
Point = tuple[float, float]

# Outlines one unit wide and one high.
KARST = (
    *((0, 0), (0.14, 0.2), (0.2, 0.72), (0.3, 1.02), (0.43, 1), (0.5, 0.6)),
    *((0.57, 0.5), (0.66, 0.72), (0.77, 0.6), (0.84, 0.16), (1, 0)),
)
MESA = (
    *((0, 0), (0.2, 0.42), (0.24, 0.96), (0.28, 1), (0.56, 1)),
    *((0.58, 0.8), (0.7, 0.78), (0.74, 0.4), (1, 0)),
)


def ridges(land: str, seed: int, sun_x: int) -> dict[str, str]:
    """The back ridge, the front one, and for peaks the faces that the sun lights."""
    random = Random(seed)
    if land == "peaks":
        back, lit = _peaks(random, sun_x)
        return {"back": back, "lit": lit, "front": _hills(random, -30, 34)}
    shapes: dict[str, Callable[[], tuple[str, str]]] = {
        "hills": lambda: (_hills(random, -120, 56), _hills(random, -50, 40)),
        "karst": lambda: (_karst(random, -30, 130, 250, sun_x), _karst(random, 10, 60, 130, sun_x)),
        "mesas": lambda: (_mesas(random, -30, 90, 170), _hills(random, -26, 22)),
        "haze": lambda: (_hills(random, -70, 8), _hills(random, -36, 6)),
        "rise": lambda: (_hills(random, -62, 30), _hills(random, -26, 18)),
        "plain": lambda: (_hills(random, -44, 14), _hills(random, -16, 9)),
    }
    return dict(zip(("back", "front"), shapes[land](), strict=True))


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.0f} {y:.0f}" for x, y in points)


def _closed(outline: str, base: float) -> str:
    return f"M{LEFT} {FOOT}V{base}{outline}H{RIGHT}V{FOOT}z"


def _placed(
    random: Random, shape: Iterable[Point], corner: Point, width: float, height: float
) -> list[Point]:
    """Scale an outline and move it to `corner`. Half the time it is also mirrored."""
    points = list(shape)
    if random.random() < 0.5:
        points = [(1 - across, up) for across, up in reversed(points)]
    return [(corner[0] + across * width, corner[1] - up * height) for across, up in points]


def _hills(random: Random, base: int, swell: int) -> str:
    outline, x, y, side = "", LEFT, base, 1 if random.random() < 0.5 else -1
    while x < RIGHT:
        width = round(random.uniform(250, 410))
        rise = base + side * round(random.uniform(swell / 3, swell)) - y
        outline += f"c{width // 2} 0 {width // 2} {rise} {width} {rise}"
        x, y, side = x + width, y + rise, -side
    return _closed(outline, base)


def _karst(random: Random, base: int, low: int, high: int, sun_x: int) -> str:
    outline, x = "", float(LEFT)
    while x < RIGHT - 90:
        width, height = random.uniform(210, 340), random.uniform(low, high)
        if abs(x + width / 2 - sun_x) < 200:
            height /= 2  # Leave the sun in sight.
        rough = [(across, up * random.uniform(0.88, 1.08)) for across, up in KARST]
        for bend, ahead in pairwise(_placed(random, rough, (x, base), width, height)[1:]):
            halfway = ((bend[0] + ahead[0]) / 2, (bend[1] + ahead[1]) / 2)
            outline += "Q" + _points((bend, halfway))
        x += width - 20
    return _closed(outline, base)


def _mesas(random: Random, base: int, low: int, high: int) -> str:
    outline, x = "", float(LEFT)
    while x < RIGHT - 90:
        width, height = random.uniform(150, 480), random.uniform(low, high)
        outline += "L" + _points(_placed(random, MESA, (x, base), width, height))
        x += width + random.uniform(-20, 120)
    return _closed(outline, base)


def _peaks(random: Random, sun_x: int) -> tuple[str, str]:
    bodies = lit = ""
    for middle in (60, 400, 760, 1200, 1560):
        x, height = middle + random.uniform(-70, 70), random.uniform(220, 360)
        if abs(x - sun_x) < 200 or abs(x - MIDDLE) < 200:
            height *= 0.7  # Leave the sun and the subject in sight.
        top = (x, 30 - height)
        left, right, spine = [], [], []
        for step in range(1, 6):
            down, jag = height * step / 5, (-1) ** step
            y = top[1] + down
            left.append(
                (x - down * 1.1 + jag * random.uniform(2, 14), y + jag * random.uniform(0, 9))
            )
            right.append(
                (x + down * 1.1 + jag * random.uniform(2, 16), y - jag * random.uniform(0, 9))
            )
            spine.append((x + jag * height * random.uniform(0.04, 0.11) + down * 0.08, y))
        bodies += f"M{_points([*reversed(left), top, *right])}z"
        lit += f"M{_points([top, *(right if x < sun_x else left), *reversed(spine)])}z"
    return bodies, lit
