"""What a screen reader announces to a seat as each change happens."""

from collections.abc import Iterator

from legendry.rules.state import View
from legendry.table.entries import Entry
from legendry.table.history import History
from legendry.table.story.telling import gist, tellings
from legendry.words import _


def _of_an_undo(history: History, entry: Entry, view: View) -> Iterator[str]:
    number = (entry.takes_back or entry.puts_back)[0]
    if not history.reaches(number) or history.entry(number).automatic:
        return
    if action := gist(history.entry(number), view):
        if entry.takes_back:
            yield _("Taken back: {action}", action=action)
        else:
            yield _("Put back: {action}", action=action)


def news_since(history: History, last: int, view: View) -> Iterator[str]:
    """The sentences to announce after entry `last`.

    A seat is not told of its own undo, which has a notice, or of its own bookkeeping.
    """
    for entry in history.entries[max(0, last - history.settled) :]:
        own = entry.seat == view.seat.id
        if entry.is_undo and not own:
            yield from _of_an_undo(history, entry, view)
        for _place, event, told in tellings(entry, view, lambda event, view: event.news(view)):
            if event.because is None and not (own and event.weight == "bookkeeping"):
                yield told.sentence
