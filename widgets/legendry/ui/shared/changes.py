"""What a browser needs to turn one painting into the next. `patch.js` follows it."""

from collections.abc import Sequence
from itertools import groupby
from typing import NotRequired, TypeAlias, TypedDict

from legendry.ui.shared.blocks import Block, Group
from legendry.ui.shared.drawing import drawn


class Within(TypedDict):
    """A group that stays, though something in it has changed."""

    at: int
    steps: "list[Step]"
    shell: NotRequired[str]
    """The group with nothing in it, if its own attributes have changed."""


Step: TypeAlias = str | list[int] | Within
"""New HTML, or where a run of old blocks starts and how long it is, or a group to go into."""


def _likeness(block: Block) -> object:
    """What must be equal in an old block and a new one for the browser to keep the element."""
    if isinstance(block, Group):
        return block.tag, block.key or block.style.partition(" ")[0], block.do and block.do.action
    return block


def _within(place: int, old: Group, new: Group) -> Within:
    step = Within(at=place, steps=changes(old.blocks, new.blocks))
    if old.style != new.style or old[2:] != new[2:]:
        step["shell"] = str(drawn([new._replace(blocks=())]))
    return step


def changes(old: Sequence[Block], new: Sequence[Block]) -> list[Step]:
    places: dict[object, list[int]] = {}
    for place in reversed(range(len(old))):
        places.setdefault(_likeness(old[place]), []).append(place)
    pairs = [(block, (places.get(_likeness(block)) or [-1]).pop()) for block in new]
    steps: list[Step] = []
    for is_new, run in groupby(pairs, lambda pair: pair[1] < 0):
        if is_new:
            steps.append(str(drawn(block for block, _place in run)))
            continue
        for block, place in run:
            was, last = old[place], steps[-1] if steps else None
            if isinstance(was, Group) and isinstance(block, Group) and was != block:
                steps.append(_within(place, was, block))
            elif isinstance(last, list) and sum(last) == place:
                last[1] += 1
            else:
                steps.append([place, 1])
    return steps
