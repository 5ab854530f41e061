"""Which of our suggestions a table has been offered, so that the next ones are different."""

from collections.abc import Iterable
from typing import ClassVar
from zlib import crc32

from pydantic import Field

from legendry.rules.events import PublicEvent
from legendry.rules.state import Public, Seat, State, Thing
from legendry.rules.telling import Weight
from legendry.words import Shipped, Text

IDEAS = "ideas-offered"
REMEMBERED = 4
"""How many of the times that a suggestion was offered are kept."""


class Ideas(Thing):
    seen_by_reads_only_itself = True
    id: Public[str] = IDEAS
    in_secret: Public[bool] = False
    """True in a game whose suggestions could give a secret away."""
    offered: Public[dict[str, tuple[int, ...]]] = Field(default_factory=dict)
    """For each suggestion's key, the last few entries that offered it."""

    def seen_by(self, seat: Seat, state: State) -> bool:
        return seat.sees_secrets or not self.in_secret


class IdeasOffered(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    keys: tuple[str, ...]
    entry: int

    def apply(self, state: State) -> State:
        was = state.find(Ideas, IDEAS)
        offered = dict(was.offered) if was else {}
        for key in self.keys:
            offered[key] = tuple(sorted({*offered.get(key, ()), self.entry}))[-REMEMBERED:]
        ideas = Ideas(in_secret=self.in_secret, offered=offered)
        return state.put(ideas) if was else state.add(ideas)


def key_of(text: Text) -> str:
    """A short name for a suggestion's wording, whatever fills it and in whatever language."""
    return f"{crc32((text.source if isinstance(text, Shipped) else text).encode()):x}"


def offering(texts: Iterable[Text], entry: int, *, in_secret: bool = False) -> IdeasOffered:
    return IdeasOffered(keys=tuple(map(key_of, texts)), entry=entry, in_secret=in_secret)


def last_offered(state: State, text: Text, before: int | None = None) -> int:
    """The entry that last offered a suggestion, or 0. With `before`, later ones are left out."""
    ideas = state.find(Ideas, IDEAS)
    entries = ideas.offered.get(key_of(text), ()) if ideas else ()
    return max((entry for entry in entries if before is None or entry < before), default=0)


def shuffled(text: Text, moment: int) -> int:
    """A suggestion's place in an order that looks random, and is the same on every screen."""
    return int(key_of(text), 16) * (2 * moment + 1) % 1009
