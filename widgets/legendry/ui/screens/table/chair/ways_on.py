"""Marks the answers on a game's own cards, which move the story on while Legendry runs it."""

from collections.abc import Collection, Iterator

from legendry.ui.shared.blocks import Block, Button, Group
from legendry.ui.shared.dock import WAY_ON


def _buttons(block: Block) -> Iterator[Button]:
    if isinstance(block, Button) and not block.reason:
        yield block
    elif isinstance(block, Group):
        for one in block.blocks:
            yield from _buttons(one)


def _marked(block: Block, chosen: Collection[int]) -> Block:
    if isinstance(block, Group):
        return block._replace(blocks=tuple(_marked(one, chosen) for one in block.blocks))
    if isinstance(block, Button) and id(block) in chosen:
        return block._replace(marks=f"{block.marks} {WAY_ON}".strip())
    return block


def with_ways_on(part: Group, answers: Collection[str]) -> Block:
    """A part of the page with its Roll marked, or else each button that sends one of `answers`.

    `answers` are the names of commands. A part that has marked its own buttons is left as it is.
    """
    buttons = [*_buttons(part)]
    if any(WAY_ON in one.marks for one in buttons):
        return part
    rolls = [one for one in buttons if "rolls" in one.marks.split()]
    chosen = rolls or [one for one in buttons if one.do and one.do.action in answers]
    return _marked(part, {id(one) for one in chosen}) if chosen else part
