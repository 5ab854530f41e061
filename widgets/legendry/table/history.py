"""Folding the log into state, keeping just enough of it in memory for undo."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from legendry.rules.refusal import Refusal
from legendry.rules.state import State
from legendry.table.entries import Entry

UNDO_REACH = 200
SLACK = 50
"""How far the entries in memory may outgrow undo's reach before a checkpoint takes the oldest."""
FOLDED_AT_ONCE = 500


class Unmet(Exception):
    """An entry cannot be folded, because one of its events needs something that is not so."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry


def undone_in(entries: Iterable[Entry], before: Mapping[int, int] = {}) -> dict[int, int]:
    """The number of each entry that is undone now, with the number of the entry that undid it."""
    undone = dict(before)
    for entry in entries:
        for number in entry.puts_back:
            undone.pop(number, None)
        for number in entry.takes_back:
            undone[number] = entry.number
    return undone


def fold(state: State, entry: Entry, undone: Collection[int]) -> State:
    """The state after an entry. Raises `Unmet` if one of its events does not apply."""
    if entry.number in undone:
        return state
    try:
        for event in entry.events:
            if event.because not in undone:
                state = event.apply(state)
    except Refusal:
        raise Unmet(entry) from None
    return state


@dataclass(frozen=True)
class History:
    """The newest entries, each with the state that it led to."""

    settled: int = 0
    """How many older entries are folded into `start`, beyond the reach of undo."""
    start: State = field(default_factory=State)
    entries: tuple[Entry, ...] = ()
    states: tuple[State, ...] = ()
    undone: Mapping[int, int] = field(default_factory=dict)
    """Each of `entries` that is undone, with the number of the entry that undid it."""

    @property
    def state(self) -> State:
        return self.states[-1] if self.states else self.start

    @property
    def newest(self) -> int:
        return self.settled + len(self.entries)

    def entry(self, number: int) -> Entry:
        return self.entries[number - self.settled - 1]

    def state_after(self, number: int) -> State:
        return self.states[number - self.settled - 1]

    def reaches(self, number: int) -> bool:
        """Whether undo can reach an entry. The first sets up the table, and is never undone."""
        return max(1, self.newest - UNDO_REACH) < number <= self.newest

    def after(self, new: Sequence[Entry]) -> "History":
        """This history with more entries, folded again from the earliest that they undo or
        restore."""
        entries = (*self.entries, *new)
        touched = [number for entry in new for number in (*entry.takes_back, *entry.puts_back)]
        kept = max(0, min([self.newest + 1, *touched]) - self.settled - 1)
        undone = undone_in(new, self.undone)
        states = [self.start, *self.states[:kept]]
        for entry in entries[kept:]:
            states.append(fold(states[-1], entry, undone))
        cut = len(entries) - UNDO_REACH if len(entries) > UNDO_REACH + SLACK else 0
        undone = undone_in(entries[cut:]) if cut else undone
        return History(
            self.settled + cut, states[cut], entries[cut:], tuple(states[cut + 1 :]), undone
        )
