"""The web of Oaths and Respect, with one person at its centre."""

from collections.abc import Sequence
from functools import cache
from math import atan2, cos, degrees, hypot, sin, tau
from pathlib import Path
from typing import NamedTuple

from jinja2 import Template
from markupsafe import Markup

from legendry.look.pictures import Picture
from legendry.look.rendering import environment
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.ties.respect import Respect
from legendry.ui.shared.blocks import Blocks, Html, small
from legendry.ui.shared.sitting import Sitting
from legendry.words import _, ngettext, shortened

CENTRE, RING, NODE = 170, 122, 22
AROUND = 8
BENDS = {"oath": 22, "respect": 7}
"""Each kind bows by its own amount, so that two ties between one pair do not overlap."""


class Node(NamedTuple):
    name: str
    picture: Picture | None
    x: int
    y: int


class Arrow(NamedTuple):
    kind: str
    path: str
    head: str


def _arrow(kind: str, start: Node, end: Node) -> Arrow:
    """A curved arrow from the rim of one node to the rim of another."""
    length = hypot(end.x - start.x, end.y - start.y)
    x = (start.x + end.x) / 2 - (end.y - start.y) / length * BENDS[kind]
    y = (start.y + end.y) / 2 + (end.x - start.x) / length * BENDS[kind]

    def rim(node: Node) -> str:
        share = (NODE + 3) / hypot(x - node.x, y - node.y)
        return f"{node.x + (x - node.x) * share:.1f} {node.y + (y - node.y) * share:.1f}"

    angle = degrees(atan2(end.y - y, end.x - x))
    return Arrow(
        kind,
        f"M{rim(start)}Q{x:.1f} {y:.1f} {rim(end)}",
        f"translate({rim(end)}) rotate({angle:.0f})",
    )


@cache
def _template() -> Template:
    return environment([Path(__file__).parent / "templates"]).get_template("web.html")


def web(sitting: Sitting, id: str, oaths: Sequence[Oath], respect: Sequence[Respect]) -> Blocks:
    ties = dict.fromkeys(
        [
            *(("oath", one.by, one.to) for one in oaths),
            *(("respect", one.giver, one.receiver) for one in respect),
        ]
    )
    tied = [*dict.fromkeys(other for _kind, *pair in ties for other in pair if other != id)]
    ring = tied[:AROUND]
    nodes = {id: Node("", sitting.picture(id), CENTRE, CENTRE)}
    for place, other in enumerate(ring):
        turn, name = tau * place / len(ring), shortened(sitting.view.name(other), 15)
        nodes[other] = Node(
            name,
            sitting.picture(other),
            round(CENTRE + RING * sin(turn)),
            round(CENTRE - RING * cos(turn)),
        )
    arrows = [
        _arrow(kind, nodes[start], nodes[end])
        for kind, start, end in ties
        if start in nodes and end in nodes
    ]
    drawing = _template().render(nodes=nodes.values(), arrows=arrows, radius=NODE, centre=CENTRE)
    rest = ngettext(
        "And {count} more, in the lists above.",
        "And {count} more, in the lists above.",
        len(tied) - AROUND,
    )
    return Html(Markup(drawing), "web", _("The web of Oaths and Respect")), small(rest) if tied[
        AROUND:
    ] else None
