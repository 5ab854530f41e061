"""Notes live outside the log, and only their present text is kept."""

from dataclasses import dataclass, field
from typing import Literal

from legendry.rules.state import Seat
from legendry.table.notes_merge import Numbering

Pad = Literal["table", "secret", "private"]


@dataclass(frozen=True)
class Note:
    text: str = ""
    revision: int = 0
    numbering: Numbering = field(default_factory=Numbering, repr=False, compare=False)


def may_read(seat: Seat, pad: Pad) -> bool:
    return {"table": True, "secret": seat.sees_secrets, "private": bool(seat.roles)}[pad]


def may_write(seat: Seat, pad: Pad) -> bool:
    return may_read(seat, pad) and (seat.is_gm or bool(seat.roles))


def stored_as(seat: Seat, pad: Pad) -> str:
    return f"private:{seat.id}" if pad == "private" else pad
