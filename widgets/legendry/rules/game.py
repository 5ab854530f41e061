"""What a game gives the table, and the one place where games are registered."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from legendry.rules import overrides, seats, shelf, story  # noqa: F401  Common to every game.
from legendry.rules.commands import Command
from legendry.rules.model import Model
from legendry.rules.refusal import need
from legendry.rules.rulebook import Rulebook
from legendry.rules.state import State, Thing
from legendry.words import Text, _, listed

GAMES = ("elements", "leyenda")


class Cover(Model):
    """A game's `cover.yaml`: enough to offer it without loading its rules."""

    id: str
    name: Text
    gm: Text
    """What the game calls whoever runs it."""
    blurb: Text
    ready_made: Text
    """A line on the table that one tap opens."""
    credit: Text
    dice: tuple[tuple[int, int], ...]
    """The face and sides of each die drawn on its card."""


M = TypeVar("M", bound=Model)


@dataclass(frozen=True, eq=False)
class Game:
    cover: Cover
    rules: Rulebook
    ready_made: Callable[[], Command]
    """The first command of a table that is ready to play."""
    empty: Callable[[], Command]
    """The first command of a table that a group sets up itself."""
    characters: Callable[[State], Sequence[Thing]]
    """The player characters that have a sheet."""
    content: Callable[[], Sequence[Model]]
    """Shipped content beyond the rules."""

    @property
    def id(self) -> str:
        return self.cover.id

    def wording(self) -> list[Model]:
        """Everything of this game's that is read from YAML, for the translation catalogue."""
        return [self.cover, *self.rules.topics, *self.content()]

    def kinds(self, base: type[M]) -> dict[str, type[M]]:
        """This game's commands, events or things, and the common ones, by name."""
        return _kinds(self.id, base)  # type: ignore[return-value]


def _subclasses(base: type[Model]) -> Iterator[type[Model]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _subclasses(kind)


@cache
def _kinds(game: str, base: type[Model]) -> dict[str, type[Model]]:
    homes = (__package__, f"{__package__}.{game}")
    return {
        kind.__name__: kind
        for kind in _subclasses(base)
        if kind.__module__.rpartition(".")[0] in homes and not inspect.isabstract(kind)
    }


def _known(game: str) -> str:
    need(
        game in GAMES,
        _("There is no game called “{name}”. There are {games}.", name=game, games=listed(GAMES)),
    )
    return game


@cache
def cover_of(game: str) -> Cover:
    return Cover.shipped(Path(__file__).parent / _known(game) / "cover.yaml")


def load_game(game: str) -> Game:
    loaded: Game = import_module(f"{__package__}.{_known(game)}").GAME
    return loaded
