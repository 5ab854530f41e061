"""Searching all that one seat may hear of the story, in spite of accents and typos."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice
from string import ascii_lowercase

from legendry.rules.lookup.typos import is_within
from legendry.rules.seats import seat_name
from legendry.rules.state import Seat, View
from legendry.rules.talk import Corrected
from legendry.table.current_log import current_entries
from legendry.table.entries import PRIVATE, Entry, token_of
from legendry.table.history import History
from legendry.table.keywords import words_of
from legendry.table.story.feed import Line, Teller
from legendry.table.table import Table

LOOKED_AT = 300
"""The most lines that one search puts into words. Only those that the seat may hear count."""
MOST_READ = 10_000
"""The most entries that one search reads, withdrawn and undone ones included."""
MOST_WORDS = 8
ALPHABET = 128
"""Unicode keeps the letters of an alphabet together, in a block of about this many."""


def _typos_allowed(typed: str) -> int:
    return 0 if len(typed) < 4 else 1 if len(typed) < 8 else 2


def is_like(typed: str, word: str) -> bool:
    return word.startswith(typed) or is_within(_typos_allowed(typed), typed, word)


class SearchQuery:
    """The words that someone typed into the search box."""

    def __init__(self, query: str) -> None:
        self.words = words_of(query[:200])[:MOST_WORDS]
        # A large cast has the same words over and over, so each comparison is cached.
        self._likes = [cache(partial(is_like, typed)) for typed in self.words]

    def is_in(self, *texts: object) -> bool:
        held = words_of(" ".join(map(str, texts)))
        return all(any(map(like, held)) for like in self._likes)


def _read(table: Table, history: History, numbers: Iterable[int]) -> Iterator[Entry]:
    for number in numbers:
        for entry in current_entries(table, history, number - 1, min(number, history.newest)):
            yield entry
            for event in entry.events:
                if isinstance(event, Corrected):
                    line = int(event.correction.id.rpartition("-")[2])
                    yield from current_entries(table, history, line - 1, line)


def _numbers(table: Table, seat: Seat, match: str) -> Iterator[int]:
    """The matching entries' numbers, newest first, without private ones that do not name this
    seat."""
    if not seat.sees_secrets:
        # The host's shared screen hears no whisper, not even the host's own.
        unheard = PRIVATE if seat.is_host else f"{PRIVATE} NOT {token_of(seat.id)}"
        match = f"({match}) NOT ({unheard})"
    nearest = table.entries_with(match, LOOKED_AT)
    yield from nearest
    if len(nearest) == LOOKED_AT:  # Most searches have all that they show before they get here.
        yield from (one for one in table.entries_with(match, MOST_READ) if one < nearest[-1])


def _lines(table: Table, history: History, teller: Teller, match: str) -> Iterator[Line]:
    seen: set[int] = set()
    for entry in _read(table, history, _numbers(table, teller.view.seat, match)):
        if entry.number not in seen:
            seen.add(entry.number)
            yield from (line for line in reversed(teller.lines([entry])) if line.is_story)


def _corrections_of(table: Table, typed: str) -> list[str]:
    """The words that this may be a typo for.

    Reading the whole vocabulary is slow, so typos in the first letter are generated instead.
    """
    if not _typos_allowed(typed):
        return []
    near = (word for word in table.words_from(typed[0]) if abs(len(typed) - len(word)) <= 2)
    block = ord(typed[1]) // ALPHABET * ALPHABET
    letters = map(chr, range(block, block + ALPHABET)) if block else ascii_lowercase
    firsts = [letter for letter in letters if words_of(letter) == [letter]]
    return [
        *(word for word in near if not word.startswith(typed) and is_like(typed, word)),
        *(first + rest for first in firsts for rest in (typed, typed[1:])),
        typed[1:],
        typed[1] + typed[0] + typed[2:],
    ]


def _names(view: View) -> dict[str, list[str]]:
    """The ids of those whose name has each word.

    Entries hold only ids, so names are looked up here.
    """
    named = [
        (one.id, one.called(view))
        for kind in view.things
        if kind.pictured
        for one in view.all(kind)
    ]
    named += [(seat.id, seat_name(view, seat)) for seat in view.all(Seat) if not seat.characters]
    ids: dict[str, list[str]] = {}
    for id, name in named:
        for word in words_of(name):
            ids.setdefault(word, []).append(id)
    return ids


def lines_with(
    table: Table, history: History, teller: Teller, sought: SearchQuery
) -> Iterator[Line]:
    """The lines that match a search, newest first. Only the seat's own wording of a line counts."""
    names = _names(teller.view)

    def any_form_of(typed: str) -> str:
        ids = (id for word in names if is_like(typed, word) for id in names[word])
        others = (f' OR "{word}"' for word in (*_corrections_of(table, typed), *map(token_of, ids)))
        return f'("{typed}"*{"".join(others)})'

    match = " AND ".join(map(any_form_of, sought.words))
    lines = islice(_lines(table, history, teller, match), LOOKED_AT) if match else ()
    return (
        one for one in lines if sought.is_in(one.sentence, one.roll.speaker[1] if one.roll else "")
    )


def lines_about(table: Table, history: History, teller: Teller, thing: str) -> Iterator[Line]:
    """The lines that a thing speaks or is named in, newest first."""
    name = teller.view.name(thing)
    lines = islice(_lines(table, history, teller, token_of(thing)), LOOKED_AT)
    return (line for line in lines if line.told.about == thing or name in line.sentence)
