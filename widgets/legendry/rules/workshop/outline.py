"""A draft's scenes and endings, and what leads where."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from legendry.rules.workshop.manuscript import Manuscript, Spot
from legendry.rules.workshop.review import Review, review_of


class Stage(NamedTuple):
    """A scene or an ending."""

    handle: str
    at: Spot
    name: str
    """Its name in the reader's language, or one that stands in for it."""
    is_blank: bool
    is_reached: bool


class Lead(NamedTuple):
    start: str
    """The handle of a scene, a clock or a Plot. It is empty for what is offered anywhere."""
    to: str
    how: Literal["way", "passage", "order", "bridge"]
    """By a way on, by a passage, by the order of the scenes while none leads anywhere, or by a
    way that is added so that the draft can be played."""
    is_conditional: bool = False


class Outline(NamedTuple):
    scenes: tuple[Stage, ...]
    endings: tuple[Stage, ...]
    leads: tuple[Lead, ...]


def _leads(review: Review) -> Iterator[Lead]:
    for piece, links in review.links.items():
        start = piece[1] if len(piece) > 1 else ""
        conditional = {one.at[:-2] for one in links if one.kind == "condition"}
        for at, kind, _written, part in links:
            if kind == "destination" and part:
                is_conditional = any(at[:depth] in conditional for depth in range(3, len(at)))
                yield Lead(
                    start, part.handle, "way" if "leads_to" in at else "passage", is_conditional
                )
    for start, ends in review.map.in_order.items():
        yield from (Lead(start, to, "order") for to in ends)
    for start, ends in review.map.bridges.items():
        yield from (Lead(start, to, "bridge") for to in ends)


def outline(manuscript: Manuscript, adventure: Spot) -> Outline:
    review = review_of(manuscript.pack, adventure)
    unreached = {id for sort, id in review.map.holes if sort == "unreached"}
    scenes, endings = (
        tuple(
            Stage(handle, (*adventure, *at), name, at in review.blank, handle not in unreached)
            for its_kind, handle, at, name in review.directory.parts.values()
            if its_kind == kind
        )
        for kind in ("scene", "ending")
    )
    return Outline(scenes, endings, tuple(dict.fromkeys(_leads(review))))
