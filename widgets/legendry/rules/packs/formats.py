"""What a game gives the reader and writer of packs."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.packs.adventure import PackAdventure
from legendry.rules.packs.field_types import Named
from legendry.rules.registry import GAMES, part_of
from legendry.rules.shelf import Item, PackAdded
from legendry.rules.state import State, Thing

ADVENTURES = "adventures"
"""The key at the top of a pack that lists them. They are for any game."""
ADVENTURE_STARTER = Path(__file__).with_name("adventure.yaml")
Drawing = Callable[[Thing], Mapping[str, str]]
"""The parts that something is drawn from."""
Keys = dict[str, object]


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
    laid: Callable[[Turn, PackAdventure], Iterable[Event]]
    adventure_at: Callable[[State, Drawing], Keys]
    """A table's people, places and the rest, with the keys of an adventure."""
    has_places: bool
    """And Tags and Plots. A game without them leaves an adventure's out."""
    needs_item: Callable[[Turn, tuple[Item, ...]], Iterable[Event]] | None = None
    """Where an adventure is played within an item: takes up the pack's, if the table has none."""


def format_of(game: str) -> PackFormat:
    return part_of(game, "rules.packs", PackFormat)


def formats() -> list[PackFormat]:
    return [format_of(game) for game in GAMES]
