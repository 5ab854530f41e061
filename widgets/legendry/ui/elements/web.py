"""The web of Oaths and Respect, laid out on a ring."""

from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, sin, tau

from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.ties.respect import Respect
from legendry.rules.state import View
from legendry.ui.elements.panels import ElementsPanel

CENTRE, RING, NODE = 150, 104, 17
BENDS = {"oath": 26, "respect": 9}
"""Each kind bows by its own amount, so that two ties between one pair do not overlap."""


@dataclass(frozen=True)
class Node:
    name: str
    is_pc: bool
    x: float
    y: float


def arrow(start: Node, end: Node, bend: float) -> tuple[str, str]:
    """An SVG path from the rim of one node to the rim of another, and where its head goes."""
    length = hypot(end.x - start.x, end.y - start.y)
    x = (start.x + end.x) / 2 - (end.y - start.y) / length * bend
    y = (start.y + end.y) / 2 + (end.x - start.x) / length * bend

    def rim(node: Node) -> str:
        share = (NODE + 3) / hypot(x - node.x, y - node.y)
        return f"{node.x + (x - node.x) * share:.1f} {node.y + (y - node.y) * share:.1f}"

    angle = degrees(atan2(end.y - y, end.x - x))
    return f"M{rim(start)}Q{x:.1f} {y:.1f} {rim(end)}", f"translate({rim(end)}) rotate({angle:.0f})"


def lay_out(view: View) -> tuple[list[Node], list[tuple[str, str, str]]]:
    """Everyone who has a tie, and a path for each tie with its kind."""
    ties = dict.fromkeys(
        [("oath", oath.by, oath.to) for oath in view.all(Oath)]
        + [("respect", one.giver, one.receiver) for one in view.all(Respect)]
    )
    tied = dict.fromkeys(id for _kind, *pair in ties for id in pair)
    ring = sorted(tied, key=lambda id: not view.find(Character, id))
    nodes = {
        id: Node(
            view.name(id),
            bool(view.find(Character, id)),
            CENTRE + RING * sin(tau * place / len(ring)),
            CENTRE - RING * cos(tau * place / len(ring)),
        )
        for place, id in enumerate(ring)
    }
    paths = [(kind, *arrow(nodes[start], nodes[end], BENDS[kind])) for kind, start, end in ties]
    return list(nodes.values()), paths


class Web(ElementsPanel):
    """Who has sworn what to whom, and who Respects whom: as a picture and as a list."""

    template = "web.html"

    def context(self) -> dict[str, object]:
        nodes, paths = lay_out(self.view)
        return {
            **super().context(),
            "nodes": nodes,
            "paths": paths,
            "radius": NODE,
            "centre": CENTRE,
        }
