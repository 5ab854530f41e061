"""A cache of the state that undo can no longer reach, so that an old table opens quickly."""

import json
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from legendry import rules
from legendry.prepared import Prepared
from legendry.rules.game import Game
from legendry.rules.state import State, Thing
from legendry.table.entries import labelled, unlabelled
from legendry.table.history import History
from legendry.table.store import Store


@Prepared
def rules_checksum() -> str:
    """A checksum of the code that folds a log, since any change to it may change the result."""
    folders = Path(rules.__file__).parent, Path(__file__).parent / "migrations"
    files = sorted(file for folder in folders for file in folder.rglob("*.py"))
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


@cache
def _shape() -> str:
    return rules_checksum()


def save_checkpoint(store: Store, game: Game, history: History) -> None:
    body = json.dumps([labelled(game.things, thing) for thing in history.start])
    store.put_checkpoint(_shape(), history.settled, body)


def load_checkpoint(store: Store, game: Game) -> History:
    """The history that folding can start from, which is empty if no checkpoint can be used."""
    if saved := store.checkpoint(_shape()):
        settled, body = saved
        with suppress(ValueError, KeyError):
            things: dict[type[Thing], dict[str, Thing]] = {}
            for data in json.loads(body):
                thing = unlabelled(game.things, data)
                things.setdefault(type(thing), {})[thing.id] = thing
            return History(settled, State(things))
    return History()
