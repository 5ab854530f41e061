"""What each game tells the table about its earlier saved formats."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from legendry.rules.events import Event
from legendry.rules.kinds import Kinds
from legendry.rules.registry import part_of
from legendry.rules.state import State
from legendry.words import Shipped


@dataclass(frozen=True)
class OldFormats:
    """The `PART` in `table/migrations/<game>/part.py`."""

    rewrites: Mapping[int, Callable[[str], str]]
    """For each format, what turns one of its entries into an entry of the next format."""
    events: Kinds[Event]
    """Retired events. The rules no longer make them, but upgraded logs still hold them."""
    wording: Sequence[Shipped] = ()
    """Retired wording. Saved tables still hold it, so it stays in the translation catalogue."""
    left_unfinished: Callable[[State, Sequence[Event]], Sequence[Event]] = lambda state, events: ()
    """Given an upgraded table and its latest events, what finishes any retired business."""


def old_formats(game: str) -> OldFormats:
    return part_of(game, "table.migrations", OldFormats)
