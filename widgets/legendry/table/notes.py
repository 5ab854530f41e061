"""Notes live outside the log: just the current text and a revision number."""

from dataclasses import dataclass
from typing import Literal

from legendry.rules.refusal import Refusal
from legendry.rules.state import Seat
from legendry.words import _

Pad = Literal["table", "secret"]


@dataclass(frozen=True)
class Note:
    text: str = ""
    revision: int = 0


class EditedMeanwhile(Refusal):
    def __init__(self) -> None:
        super().__init__(_("Someone else changed these notes while you wrote. Your text is kept."))


def may_read(seat: Seat, pad: Pad) -> bool:
    return pad == "table" or seat.is_gm


def may_write(seat: Seat, pad: Pad) -> bool:
    return seat.is_gm or (pad == "table" and bool(seat.roles))
