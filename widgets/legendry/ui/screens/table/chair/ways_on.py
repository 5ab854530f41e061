"""Marks the answers on a game's own cards, which move the story on while Legendry runs it."""

from collections.abc import Collection, Iterator

from legendry.ui.shared.blocks import Block, Button, Field, Group
from legendry.ui.shared.dock import WAY_ON


def _inside(block: Block) -> Iterator[Block]:
    yield block
    for one in block.blocks if isinstance(block, Group) else ():
        yield from _inside(one)


def _buttons(block: Block) -> list[Button]:
    return [one for one in _inside(block) if isinstance(one, Button) and not one.reason]


def _answering(part: Group, answers: Collection[str]) -> Iterator[Button]:
    """The buttons that send one of `answers`. A form's counts only if nothing has to be typed."""
    yield from (one for one in _buttons(part) if one.do and one.do.action in answers)
    for form in _inside(part):
        is_answer = isinstance(form, Group) and form.do and form.do.action in answers
        if is_answer and all(one.value for one in _inside(form) if isinstance(one, Field)):
            yield from [one for one in _buttons(form) if not (one.do or one.marks)][:1]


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
    buttons = _buttons(part)
    if any(WAY_ON in one.marks for one in buttons):
        return part
    rolls = [one for one in buttons if "rolls" in one.marks.split()]
    chosen = rolls or [*_answering(part, answers)]
    return _marked(part, {id(one) for one in chosen}) if chosen else part
