"""What a game gives the reader and writer of packs."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.beginning import TakeStory
from legendry.rules.adventure.map import Flaw
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.packs.field_types import Named
from legendry.rules.packs.story.names import Term
from legendry.rules.registry import GAMES, part_of
from legendry.rules.shelf import Item, PackAdded
from legendry.rules.state import State, Thing

ADVENTURES = "adventures"
"""The top-level key under which a pack lists its adventures, which suit any game."""
ADVENTURE_STARTER = Path(__file__).with_name("adventure.yaml")
PartsOfPicture = Callable[[Thing], Mapping[str, str]]
"""A function that gives the parts of a thing's picture."""
PackFields = dict[str, object]
PackLists = Mapping[str, Sequence[Mapping[str, Any]]]
"""An adventure's lists, by their keys."""


class PackItem(Named):
    @abstractmethod
    def made(self) -> Item:
        """The item as the game uses it, with its ids and defaults filled in."""


@dataclass(frozen=True)
class PackFormat:
    """`PART` in `rules/packs/<game>/part.py`."""

    game: str
    noun: str
    """What `legendry new` calls one item."""
    key: str
    """The top-level key under which a pack lists this game's items."""
    written: type[PackItem]
    """The model of one item as it is written in a pack."""
    added: type[PackAdded]
    """The event that adds the items to a table."""
    starter: Path
    """The example file that `legendry new` copies."""
    export_items: Callable[[State], Sequence[dict[str, object]]]
    """Gives the items that were entered at a table, as a pack's mappings."""
    adventure_events: Callable[[Turn, Adventure], Iterable[Event]]
    """Gives the events that add an adventure to a table."""
    take_story: type[TakeStory]
    """The command that makes an adventure the story of a new table."""
    export_adventure: Callable[[State, PartsOfPicture], PackLists]
    """Gives a table's people, places and the rest, as an adventure's lists."""
    terms: Mapping[str, Callable[[tuple[Item, ...]], Iterable[Term]]]
    """For each of the game's own keys in an adventure, what it may name, given the pack's items."""
    adventure_flaws: Callable[[Adventure, tuple[Item, ...]], Iterable[Flaw]]
    """Checks the game's own keys in an adventure, given the pack's items."""
    has_places: bool
    """Whether the game has places, Tags and Plots. If not, an adventure's are left out."""
    choose_item: Callable[[Turn, tuple[Item, ...]], Iterable[Event]] | None = None
    """For a game whose adventures are played inside an item, such as a Scenario.

    Gives the events that choose the pack's item, if the table has not chosen one.
    """


def format_of(game: str) -> PackFormat:
    return part_of(game, "rules.packs", PackFormat)


def formats() -> list[PackFormat]:
    return [format_of(game) for game in GAMES]
