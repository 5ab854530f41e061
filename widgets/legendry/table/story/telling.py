"""An entry as one seat may hear it, worded when it is read."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from legendry.rules.events import Event
from legendry.rules.refusal import Missing
from legendry.rules.state import View
from legendry.rules.talk import Correction, SeatsLine, correction_id
from legendry.rules.telling import Telling
from legendry.table.entries import Entry
from legendry.words import _

Wording = Callable[[Event, View], str | Telling]


def telling(event: Event, view: View) -> str | Telling:
    return event.tell(view)


def heard(event: Event, view: View, wording: Wording = telling) -> Telling | None:
    """An event as a seat is told it.

    None if it, or anyone that it names, is hidden from the seat.
    """
    with suppress(Missing):
        if event.seen_by(view.seat) and (told := wording(event, view)):
            return Telling("note", told) if isinstance(told, str) else told
    return None


def correction_of(entry: Entry, view: View) -> str | None:
    """The entry's spoken words as their speaker has corrected them: "" once withdrawn."""
    correction = view.find(Correction, correction_id(entry.number))
    return correction.text if correction else None


def _was_party(event: Event, view: View) -> bool:
    """Someone who takes over the game keeps their own earlier whispers, and gains no others."""
    return isinstance(event, SeatsLine) and view.seat.is_among(event.audience)


def tellings(
    entry: Entry, view: View, wording: Wording = telling
) -> Iterator[tuple[int, Event, Telling]]:
    """Each event that can be heard, with its place in the entry."""
    for place, event in enumerate(entry.events):
        if event.is_whisper and entry.number < view.seat.since and not _was_party(event, view):
            continue
        if told := heard(event, view, wording):
            words = correction_of(entry, view) if event.spoken and not event.roll_id else None
            if words != "":
                yield place, event, replace(told, text=words, typed=True) if words else told


def gist(entry: Entry, view: View) -> str:
    """The first sentence that this seat may hear of an action, or "" if there is none."""
    own = (told for _place, event, told in tellings(entry, view) if event.because is None)
    return next((told.sentence for told in own), "")


def headline(entry: Entry, view: View) -> str:
    """One sentence that names an action, and describes nothing hidden."""
    return gist(entry, view) or _("A change at the table")
