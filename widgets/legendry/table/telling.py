"""The log as one seat may read it, worded when it is read."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from legendry.rules.events import Event
from legendry.rules.refusal import Missing
from legendry.rules.state import View
from legendry.table.entries import Entry
from legendry.table.history import undone_in
from legendry.words import _


@dataclass(frozen=True)
class Line:
    entry: Entry
    sentences: tuple[str, ...]
    undone_by: int | None
    tidies: bool = False
    """Closes this action on behalf of a later one, so it is not taken back from here."""


def heard(event: Event, wording: Callable[[View], str], view: View) -> str:
    """One of the event's wordings, or nothing if the event or anyone it names is hidden."""
    with suppress(Missing):
        return wording(view) if event.seen_by(view.seat) else ""
    return ""


def tell(events: Iterable[Event], view: View) -> tuple[str, ...]:
    return tuple(filter(None, (heard(event, event.tell, view) for event in events)))


def gist(entry: Entry, view: View) -> str:
    """The first that this seat may hear of an action, which may be nothing."""
    own = tell((event for event in entry.events if event.because is None), view)
    return own[0] if own else ""


def headline(entry: Entry, view: View) -> str:
    """One sentence that names an action, and describes nothing hidden."""
    return gist(entry, view) or _("A change at the table")


def threads(entries: Sequence[Entry], view: View) -> list[list[Line]]:
    """Each action with what followed from it; the one most lately added to comes first."""
    undone = undone_in(entries)
    roots: dict[int, int] = {}
    told: dict[int, list[Line]] = {}
    for entry in entries:
        if entry.number == 1:  # Laying the table is not part of the story.
            continue
        cause = entry.cause or entry.number
        roots[entry.number] = roots.get(cause, cause)
        causes = dict.fromkeys([*(e.because for e in entry.events if e.because), None])
        for because in causes:
            events = (e for e in entry.events if e.because == because and not e.quiet)
            if sentences := tell(events, view):
                action = because or entry.number
                root = roots.get(action, action)
                undone_by = undone.get(entry.number) or undone.get(action)
                line = Line(entry, sentences, undone_by, tidies=because is not None)
                told[root] = [*told.pop(root, []), line]
    return list(reversed(told.values()))
