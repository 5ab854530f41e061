"""Searching all that has been said, forgiving accents and slips, for what one seat may hear."""

import re
from collections.abc import Iterator, Sequence

from legendry.rules.lookup.search import folded
from legendry.rules.lookup.slips import is_within
from legendry.rules.talk import Corrected
from legendry.table.entries import Entry, token_of
from legendry.table.feed import Line, Teller
from legendry.table.history import History
from legendry.table.standing import standing
from legendry.table.table import Table

LOOKED_AT = 300
"""The most entries that one search reads, newest first."""
MOST_WORDS = 8


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def is_like(typed: str, word: str) -> bool:
    slips = 0 if len(typed) < 4 else 1 if len(typed) < 8 else 2
    return word.startswith(typed) or is_within(slips, typed, word)


class Sought:
    def __init__(self, query: str) -> None:
        self.words = words_of(query[:200])[:MOST_WORDS]

    def is_in(self, *texts: object) -> bool:
        held = set(words_of(" ".join(map(str, texts))))
        return all(any(is_like(typed, word) for word in held) for typed in self.words)


def _read(table: Table, history: History, numbers: Sequence[int]) -> Iterator[Entry]:
    for number in numbers:
        for entry in standing(table, history, number - 1, min(number, history.newest)):
            yield entry
            for event in entry.events:
                if isinstance(event, Corrected):
                    line = int(event.correction.id.rpartition("-")[2])
                    yield from standing(table, history, line - 1, line)


def _lines(
    table: Table, history: History, teller: Teller, numbers: Sequence[int]
) -> Iterator[Line]:
    seen: set[int] = set()
    for entry in _read(table, history, numbers):
        if entry.number not in seen:
            seen.add(entry.number)
            yield from (line for line in reversed(teller.lines([entry])) if line.is_story)


def lines_with(table: Table, history: History, teller: Teller, sought: Sought) -> Iterator[Line]:
    """Newest first. Only the seat's own wording of a line decides whether it matches."""
    groups = [
        [typed, *(word for word in table.words_from(typed[0]) if _is_a_slip(typed, word))]
        for typed in sought.words
    ]
    numbers = table.entries_with(groups, LOOKED_AT) if groups else []
    return (one for one in _lines(table, history, teller, numbers) if sought.is_in(one.sentence))


def _is_a_slip(typed: str, word: str) -> bool:
    return abs(len(typed) - len(word)) <= 2 and not word.startswith(typed) and is_like(typed, word)


def lines_about(table: Table, history: History, teller: Teller, thing: str) -> Iterator[Line]:
    """Newest first: those that the thing speaks, or is named in."""
    name = teller.view.name(thing)
    numbers = table.entries_with([[token_of(thing)]], LOOKED_AT)
    lines = _lines(table, history, teller, numbers)
    return (line for line in lines if line.told.about == thing or name in line.sentence)
