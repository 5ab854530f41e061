"""A cache of the state that undo can no longer reach, so that an old table opens quickly."""

import json
from contextlib import suppress
from functools import cache
from hashlib import sha256

from legendry.rules.game import Game
from legendry.rules.state import State, Thing
from legendry.table.entries import labelled, unlabelled
from legendry.table.history import History
from legendry.table.store import Store


@cache
def _shape(game: Game) -> str:
    """Changes when the game's things do, which retires checkpoints made by another version."""
    fields = {name: list(kind.model_fields) for name, kind in game.kinds(Thing).items()}
    return sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()


def save_checkpoint(store: Store, game: Game, history: History) -> None:
    body = json.dumps([labelled(thing) for thing in history.start])
    store.put_checkpoint(_shape(game), history.settled, body)


def load_checkpoint(store: Store, game: Game) -> History:
    """Where folding can start: the very beginning, if there is no checkpoint that can be used."""
    if saved := store.checkpoint(_shape(game)):
        settled, body = saved
        with suppress(ValueError, KeyError):
            things: dict[type[Thing], dict[str, Thing]] = {}
            for data in json.loads(body):
                thing = unlabelled(game.kinds(Thing), data)
                things.setdefault(type(thing), {})[thing.id] = thing
            return History(settled, State(things))
    return History()
