"""The story so far."""

from legendry.table.entries import Entry
from legendry.table.telling import threads
from legendry.table.undo import may_undo
from legendry.ui.panel import Panel
from legendry.ui.taps import action

PAGE = 40


class Log(Panel):
    """The newest actions, each of which can be taken back from here."""

    template = "log.html"
    _shown = PAGE

    def _entries(self) -> list[Entry]:
        """One more than is shown, if there is one. A hidden entry must not push a line out."""
        seat, count = self.view.seat, self._shown
        while True:
            count *= 2
            seen = [
                entry
                for entry in self.table.entries(count)
                if entry.is_undo or any(event.seen_by(seat) for event in entry.events)
            ]
            if len(seen) > self._shown or count >= self.table.history.newest:
                return seen[-self._shown - 1 :]

    def summary(self) -> str:
        told = threads(self._entries()[1:], self.view)
        return told[0][0].sentences[0] if told else "nothing yet"

    def context(self) -> dict[str, object]:
        history, seat = self.table.history, self.view.seat
        before, *entries = self._entries()

        def undoable(number: int) -> Entry | None:
            entry = history.entry(number) if history.reaches(number) else None
            return entry if entry and may_undo(history, seat, entry) else None

        return {
            **super().context(),
            "threads": threads(entries, self.view),
            "undoable": undoable,
            "more": before.number > 1,
        }

    @action
    def show_earlier(self) -> None:
        self._shown *= 2
