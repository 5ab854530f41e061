"""The chronicle as one reader gets it: in their language, and with only what they may see."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, tzinfo

from babel.dates import format_date

from legendry.chronicle.blocks import Block, Figures, in_paragraphs
from legendry.chronicle.narrator import narrator_of
from legendry.chronicle.reading import Bookmark, Leaf, leaves, standing
from legendry.chronicle.tally import Tally, luck, spotlight
from legendry.rules.overrides import editable_fields
from legendry.rules.refusal import Missing, need
from legendry.rules.state import DISPLAY, secret_fields
from legendry.rules.story import Story
from legendry.table import Table
from legendry.table.notes import may_read
from legendry.words import Shipped, _


class Edition:
    """The table as it is now, however long the reading takes. Read it inside `speaking`."""

    def __init__(
        self, table: Table, seat: str, secrets: bool, language: str, zone: tzinfo | None
    ) -> None:
        need(
            not secrets or table.view(seat).seat.is_gm,
            _("Only whoever runs the game can read its secrets."),
        )
        self.table, self.history, self.language = table, table.history, language
        self.narrator = narrator_of(table.game.id)
        self.secrets, self._zone = secrets, zone
        self.view = table.view(seat if secrets else DISPLAY.id)
        self._public = table.view(DISPLAY.id)

    @property
    def title(self) -> str:
        return str(self.view.one(Story).title)

    def leaves(self, start: Bookmark, until: int | None = None) -> Iterator[Leaf]:
        entries = standing(self.table, self.history, start.after, until or self.history.newest)
        return leaves(entries, start, self.narrator.opens_chapter, self.narrator.closes_chapter)

    def count(self, tally: Tally, leaf: Leaf) -> None:
        for event in leaf.events():
            self.narrator.count(tally, event)

    def whole(self) -> Iterator[Block | Figures]:
        tally = Tally()
        yield from self.opening()
        for leaf in self.leaves(Bookmark()):
            self.count(tally, leaf)
            yield from self.told(leaf)
        yield from self.closing(tally)

    def opening(self) -> Iterator[Block]:
        yield Block("title", self.title, str(self.table.game.cover.name))
        if self.secrets:
            yield Block("secret", _("This copy holds secrets. Keep it from the players."))
        yield from in_paragraphs(self.narrator.opening(self.view))

    def told(self, leaf: Leaf) -> Iterator[Block]:
        return in_paragraphs(self._sentences(leaf))

    def carried_on(self, leaf: Leaf) -> Iterator[Block]:
        """A heading for a leaf that is read apart from the start of its chapter."""
        if leaf.start.chapter:
            heading = next(self.narrator.teller(leaf, self.view)(leaf.start.chapter))
            yield Block("chapter", _("{chapter}, continued", chapter=heading.text))

    def closing(self, tally: Tally) -> Iterator[Block | Figures]:
        if notes := self.table.note(self.view.seat.id, "table").text.strip():
            yield Block("chapter", _("Table notes"))
            yield Block("prose", notes)
        if self.secrets and (secrets := list(self._secrets())):
            yield Block("chapter", _("Behind the screen"))
            yield from secrets
        cast = [character.id for character in self.table.game.characters(self.view)]
        yield from spotlight(tally, self.view, cast)
        yield from luck(tally, self.narrator.results(), self.language)

    def _sentences(self, leaf: Leaf) -> Iterator[Block]:
        tell = self.narrator.teller(leaf, leaf.state.seen_by(self.view.seat))
        for entry, events in leaf.threads():
            for event in events:
                if event.seen_by(self.view.seat):
                    with suppress(Missing):
                        # Worded whole first, so that no half of a hidden thing is told.
                        yield from list(tell(event))
                    if self.narrator.opens_chapter(event):
                        yield Block("date", self._day(entry.time))

    def _day(self, time: str) -> str:
        try:
            day = datetime.fromisoformat(time).astimezone(self._zone)
        except (ValueError, OverflowError):  # An imported save may hold anything here.
            return ""
        return format_date(day, "long", self.language)

    def _secrets(self) -> Iterator[Block]:
        seat = self.view.seat
        if may_read(seat, "secret") and (notes := self.table.note(seat.id, "secret").text.strip()):
            yield Block("item", notes, _("Secret notes"))
        for thing in self.view:
            kind, hidden = type(thing), not self._public.has(thing.id)
            values = (
                getattr(thing, field)
                for field in editable_fields(kind)
                if field != "name" and (hidden or field in secret_fields(kind))
            )
            if words := [str(text) for text in values if text and isinstance(text, str | Shipped)]:
                yield Block("item", "\n".join(words), thing.called(self.view) or self.title)
