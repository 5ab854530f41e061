"""Each thing that a roll's result still waits for, under that roll in the feed."""

from legendry.rules.decisions import Decision
from legendry.rules.state import GM
from legendry.table.story.causes import roll_behind
from legendry.table.story.feed import Line
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Para, group
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.taps import act
from legendry.words import _


class UnderARoll:
    """Whoever can answer gets a button that opens the card. Others read who is being waited for."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.dock: Dock | None = None
        """The dock that holds this seat's cards, if the page has one."""
        self._by_roll: dict[int | None, list[Decision]] = {}

    def catch_up(self) -> None:
        self._by_roll = {}
        for decision in self._sitting.decisions:
            if decision.entry:
                roll = roll_behind(self._sitting.history, decision.entry)
                self._by_roll.setdefault(roll, []).append(decision)

    def _awaited(self, who: str) -> Para:
        if who != GM:
            return parts.waiting_for(self._sitting.view.name(who))
        text = _("Waiting for the {gm}.", gm=self._sitting.game.cover.gm)
        return Para(text, "soft", icon="wait")

    def _opens(self, decision: Decision) -> Blocks:
        if not (self.dock and (call := self.dock.call_for(decision))):
            return None
        do, is_out = act(self.dock.take_up, call=call.key), call.key == self.dock.shown
        button = Button(decision.asks, do, "more", pressed=is_out, icon="wait")
        return group("", button, data={"data-screen": self.dock.name})

    def of(self, line: Line) -> Blocks:
        waiting = self._by_roll.get(line.entry.number, []) if line.roll else []
        buttons = [self._opens(decision) for decision in waiting]
        others = (one for one, own in zip(waiting, buttons, strict=True) if not own)
        awaited = dict.fromkeys(one.of for one in others if not one.optional)
        whole = group("still-open", buttons, map(self._awaited, awaited), key=f"open {line.key}")
        return whole if whole.blocks else None
