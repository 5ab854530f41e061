"""One line of the log, and how it is written down."""

import json
from typing import Any, TypeVar

from pydantic import StrictInt

from legendry.rules.events import Event
from legendry.rules.game import Game
from legendry.rules.model import Model

M = TypeVar("M", bound=Model)


class Entry(Model):
    """One command's effects, dice included."""

    number: StrictInt
    command: str
    seat: str
    time: str
    events: tuple[Event, ...] = ()
    cause: int | None = None
    takes_back: tuple[int, ...] = ()
    puts_back: tuple[int, ...] = ()

    @property
    def is_undo(self) -> bool:
        return bool(self.takes_back or self.puts_back)


def labelled(model: Model) -> dict[str, Any]:
    """Defaults are written too, so that changing one later does not rewrite history."""
    return {"is": type(model).__name__, **model.model_dump(mode="json")}


def unlabelled(kinds: dict[str, type[M]], data: dict[str, Any]) -> M:
    return kinds[data.pop("is")].model_validate(data)


def write_entry(entry: Entry) -> str:
    data = {**dict(entry), "events": [labelled(event) for event in entry.events]}
    kept = {key: value for key, value in data.items() if value or isinstance(value, str)}
    return json.dumps(kept, separators=(",", ":"))


def read_entry(game: Game, text: str) -> Entry:
    """Raises `ValueError` for anything that is not an entry of this game."""
    kinds = game.kinds(Event)
    try:
        data = json.loads(text)
        data["events"] = [unlabelled(kinds, event) for event in data.get("events", ())]
    except (KeyError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(error) from error
    return Entry.model_validate(data)
