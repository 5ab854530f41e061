"""What a seat should hear of each change as it happens, for those who cannot see it happen."""

from collections.abc import Iterator
from dataclasses import dataclass

from legendry.rules.state import View
from legendry.table.entries import Entry
from legendry.table.history import History
from legendry.table.telling import gist, heard
from legendry.words import _


@dataclass(frozen=True)
class News:
    text: str
    card: bool = False
    """The result's card says this too."""


def _of_an_undo(history: History, entry: Entry, view: View) -> Iterator[News]:
    number = (entry.takes_back or entry.puts_back)[0]
    if history.reaches(number) and (action := gist(history.entry(number), view)):
        if entry.takes_back:
            yield News(_("Taken back: {action}", action=action))
        else:
            yield News(_("Put back: {action}", action=action))


def news_since(history: History, last: int, view: View) -> Iterator[News]:
    """A seat is not told of its own undo, which has a notice, or of its own small steps."""
    for entry in history.entries[max(0, last - history.settled) :]:
        own = entry.seat == view.seat.id
        if entry.is_undo and not own:
            yield from _of_an_undo(history, entry, view)
        for event in entry.events:
            wanted = event.because is None and not (own and event.quiet)
            if wanted and (text := heard(event, event.news, view)):
                yield News(text, event.on_the_card)
