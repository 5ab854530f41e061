"""The commands that edit a draft."""

from collections.abc import Iterator
from typing import Any

from legendry.rules.commands import GmCommand, HostCommand, Turn
from legendry.rules.events import Event
from legendry.rules.refusal import Missing, need
from legendry.rules.table_settings import Story, StoryBegun
from legendry.rules.workshop.events import UNTITLED, DraftBegun, Moved
from legendry.rules.workshop.manuscript import Manuscript, Spot, value_at
from legendry.words import _


class BeginDraft(HostCommand):
    """Make a new table a draft of a pack, or of a blank adventure."""

    text: str | None = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        from legendry.rules.workshop.opening import opened  # Imported late, to start sooner.

        need(not turn.state.all(Story), _("That is already at the table."))
        pack = opened(self.text).pack
        if self.text is None:
            pack = {"adventures": [{**pack["adventures"][0], "game": turn.game}]}
        yield StoryBegun(title=UNTITLED)
        yield DraftBegun(pack=pack)

    def pictures(self, game: str) -> dict[str, bytes]:
        """The pack's pictures by their hashes, which the table keeps beside its log."""
        from legendry.rules.workshop.opening import opened

        return opened(self.text).pictures


class Write(GmCommand):
    """Put a value at a spot, making any missing mappings on the way. A blank one removes it."""

    at: Spot
    value: Any = None
    language: str = ""
    """The version to change, if the text there is translated. By default it is the one shown."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        from legendry.rules.workshop.editing import writing

        yield from writing(turn, self.at, self.value, self.language)


class Insert(GmCommand):
    """Add an item to the list at a spot. The entry's `Inserted` event has the new item's `spot`."""

    at: Spot
    value: Any = None
    before: str | None = None
    """The handle of the item that it goes before. By default it goes last."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        from legendry.rules.workshop.editing import inserting

        yield from inserting(turn, self.at, self.value, self.before)


class Remove(GmCommand):
    """Remove what is at a spot, and every mention of it."""

    at: Spot

    def decide(self, turn: Turn) -> Iterator[Event]:
        from legendry.rules.workshop.editing import removing

        yield from removing(turn, self.at)


class Move(GmCommand):
    """Move an item within its list."""

    at: Spot
    before: str | None = None
    """The handle of the item that it goes before. By default it goes last."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        items = value_at(turn.state.one(Manuscript).pack, self.at[:-1])
        if not isinstance(items, list):
            raise Missing
        moved = Moved(at=self.at[:-1], item=self.at[-1], before=self.before)
        if moved.changed(items) != items:
            yield moved
