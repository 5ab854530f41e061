"""People's own pictures. Each is kept once, by its hash, beside the log."""

from hashlib import sha256
from io import BytesIO
from struct import error as ShortFile

from legendry.rules.appearance import Appearance
from legendry.rules.refusal import Refusal, need
from legendry.rules.state import State
from legendry.words import _

LARGEST_PICTURE = 500_000
LONGEST_SIDE = 1600
QUOTA = 50_000_000
"""For all of a table's pictures. Written out in a save, that is a third of the most it can be."""
_STARTS = {b"\xff\xd8\xff": "jpeg", b"\x89PNG\r\n\x1a\n": "png", b"GIF8": "gif", b"RIFF": "webp"}


def not_a_picture() -> str:
    return _("That is not a JPEG, PNG, WebP or GIF picture.")


def type_of(data: bytes) -> str:
    for start, kind in _STARTS.items():
        if data.startswith(start):
            return f"image/{kind}"
    raise Refusal(not_a_picture())


def checked(data: bytes) -> str:
    """The picture's name, if it is one that a table may hold."""
    import imagesize  # Not needed to start playing.

    need(len(data) <= LARGEST_PICTURE, _("A picture stops at 500 kB."))
    type_of(data)
    try:
        sides = imagesize.get(BytesIO(data))
    except (ValueError, ShortFile):
        raise Refusal(not_a_picture()) from None
    need(min(sides) > 0, not_a_picture())
    need(max(sides) <= LONGEST_SIDE, _("A picture stops at 1,600 pixels a side."))
    return sha256(data).hexdigest()


def need_room(size: int) -> None:
    need(size <= QUOTA, _("This table's pictures have reached their 50 MB. Remove some first."))


def pictures_in(state: State) -> set[str]:
    return {one.picture for one in state.all(Appearance) if one.picture}
