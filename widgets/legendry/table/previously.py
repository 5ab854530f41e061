"""A draft of “Previously…”, from the last evening's own events and words."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice, pairwise

from legendry.rules.state import DISPLAY
from legendry.table.entries import Entry
from legendry.table.feed import Line, Teller
from legendry.table.standing import backwards
from legendry.table.table import Table
from legendry.words import _

BETWEEN_EVENINGS = timedelta(hours=6)
MOST_ENTRIES = 600
SENTENCES = 6
LONGEST = 200


def _time(entry: Entry) -> datetime | None:
    try:
        return datetime.fromisoformat(entry.time).replace(tzinfo=None)
    except ValueError:  # An imported save may hold anything here.
        return None


def _last_evening(table: Table, teller: Teller) -> Iterator[Entry]:
    """Newest first, back to a long silence or the last recap. Mere preparing is no evening."""
    later, told = None, 0
    for entry in islice(backwards(table, table.history, table.history.newest), MOST_ENTRIES):
        lines = [line for line in teller.own_lines(entry) if line.is_story]
        time = _time(entry)
        silence = later and time and later - time > BETWEEN_EVENINGS
        if told > SENTENCES // 2 and (
            silence or any(one.told.form == "previously" for one in lines)
        ):
            return
        later, told = time, told + len(lines)
        yield entry


def _worth(line: Line) -> int:
    if line.roll:
        return 2 if line.roll.tone in ("good", "bad") else 1
    return {"scene": 5, "narration": 4, "answer": 3, "note": 3, "chorus": 2, "speech": 1}.get(
        line.told.form, 0
    )


def _sentence(line: Line) -> str:
    if line.told.form == "scene":
        text = _("The story came to {place}", place=line.told.label)
    else:
        text = line.roll.prose if line.roll else line.sentence
    text = text if len(text) <= LONGEST else f"{text[:LONGEST].rpartition(' ')[0]}…"
    return text if text.rstrip("”»").endswith(tuple(".!?…")) else _("{sentence}.", sentence=text)


def drafted(table: Table) -> str:
    """Worded from what the shared display may see: the weightiest line of each stretch of play."""
    view = table.view(DISPLAY.id)
    teller = Teller(table.game, view, view)
    lines = [
        one
        for one in teller.lines([*_last_evening(table, teller)][::-1])
        if one.is_story and _worth(one)
    ]
    cuts = sorted({len(lines) * part // SENTENCES for part in range(SENTENCES + 1)})
    stretches = (lines[start:end][::-1] for start, end in pairwise(cuts))
    return " ".join(_sentence(max(stretch, key=_worth)) for stretch in stretches)
