"""The map of what leads where: buttons over a drawing of arrows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from legendry.ui.screens.workshop.map_layout import BOX_HEIGHT, WIDTH, Arrow, Layout, Way, laid_out
from legendry.ui.shared.blocks import Button, Do, Group, Html, group
from legendry.words import _, language_spoken, listed, shortened

TIP = 6
"""The length of an arrow's head."""
DIP = 10
"""How far an arrow between two boxes of one row bends below them."""
LONGEST_NAME = 48


class Stop(NamedTuple):
    """A scene or an ending."""

    handle: str
    name: str
    opens: Do
    is_an_ending: bool = False
    in_trouble: bool = False
    by_a_clock: bool = False
    """Whether a full clock leads to it, which can happen in any scene and so has no arrow."""


def _shaft(arrow: Arrow) -> Iterator[str]:
    """One piece for each gap and lane, so that arrows which share them are drawn there once."""
    *points, (x, y) = arrow.points
    if arrow.is_level:
        (start, _y), foot = points[0], y + TIP + DIP
        curve = f"C{start:.0f} {foot:.0f} {x:.0f} {foot:.0f} {x:.0f} {y + TIP:.0f}"
        yield f"M{start:.0f} {y:.0f}v{TIP}{curve}"
        return
    points.append((x, y + (TIP if arrow.goes_back else -TIP)))
    for (x1, y1), (x2, y2) in pairwise(points):
        half = (y1 + y2) / 2
        curve = f"C{x1:.0f} {half:.0f} {x2:.0f} {half:.0f} " if round(x1) != round(x2) else "L"
        yield f"M{x1:.0f} {y1:.0f}{curve}{x2:.0f} {y2:.0f}"


def _tip(arrow: Arrow) -> str:
    x, y = arrow.points[-1]
    return f"M{x:.0f} {y:.0f}l-3.5 {TIP if arrow.goes_back or arrow.is_level else -TIP}h7z"


def _drawing(layout: Layout, ways: Iterable[Way], style: str) -> Html:
    """It holds only numbers: the names are on the buttons."""
    pieces: dict[str, dict[str, None]] = defaultdict(dict)
    arrows = {way: layout.arrows[way] for way in ways}
    for (tail, head), arrow in arrows.items():
        if not (arrow.goes_back and (head, tail) in arrows):  # It needs only its head.
            is_dashed = arrow.goes_back and not arrow.is_level
            pieces["back" if is_dashed else "on"] |= dict.fromkeys(_shaft(arrow))
        pieces["tips"][_tip(arrow)] = None
    path = Markup('<path class="{}" d="{}"/>')
    paths = Markup().join(path.format(kind, "".join(some)) for kind, some in pieces.items())
    svg = Markup('<svg viewBox="0 0 {} {}" preserveAspectRatio="none" aria-hidden="true">{}</svg>')
    return Html(svg.format(WIDTH, layout.height, paths), style)


def _in_words(place: int, stop: Stop, onward: Sequence[str]) -> str:
    """What the arrows and marks say of a box, for a screen reader."""
    if stop.is_an_ending:
        leads = _("An ending.")
    else:
        leads = _("Leads to {names}.", names=listed(onward)) if onward else _("Leads nowhere.")
    first = _("The story starts here.") if place == 0 and not stop.is_an_ending else ""
    clock, trouble = (
        _("A clock leads here.") * stop.by_a_clock,
        _("Needs a look.") * stop.in_trouble,
    )
    return " ".join(filter(None, (first, leads, clock, trouble)))


@lru_cache(maxsize=8)
def _unmarked(
    stops: tuple[Stop, ...], ways: tuple[Way, ...], language: str
) -> tuple[Layout, Html, tuple[Group, ...]]:
    endings = sum(stop.is_an_ending for stop in stops)
    layout = laid_out(len(stops) - endings, endings, ways)
    names = [shortened(stop.name, LONGEST_NAME) for stop in stops]
    onward = defaultdict(list)
    for tail, head in dict.fromkeys(ways):
        onward[tail].append(names[head])

    def item(place: int) -> Group:
        stop, box = stops[place], layout.boxes[place]
        marks = " an-ending" * stop.is_an_ending + " in-trouble" * stop.in_trouble
        about = _in_words(place, stop, onward[place])
        name, icon = names[place], "wait" * stop.by_a_clock
        button = Button(name, stop.opens, f"map-box{marks}", icon=icon, name=name, about=about)
        where = (
            f"left:{box.left / WIDTH:.1%};width:{box.width / WIDTH:.1%};"
            f"top:{box.top}px;height:{BOX_HEIGHT}px"
        )
        return group(f"stop{marks}", button, tag="li", key=stop.handle, data={"style": where})

    order = sorted(range(len(stops)), key=lambda at: (layout.boxes[at].top, layout.boxes[at].left))
    return layout, _drawing(layout, layout.arrows, "arrows"), tuple(map(item, order))


def map_of(stops: Sequence[Stop], ways: Sequence[Way], open_one: str) -> Group:
    """`stops` has the first scene first and the endings last, and `ways` has places in it."""
    layout, arrows, items = _unmarked(tuple(stops), tuple(ways), language_spoken())
    lit = (way for way in layout.arrows if stops[way[0]].handle == open_one)
    marked = (
        one._replace(data=(*one.data, ("aria-current", "true"))) if one.key == open_one else one
        for one in items
    )
    sheet = group(
        "map-sheet",
        arrows,
        _drawing(layout, lit, "arrows lit"),
        group("", marked, tag="ol", label=_("What leads where")),
        data={"style": f"height:{layout.height}px"},
    )
    return group("map", sheet, key="map")
