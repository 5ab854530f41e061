"""Keeps a manuscript within what a pack may hold, so that it can always be sent."""

import json
from typing import Any

from legendry.rules.packs.adventure import MOST_SCENES, MOST_VALUES, too_many_parts, too_many_scenes
from legendry.rules.packs.formats import ADVENTURES
from legendry.rules.refusal import need
from legendry.rules.shelf import LARGEST_TEXT
from legendry.rules.workshop.directory import pieces_of
from legendry.rules.workshop.manuscript import AS_TYPED, HANDLE, PART, Record
from legendry.rules.workshop.remembering import by_identity
from legendry.words import _

A_NAME = 40
"""The room that is allowed for a mention, which a pack writes as the part's name."""
SPARE = 0.9
"""The share of a limit that a draft may fill. The rest is for what stands in for the unfinished."""


def _size(value: Any, margin: int) -> tuple[int, int]:
    """About how many values and bytes a pack takes to write it."""
    if isinstance(value, dict) and PART in value:
        return 1, A_NAME
    if isinstance(value, str):
        written = json.dumps(value, ensure_ascii=not value.replace("\n", "").isprintable())
        return 1, len(written.encode()) + margin * value.count("\n") + value.count("'")
    if not isinstance(value, dict | list):
        return 1, 4
    items = value.items() if isinstance(value, dict) else (("", one) for one in value)
    values = length = 1
    for key, item in items:
        if key != HANDLE:
            inner = _size(item, margin + 2)
            values, length = (
                values + inner[0],
                length + inner[1] + (margin + len(key) + 3 if key else 2),
            )
    return values, length


@by_identity()
def _size_of(piece: Any) -> tuple[int, int]:
    return _size(piece, 8)


def need_within_limits(pack: Record) -> None:
    written = {**pack, **pack.get(AS_TYPED, {})}
    length = sum(_size_of(written[key])[1] for key in pack.keys() - {ADVENTURES, AS_TYPED})
    for adventure in pack[ADVENTURES]:
        need(len(adventure.get("scenes", ())) <= MOST_SCENES, too_many_scenes())
        sizes = [_size_of(piece) for _at, _shape, piece in pieces_of(adventure)]
        need(sum(values for values, _length in sizes) <= MOST_VALUES * SPARE, too_many_parts())
        length += sum(length for _values, length in sizes)
    reason = _("This draft is as long as a pack can be. Shorten it, or split it in two.")
    need(length <= LARGEST_TEXT * SPARE, reason)
