"""A draft of “Previously…”, from the last evening's own events and words, as revised."""

from collections.abc import Sequence
from itertools import islice
from weakref import WeakKeyDictionary

from legendry.rules.state import DISPLAY
from legendry.table.current_log import newest_first
from legendry.table.entries import Entry
from legendry.table.story.recap.evenings import last_evening
from legendry.table.story.recap.summary import Summary
from legendry.table.table import Table
from legendry.words import language_spoken

MOST_ENTRIES = 800
"""How far back the log is read, so that a recap costs no more after a year of play."""

_found: WeakKeyDictionary[Table, tuple[tuple[int, str], Summary]] = WeakKeyDictionary()
"""Each table's last evening, with the newest entry and the language that it was found for."""


def _find_last_evening(table: Table) -> Summary:
    history, view = table.history, table.view(DISPLAY.id)
    made: dict[tuple[int, ...], Summary] = {}

    def summary(entries: Sequence[Entry]) -> Summary:
        if (numbers := tuple(entry.number for entry in entries)) not in made:
            made[numbers] = Summary(table.game, view, view, entries)
        return made[numbers]

    latest = islice(newest_first(table, history, history.newest), MOST_ENTRIES)
    evening = last_evening(latest, lambda entries: summary(entries).told)
    if evening:
        summary(evening).begin_after(newest_first(table, history, evening[0].number - 1))
    return summary(evening)


def last_evening_of(table: Table) -> Summary:
    """The latest evening of play. It is kept until the next entry, as screens are drawn often."""
    key = table.history.newest, language_spoken()
    if table not in _found or _found[table][0] != key:
        _found[table] = key, _find_last_evening(table)
    return _found[table][1]


def draft_recap(table: Table) -> str:
    """The latest evening, to be read aloud. It holds only what the shared display may see."""
    return last_evening_of(table).recap
