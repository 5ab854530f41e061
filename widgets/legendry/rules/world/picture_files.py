"""What a picture's file must be, whether it is uploaded or comes in a pack or a save."""

from hashlib import sha256
from io import BytesIO
from struct import error as ShortFile

from legendry.rules.refusal import Refusal, need
from legendry.words import _

LARGEST_PICTURE = 500_000
LONGEST_SIDE = 1600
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
