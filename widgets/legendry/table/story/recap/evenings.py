"""Finding the evening that a recap should tell, whether or not anyone marked its start and end."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from legendry.rules.talk import PreviouslyTold
from legendry.table.entries import Entry

BETWEEN_EVENINGS = timedelta(hours=6)
AN_EVENING = 6
"""The number of moments that someone must have told for a stretch to count as an evening."""


@dataclass
class Stretch:
    """Entries with no start, end, recap or long silence between them, newest first."""

    entries: list[Entry] = field(default_factory=list)
    opened: bool = False
    closed: bool = False


def _time(entry: Entry) -> datetime | None:
    try:
        return datetime.fromisoformat(entry.time).replace(tzinfo=None)
    except ValueError:  # An imported save may hold anything here.
        return None


def _stretches(entries: Iterable[Entry]) -> Iterator[Stretch]:
    stretch, later = Stretch(), None
    for entry in entries:
        time = _time(entry)
        closes = any(event.closes_evening for event in entry.events)
        if closes or (later and time and later - time > BETWEEN_EVENINGS):
            yield stretch
            stretch = Stretch(closed=closes)
        later = time
        stretch.entries.append(entry)
        stretch.opened = any(event.opens_evening for event in entry.events)
        if stretch.opened or any(isinstance(event, PreviouslyTold) for event in entry.events):
            yield stretch
            stretch = Stretch()
    yield stretch


def _in_play(stretches: Iterable[Stretch]) -> Iterator[Stretch]:
    """The stretches, without those that lie between one evening's end and the next one's start."""
    held: list[Stretch] = []
    for stretch in stretches:
        if stretch.closed:
            held = []
        held.append(stretch)
        if stretch.opened or stretch.closed:
            yield from held
            held = []
    yield from held


def last_evening(entries: Iterable[Entry], count: Callable[[list[Entry]], int]) -> list[Entry]:
    """The entries of the latest evening of play, oldest first, from a log read newest first.

    `count` says how many moments were told in some entries. An evening that has only just begun,
    an empty one and a little preparation are passed over. Many such scraps are taken together,
    since a table that plays by post never has a whole evening.
    """
    scraps: list[Entry] = []
    told = 0
    for stretch in _in_play(_stretches(entries)):
        own = stretch.entries[::-1]
        found = count(own) if own else 0
        if found >= (1 if stretch.opened and stretch.closed else AN_EVENING):
            return scraps if told >= 2 * AN_EVENING else own
        scraps, told = own + scraps, told + found
        if told >= (AN_EVENING if stretch.opened else 5 * AN_EVENING):
            break
    return scraps
