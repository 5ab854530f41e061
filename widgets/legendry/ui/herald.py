"""What a page has yet to say aloud: actions, pauses, arrivals, and whose turn it is."""

from collections.abc import Iterator

from legendry.rules.seats import seat_name
from legendry.rules.state import View
from legendry.table import Table
from legendry.table.news import News, news_since
from legendry.words import _


class Herald:
    def __init__(self, table: Table, seat: str, present: frozenset[str]) -> None:
        self._table, self._seat = table, seat
        self._heard, self._paused = table.history.newest, table.paused
        self._asked: bool | None = None
        self._present = present

    def news(self, asked: bool, present: frozenset[str]) -> list[News]:
        """All that is new since it was last called. `asked` is whether the table waits for us."""
        table, view = self._table, self._table.view(self._seat)
        lines = [*news_since(table.history, self._heard, view), *self._comings(present, view)]
        if self._paused and not table.paused:
            lines.append(News(_("Play goes on")))
        by_another = table.history.entries[-1].seat != self._seat
        if asked and self._asked is False and by_another:
            lines.append(News(_("The table is waiting for you")))
        self._heard, self._paused, self._asked = table.history.newest, table.paused, asked
        self._present = present
        return lines

    def _comings(self, present: frozenset[str], view: View) -> Iterator[News]:
        changed = (present ^ self._present) - {self._seat}
        for seat in self._table.seats:
            if seat.id in changed and seat.id in present:
                yield News(_("{name} is here", name=seat_name(view, seat)))
            elif seat.id in changed:
                yield News(_("{name} has left", name=seat_name(view, seat)))
