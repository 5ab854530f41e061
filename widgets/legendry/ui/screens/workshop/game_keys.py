"""What a game gives the workshop."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from legendry.rules.registry import GAMES, part_of
from legendry.words import Text


class Choice(NamedTuple):
    id: str
    name: Text
    note: Text = ""
    heading: Text = ""
    """The first of a group of choices has the group's name."""


@dataclass(frozen=True)
class GameKeys:
    """`PART` in `ui/screens/workshop/<game>/part.py`."""

    lacks: frozenset[str]
    """The keys that mean nothing in this game."""
    choices: Mapping[str, Callable[[], Sequence[Choice]]]
    """What each of the game's own keys may be."""
    results: Mapping[str, Text] = field(default_factory=dict)
    """The game's own short name for each result of a roll."""


def keys_of(game: str) -> GameKeys:
    return part_of(game, "ui.screens.workshop", GameKeys)


def game_choices(game: str, kind: str) -> Sequence[Choice]:
    """Another game is loaded only if the key is that game's."""
    parts = (keys_of(one) for one in (game, *GAMES))
    return next(part.choices[kind]() for part in parts if kind in part.choices)
