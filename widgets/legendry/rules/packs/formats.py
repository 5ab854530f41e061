"""What a game gives the reader and writer of packs."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from legendry.rules.packs.written import Named
from legendry.rules.registry import GAMES, part_of
from legendry.rules.shelf import Item, PackAdded
from legendry.rules.state import State


class WrittenItem(Named):
    @abstractmethod
    def made(self) -> Item:
        """What the game plays with, its ids and defaults filled in."""


@dataclass(frozen=True)
class PackFormat:
    """`PART` in `rules/packs/<game>/part.py`."""

    game: str
    noun: str
    """What `legendry new` calls one item."""
    key: str
    """The key at the top of a pack that lists them."""
    written: type[WrittenItem]
    added: type[PackAdded]
    starter: Path
    gathered: Callable[[State], Sequence[dict[str, object]]]
    """What has been entered at a table, with the keys of a pack."""


def format_of(game: str) -> PackFormat:
    return part_of(game, "rules.packs", PackFormat)


def formats() -> list[PackFormat]:
    return [format_of(game) for game in GAMES]
