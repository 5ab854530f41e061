"""One line of the log, and how it is written down."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import StrictInt
from pydantic_core import from_json

from legendry.rules.events import Event
from legendry.rules.game import Game
from legendry.rules.kinds import Kinds
from legendry.rules.model import Model
from legendry.rules.refusal import need
from legendry.rules.state import DISPLAY
from legendry.rules.talk import Corrected
from legendry.table.keywords import words_of
from legendry.table.old_formats import old_formats
from legendry.words import _

M = TypeVar("M", bound=Model)


LONGEST_ENTRY = 8_000_000


_ID = re.compile(r"[a-z]+(-[a-z0-9]+)+")
_WORDLESS_ID = re.compile(r"[a-z]+-\d+-\d+|seat-[a-z0-9-]+")
"""An id that holds no words worth finding. Other ids, such as a move's, are made of words."""
PRIVATE = "zz0private"


class NotAnEntry(Exception):
    pass


class Entry(Model):
    """One command's effects, dice included."""

    number: StrictInt
    command: str
    seat: str
    time: str
    events: tuple[Event, ...] = ()
    cause: int | None = None
    """The earlier entry whose action this is part of. Undoing that one undoes this too."""
    takes_back: tuple[int, ...] = ()
    puts_back: tuple[int, ...] = ()
    automatic: bool = False
    """True if nobody chose this step, because it was the only thing left to do."""

    @property
    def is_undo(self) -> bool:
        return bool(self.takes_back or self.puts_back)


def labelled(kinds: Kinds[M], model: M) -> dict[str, Any]:
    """A model as it is saved, with its kind's name under `is`.

    Defaults are written too, so that changing one later does not rewrite history.
    """
    return {"is": kinds.name_of(type(model)), **model.model_dump(mode="json")}


def unlabelled(kinds: Kinds[M], data: dict[str, Any]) -> M:
    return kinds[data.pop("is")].model_validate(data)


def _write_event(game: Game, event: Event) -> dict[str, Any]:
    is_retired = not game.events.lists(type(event))
    return labelled(old_formats(game.id).events if is_retired else game.events, event)


def _read_event(game: Game, data: dict[str, Any]) -> Event:
    is_retired = data["is"] not in game.events
    return unlabelled(old_formats(game.id).events if is_retired else game.events, data)


def write_entry(game: Game, entry: Entry) -> str:
    data = {**dict(entry), "events": [_write_event(game, event) for event in entry.events]}
    kept = {key: value for key, value in data.items() if value or isinstance(value, str)}
    return json.dumps(kept, separators=(",", ":"))


def read_entry(game: Game, text: str) -> Entry:
    """Raises `NotAnEntry` for anything that is not an entry of this game."""
    try:
        data = from_json(text, allow_inf_nan=False)
        data["events"] = [_read_event(game, event) for event in data.get("events", ())]
        return Entry.model_validate(data)
    except (ValueError, KeyError, TypeError, AttributeError, ZeroDivisionError) as error:
        raise NotAnEntry from error


def checked_line(game: Game, entry: Entry) -> str:
    """The entry's line in the log, checked to be sure that it reads back as the same entry."""
    line = write_entry(game, entry)
    need(len(line) <= LONGEST_ENTRY, _("That is too much to add at once. Split it into parts."))
    if write_entry(game, read_entry(game, line)) != line:
        raise NotAnEntry(line)
    return line


def token_of(id: str) -> str:
    """An id as one word, by which the entries that name it can be found."""
    return "zz" + re.sub(r"[^a-z0-9]", "x", id)


def search_text(entry: Entry) -> str:
    """The words and ids to index for an entry, with `PRIVATE` if not everyone may hear it.

    The index only narrows a search. A seat's own wording of each line decides what it finds.
    """
    told = [one for one in entry.events if one.weight == "story" or isinstance(one, Corrected)]
    if not told:
        return ""
    words = [token_of(entry.seat)]
    for text in dict.fromkeys(strings_in([event.model_dump(exclude={"seat"}) for event in told])):
        if _ID.fullmatch(text):
            words.append(token_of(text))
        if not _WORDLESS_ID.fullmatch(text):
            words += [text] if text.isascii() else words_of(text)
    if not any(event.seen_by(DISPLAY) for event in told):
        words.append(PRIVATE)
    return " ".join(words)


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)
