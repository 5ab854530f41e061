"""The story so far."""

from legendry.table.entries import Entry
from legendry.table.telling import Line, threads
from legendry.table.undo import may_undo
from legendry.ui.component import action
from legendry.ui.panel import Panel

PAGE = 40


class Log(Panel):
    """The newest actions, each of which can be taken back from here."""

    template = "log.html"
    _shown = PAGE

    def _threads(self) -> list[list[Line]]:
        return threads(self.table.entries(self._shown), self.view)

    def summary(self) -> str:
        return next((thread[0].sentences[0] for thread in self._threads()), "nothing yet")

    def context(self) -> dict[str, object]:
        history, seat = self.table.history, self.view.seat

        def undoable(number: int) -> Entry | None:
            entry = history.entry(number) if history.reaches(number) else None
            return entry if entry and may_undo(history, seat, entry) else None

        return {
            **super().context(),
            "threads": self._threads(),
            "undoable": undoable,
            "more": history.newest > self._shown + 1,
        }

    @action
    def show_earlier(self) -> None:
        self._shown *= 2
