"""The one place where games are registered, and how each layer finds its part of one."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from pydantic import Field

from legendry.rules.model import Model
from legendry.rules.refusal import need
from legendry.words import Text, _, listed

GAMES = ("elements", "leyenda")
P = TypeVar("P")


class Cover(Model):
    """A game's `cover.yaml`: enough to offer it without loading its rules."""

    id: str
    name: Text
    gm: Text
    """What the game calls whoever runs it."""
    kind: Text
    blurb: Text
    ready_made: Text
    """A line on the table that one tap opens."""
    credit: Text
    roles: dict[str, Text] = Field(default_factory=dict)
    """A line on each role that has no character, for someone who is picking a seat."""
    components: tuple[str, ...] = ()
    """The names of the game's own public widgets."""


def _known(game: str) -> str:
    need(
        game in GAMES,
        _("There is no game called “{name}”. There are {games}.", name=game, games=listed(GAMES)),
    )
    return game


@cache
def cover_of(game: str) -> Cover:
    return Cover.shipped(Path(__file__).parent / _known(game) / "cover.yaml")


@cache
def _imported_part(game: str, layer: str) -> object:
    return import_module(f"legendry.{layer}.{_known(game)}.part").PART


def part_of(game: str, layer: str, kind: type[P]) -> P:
    """The `PART` in `<layer>/<game>/part.py`.

    It is imported only now, so one game loads no other.
    """
    part = _imported_part(game, layer)
    assert isinstance(part, kind)
    return part
