"""The key under which the workshop keeps whatever of a draft cannot be played yet."""

from legendry.rules.packs.nodes import Items, Keys, Node

UNFINISHED = "unfinished"
IN_PLACE_OF = "in_place_of"
"""Within it, a copy of what the workshop wrote for tables, by which a later edit is noticed."""


def _finished(node: Node) -> Node | None:
    """A copy without what is unfinished, or None if it has nothing else."""
    if isinstance(node, Items):
        items = Items(one for one in map(_finished, node) if one is not None)
        items.line = node.line
        return items
    if not isinstance(node, Keys):
        return node
    keys = Keys()
    keys.line, keys.braced, keys.written = node.line, node.braced, node.written
    for key, item in node.items():
        is_kept_aside = key == UNFINISHED and isinstance(item, Keys)
        if not is_kept_aside and (finished := _finished(item)) is not None:
            keys[key] = finished
    return keys if keys or not node else None


def drop_unfinished(document: Keys, key: str) -> None:
    """Leave only what a table takes under one of a pack's keys."""
    if key in document:
        finished = _finished(document[key])
        document[key] = Items() if finished is None else finished
