"""A draft of “Previously…”, from the last evening's own events and words, as revised."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import accumulate, islice, pairwise, takewhile

from legendry.rules.state import DISPLAY
from legendry.table.current_log import newest_first
from legendry.table.entries import Entry
from legendry.table.story.feed import Line, Teller
from legendry.table.story.revised import as_revised
from legendry.table.table import Table
from legendry.words import _
from legendry.words.emphasis import without_emphasis

BETWEEN_EVENINGS = timedelta(hours=6)
MOST_ENTRIES = 600
SENTENCES = 6
LONGEST = 200
LAST_LINES = 12
"""How far from its close an evening's ending is looked for."""
_AFTER_A_STOP = re.compile(r'(?:(?<=[.!?…])|(?<=[.!?…]["”»]))\s+')


def _time(entry: Entry) -> datetime | None:
    try:
        return datetime.fromisoformat(entry.time).replace(tzinfo=None)
    except ValueError:  # An imported save may hold anything here.
        return None


def _last_evening(table: Table, teller: Teller) -> list[Entry]:
    """The last evening's entries, newest first, back to its start, a long silence or a recap.

    A few entries of preparation do not count as an evening, and neither does anything that came
    after the last evening was closed.
    """
    entries: list[Entry] = []
    later, told, closed = None, 0, False
    for entry in islice(newest_first(table, table.history, table.history.newest), MOST_ENTRIES):
        if not closed and any(event.closes_evening for event in entry.events):
            entries, later, told, closed = [], None, 0, True
        lines = [line for line in teller.own_lines(entry) if line.is_story]
        time, enough = _time(entry), told > SENTENCES // 2
        silence = later and time and later - time > BETWEEN_EVENINGS
        if enough and (silence or any(one.told.form == "previously" for one in lines)):
            break
        later, told = time, told + len(lines)
        entries.append(entry)
        if (closed or enough) and any(event.opens_evening for event in entry.events):
            break
    return entries


def _sentences(text: str) -> Iterator[str]:
    """Split a text into sentences, but never inside a quotation."""
    held, marks = [], 0
    for piece in _AFTER_A_STOP.split(text):
        held.append(piece)
        marks += sum(map(piece.count, '"“”«»'))
        if marks % 2 == 0:
            yield " ".join(held)
            held = []
    if held:
        yield " ".join(held)


def _without_questions(text: str) -> str:
    """A text without its questions, such as “What do you do?”."""
    return " ".join(one for one in _sentences(text) if not one.endswith("?"))


def _worth(line: Line) -> float:
    """How much a line deserves a place in the recap. Changes count for most, and then length."""
    if line.roll:
        return 3 if line.roll.words or line.roll.tone == "good" else 1
    kind = {"note": 4, "narration": 3, "scene": 3, "answer": 2, "chorus": 2, "speech": 1}
    length = min(len(_without_questions(line.told.text)), LONGEST)
    if line.told.form not in kind or not (length or line.told.form == "scene"):
        return 0
    return kind[line.told.form] + 3 * length / LONGEST


def _category(line: Line) -> str:
    return line.roll.tone if line.roll else line.told.form


def _sentence(line: Line) -> str:
    if line.told.form == "scene":
        name, words = line.told.label, _without_questions(line.told.text)
        text = _("{line}: {words}", line=name, words=words) if words else name
    elif line.told.form == "narration":
        text = _without_questions(without_emphasis(line.told.text))
    else:
        text = line.roll.prose if line.roll else line.sentence
    starts = accumulate(_sentences(text), lambda so_far, one: f"{so_far} {one}")
    text = max(takewhile(lambda one: len(one) <= LONGEST, starts), key=len, default=text)
    text = text if len(text) <= LONGEST else f"{text[:LONGEST].rpartition(' ')[0]}…"
    return text if text.rstrip('"”»').endswith(tuple(".!?…")) else _("{sentence}.", sentence=text)


def _ending(lines: list[Line]) -> list[Line]:
    """The fullest of the last narrations, and the very last line."""
    narrations = (one for one in lines[-LAST_LINES:][::-1] if one.told.form == "narration")
    fullest = max(narrations, key=_worth, default=None)
    return [*filter(None, [fullest]), *lines[-1:]]


def draft_recap(table: Table) -> str:
    """A recap made of the most telling line from each stretch of play.

    It holds only what the shared display may see.
    """
    view = table.view(DISPLAY.id)
    teller = Teller(table.game, view, view)
    evening = teller.lines([*_last_evening(table, teller)][::-1], headed=False)
    lines = [one for one in as_revised(evening, view) if _worth(one)]
    cuts = sorted({len(lines) * part // SENTENCES for part in range(SENTENCES + 1)})
    chosen: dict[str, Line] = {}
    for start, end in pairwise(cuts):
        so_far = Counter(map(_category, chosen.values()))  # Six successes would tell little.
        new = [one for one in lines[start:end][::-1] if _sentence(one) not in chosen]
        if best := max(
            new, key=lambda one: _worth(one) / (1 + so_far[_category(one)]), default=None
        ):
            chosen[_sentence(best)] = best
    chosen |= {_sentence(one): one for one in _ending(lines)}
    return " ".join(sorted(chosen, key=lambda sentence: lines.index(chosen[sentence])))
