"""What a screen reader has yet to be told: actions, pauses, arrivals, and whose turn it is."""

from collections.abc import Iterator

from legendry.rules.seats import all_seats
from legendry.table.story.news import news_since
from legendry.ui.shared.sitting import Sitting
from legendry.words import _


class Announcements:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._heard, self._paused = sitting.history.newest, sitting.table.paused
        self._asked: bool | None = None
        self._present: frozenset[str] | None = None

    def news(self, asked: bool, present: frozenset[str]) -> list[str]:
        """All that is new since it was last called. `asked` is whether the table waits for us."""
        history, paused = self._sitting.history, self._sitting.table.paused
        lines = [
            *news_since(history, self._heard, self._sitting.view),
            *self._arrivals_and_departures(present),
        ]
        if self._paused and not paused:
            lines.append(_("Play goes on"))
        if asked and self._asked is False and history.entries[-1].seat != self._sitting.id:
            lines.append(_("The table is waiting for you"))
        self._heard, self._paused, self._asked, self._present = (
            history.newest,
            paused,
            asked,
            present,
        )
        return lines

    def _arrivals_and_departures(self, present: frozenset[str]) -> Iterator[str]:
        changed = frozenset() if self._present is None else present ^ self._present
        for seat in all_seats(self._sitting.view) if changed else ():
            if seat.id in changed and seat.id != self._sitting.id:
                name = self._sitting.called(seat.id)
                here = seat.id in present
                yield _("{name} is here", name=name) if here else _("{name} has left", name=name)
