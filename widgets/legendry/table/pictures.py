"""People's own pictures. Each is kept once, by its hash, beside the log."""

from hashlib import sha256
from io import BytesIO
from struct import error as ShortFile

from legendry.rules.refusal import Refusal, need
from legendry.rules.state import State
from legendry.rules.world.appearance import Appearance, AppearanceSet
from legendry.table.history import History
from legendry.words import _

LARGEST_PICTURE = 500_000
LONGEST_SIDE = 1600
QUOTA = 50_000_000
"""The most bytes of pictures that a table may show. Those kept only for Undo do not count."""
JUST_ADDED = 8
"""This many of the newest are never dropped, since another page may be about to show one."""
_STARTS = {b"\xff\xd8\xff": "jpeg", b"\x89PNG\r\n\x1a\n": "png", b"GIF8": "gif", b"RIFF": "webp"}


def not_a_picture() -> str:
    return _("That is not a JPEG, PNG, WebP or GIF picture.")


def type_of(data: bytes) -> str:
    for start, kind in _STARTS.items():
        if data.startswith(start):
            return f"image/{kind}"
    raise Refusal(not_a_picture())


def sides_of(data: bytes) -> tuple[int, int]:
    """A picture's width and height in pixels."""
    import imagesize  # Not needed to start playing.

    try:
        width, height = imagesize.get(BytesIO(data))
    except (ValueError, ShortFile):
        raise Refusal(not_a_picture()) from None
    return width, height


def checked_name(data: bytes) -> str:
    """The name that a picture is kept under. Refuses one that a table may not hold."""
    need(len(data) <= LARGEST_PICTURE, _("A picture stops at 500 kB."))
    type_of(data)
    sides = sides_of(data)
    need(min(sides) > 0, not_a_picture())
    need(max(sides) <= LONGEST_SIDE, _("A picture stops at 1,600 pixels a side."))
    return sha256(data).hexdigest()


def pictures_in(state: State) -> set[str]:
    """The names of the pictures in use. A removed handout's stays in the state, but is not used."""
    return {one.picture for one in state.all(Appearance) if one.picture and state.has(one.owner)}


def _within_undos_reach(history: History) -> set[str]:
    events = (event for entry in history.entries for event in entry.events)
    given = {event.appearance.picture for event in events if isinstance(event, AppearanceSet)}
    return pictures_in(history.start) | given


def pictures_to_drop(history: History, held: dict[str, int], name: str, size: int) -> set[str]:
    """The pictures to drop before another is added. `held` has their sizes, the oldest first."""
    sizes = held | {name: size}
    if sum(sizes.values()) <= QUOTA:
        return set()
    shown = pictures_in(history.state) | {name}
    need(
        sum(sizes.get(one, 0) for one in shown) <= QUOTA,
        _("This table's pictures have reached their 50 MB. Remove some first."),
    )
    return {*list(held)[:-JUST_ADDED]} - shown - _within_undos_reach(history)
