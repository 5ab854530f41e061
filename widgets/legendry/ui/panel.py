"""A component that shows a table from one seat, and sends that seat's commands."""

from typing import Any, ClassVar

import traitlets

from legendry.rules.commands import Command
from legendry.rules.refusal import Refusal, Unconfirmed, need
from legendry.rules.registry import cover_of
from legendry.rules.state import HOST, View
from legendry.table import Entangled, Table, Undo
from legendry.table.telling import headline
from legendry.ui.component import Component
from legendry.ui.keeping_up import keep_up
from legendry.ui.taps import Notice, Outcome, Tap
from legendry.words import _, ngettext, speaking


class Controls:
    """What a template may ask about a command before it offers one."""

    def __init__(self, table: Table, seat: str) -> None:
        self._table = table
        self._view = table.view(seat)
        self._commands = table.game.commands

    def may(self, action: str, args: dict[str, Any] | None = None) -> bool:
        """Whether this seat is one that sends it. The arguments need only say whose it is."""
        if action not in self._commands or self._view.seat.is_host:
            return True
        command = self._commands[action].model_construct(**args or {})
        return command.may_send(self._view.seat, self._table.state)

    def why_not(self, action: str, args: dict[str, Any] | None = None) -> str:
        """The rules' own reason for refusing it, or nothing if they would not."""
        command = self._commands[action].model_validate(args or {})
        return str(self._table.why_not(self._view.seat.id, command) or "")


def undo(table: Table, seat: str, request: Undo) -> Notice | None:
    """Take something back, say what, and offer the way back from that."""
    try:
        entry = table.submit(seat, request)
    except Entangled as entangled:
        label = ngettext("Take back both", "Take back all of them", len(entangled.together.also))
        return Notice(
            str(entangled), True, label, "Undo", entangled.together.model_dump(exclude={"id"})
        )
    if entry is None or not entry.takes_back or not table.history.reaches(entry.takes_back[0]):
        return None
    what = headline(table.history.entry(entry.takes_back[0]), table.view(seat))
    text = _("Taken back: {action}", action=what)
    return Notice(text, label=_("Put it back"), action="Undo", args={"entry": entry.number})


class Panel(Component):
    for_game: ClassVar[str | None] = None
    """The one game that it suits, if not all."""

    asleep = traitlets.Bool(False)
    """Out of sight, so not worth painting."""

    def __init__(self, table: Table, *, seat: str = HOST.id, **traits: Any) -> None:
        if self.for_game not in (None, table.game.id):
            raise Refusal(
                _(
                    "{component} is for {game}, and this table plays {other}.",
                    component=type(self).__name__,
                    game=cover_of(self.for_game).name,
                    other=table.game.cover.name,
                )
            )
        self.table = table
        self.seat = table.view(seat).seat.id
        outbox = f"{table.id}:{self.seat}:{type(self).__name__}" if table.path else ""
        super().__init__(outbox=outbox, **traits)
        self.observe(lambda change: self.paint(), "asleep")
        table.watch(self.refresh)
        keep_up(table)
        self.refresh()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.summary()})"

    def summary(self) -> str:
        """What it shows, in a line."""
        return self.table.title

    @property
    def game_id(self) -> str:
        return self.table.game.id

    @property
    def view(self) -> View:
        return self.table.view(self.seat)

    def refresh(self) -> None:
        """The table has changed."""
        self.paint()

    def paint(self) -> None:
        if not self.asleep:
            super().paint()
        elif not self.html:
            with speaking(self.language):
                self.html = self._render("frame.html", template=None)

    def context(self) -> dict[str, object]:
        controls = Controls(self.table, self.seat)
        view = self.view
        return {"view": view, "seat": view.seat, "may": controls.may, "why_not": controls.why_not}

    def submit(self, command: Command) -> None:
        """Send a command for this seat, under the id of the tap being answered."""
        self.table.submit(self.seat, command.but(id=self._tap.id) if self._tap else command)

    def perform(self, tap: Tap) -> Outcome:
        if tap.action == "Undo":
            return undo(self.table, self.seat, Undo.model_validate({**tap.args, "id": tap.id}))
        if command := self.table.game.commands.get(tap.action):
            try:
                self.submit(command.model_validate(tap.args))
            except Unconfirmed as doubt:
                return Notice(
                    str(doubt), True, doubt.go_ahead, tap.action, {**tap.args, "anyway": True}
                )
            return None
        return super().perform(tap) if not tap.late else self.perform_late(tap)

    def perform_late(self, tap: Tap) -> Outcome:
        """An action of the component's own may have rested on choices that went with the page."""
        need(
            self.table.has_applied(tap.id),
            _("Your last tap did not reach the table. Please make it again."),
        )
        return None
