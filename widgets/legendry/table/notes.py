"""Notes live outside the log: just the current text and a revision number."""

from dataclasses import dataclass
from typing import Literal

from merge3 import Merge3

from legendry.rules.state import Seat

Pad = Literal["table", "secret", "private"]


@dataclass(frozen=True)
class Note:
    text: str = ""
    revision: int = 0


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def merged(was: str, mine: str, theirs: str) -> str:
    """Both people's changes to a text. Where both changed a line, both wordings are kept."""
    if theirs in (was, mine):
        return mine
    merging = Merge3(_lines(was), _lines(mine), _lines(theirs))
    lines: list[str] = []
    for kind, *versions in merging.merge_groups():
        if kind == "conflict":
            old, own, other = versions
            lines += [line for line in other if line in own or line not in old]
            lines += [line for line in own if line not in old and line not in other]
        else:
            lines += versions[0]
    return "\n".join(lines)


def may_read(seat: Seat, pad: Pad) -> bool:
    return {"table": True, "secret": seat.sees_secrets, "private": bool(seat.roles)}[pad]


def may_write(seat: Seat, pad: Pad) -> bool:
    return may_read(seat, pad) and (seat.is_gm or bool(seat.roles))


def stored_as(seat: Seat, pad: Pad) -> str:
    return f"private:{seat.id}" if pad == "private" else pad
