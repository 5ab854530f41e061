"""Every action that Undo can still reach, each of which can be taken back from here."""

from itertools import islice

from legendry.rules.talk import Correct
from legendry.table import Undo
from legendry.table.entries import Entry
from legendry.table.story.telling import tellings
from legendry.table.undo import may_undo
from legendry.ui.shared.blocks import Blocks, Button, Group, Heading, Para, group, small
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act, action, undoes
from legendry.words import _, shortened

AT_ONCE = 30


class HistoryScreen(TableScreen):
    name = "history"
    _count = AT_ONCE

    def body(self) -> Blocks:
        history = self.sitting.history
        entries = (one for one in reversed(history.entries) if history.reaches(one.number))
        rows = list(islice(filter(None, map(self._row, entries)), self._count + 1))
        more = (
            Button(_("Show earlier"), act(self.show_earlier), "more")
            if rows[self._count :]
            else None
        )
        empty = None if rows else Para(_("Nothing has happened yet."), "soft")
        return group(
            "card stack", Heading(_("What can be taken back")), rows[: self._count], empty, more
        )

    def _row(self, entry: Entry) -> Group | None:
        history = self.sitting.history
        undone = history.undone.get(entry.number)
        if undone and not (self.seat.sees_secrets or entry.seat == self.seat.id != "host"):
            return None
        told = [one for _place, event, one in tellings(entry, self.view) if event.because is None]
        if not told:
            return None
        about, number = shortened(told[0].sentence), undone or entry.number
        button = None
        if may_undo(history, self.seat, history.entry(number)):
            name = _("Put back") if undone else _("Take back")
            button = Button(name, undoes(Undo(entry=number)), "more", icon="undo", about=about)
        withdraw = None
        if not undone and any(event.spoken for event in entry.events):
            withdraw = self.button(
                _("Withdraw it"), Correct(line=entry.number), style="more", about=about
            )
        words = group(
            "",
            (Para(one.sentence, "typed") for one in told),
            small(_("Taken back")) if undone else None,
        )
        style = "split entry undone" if undone else "split entry"
        return group(style, words, group("row", withdraw, button), key=str(entry.number))

    @action
    def show_earlier(self) -> None:
        self._count += AT_ONCE
