"""What a game gives the reader and writer of packs."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from legendry.rules.game import GAMES
from legendry.rules.packs.written import Named
from legendry.rules.shelf import Item, PackAdded
from legendry.rules.state import State


class WrittenItem(Named):
    @abstractmethod
    def made(self) -> Item:
        """What the game plays with, its ids and defaults filled in."""


@dataclass(frozen=True)
class PackFormat:
    """`FORMAT` in `rules/<game>/packs.py`."""

    game: str
    noun: str
    """What `legendry new` calls one item."""
    key: str
    """The key at the top of a pack that lists them."""
    written: type[WrittenItem]
    added: type[PackAdded]
    starter: Path
    entered: Callable[[State], Sequence[dict[str, object]]]
    """What has been entered at a table, with the keys of a pack."""


def format_of(game: str) -> PackFormat:
    found: PackFormat = import_module(f"legendry.rules.{game}.packs").FORMAT
    return found


def formats() -> list[PackFormat]:
    return [format_of(game) for game in GAMES]
