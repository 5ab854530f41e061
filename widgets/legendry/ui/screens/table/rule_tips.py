"""A rule in one line, the first time that a seat meets it in the story."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from legendry.rules.refusal import Refusal
from legendry.table.story.feed import Line
from legendry.ui.shared.blocks import Blocks, Para
from legendry.ui.shared.sitting import Sitting
from legendry.words import _

AT_ONCE = 2
"""The most rules that are explained under one line. Others wait until they are next met."""


class RuleTips:
    """Explains the rules in lines that arrive while the page is open, or that its reader missed."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._opened_at = sitting.history.newest
        self._known = set(sitting.table.known(sitting.id))
        self._beside: dict[str, list[str]] = {}
        """The rules explained on this page, by the line that each stays under."""

    def meet(self, lines: Sequence[Line], read: int) -> None:
        """Find the rules that are new to the seat in these lines, and record that it has met them.

        `read` is the last entry that was read before the visitor looked away, or 0.
        """
        sitting = self._sitting
        if sitting.practice or sitting.alone or not any(self._unexplained(lines, read)):
            return
        self._clear_those_read(lines)
        new = []
        for line, rule in self._unexplained(lines, read):
            self._known.add(rule)
            self._beside.setdefault(line.key, []).append(rule)
            new.append(rule)
        with suppress(Refusal):  # If it cannot be saved, it is only explained once more.
            sitting.table.set_known(sitting.id, new)

    def _unexplained(self, lines: Sequence[Line], read: int) -> Iterator[tuple[Line, str]]:
        """Each rule that the seat does not know, with a line that has room to explain it."""
        since, rules_met = (
            min(read or self._opened_at, self._opened_at),
            self._sitting.game.rules_met,
        )
        for line in lines:
            events = (one.event for one in (line, *line.parts) if one.entry.number > since)
            for rule in (rule for event in events for rule in rules_met(event)):
                if rule not in self._known and len(self._beside.get(line.key, ())) < AT_ONCE:
                    yield line, rule

    def _clear_those_read(self, lines: Sequence[Line]) -> None:
        """Drop the explanations from before the seat's last line, which would pile up."""
        own = (line.entry.number for line in lines if line.entry.seat == self._sitting.seat.id)
        last = max(own, default=0)
        for line in lines:
            if line.entry.number < last:
                self._beside.pop(line.key, None)

    def under(self, line: Line) -> Blocks:
        rules = self._sitting.game.rules
        tips = [rules.say(rules[rule].in_a_line) for rule in self._beside.get(line.key, ())]
        return Para(" ".join(tips), "first-time", _("The rule:")) if tips else None
