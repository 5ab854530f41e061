"""The chronicle as one reader gets it: in their language, and with only what they may see."""

from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo
from itertools import dropwhile, islice, takewhile, tee
from typing import NamedTuple

from legendry.chronicle.blocks import Block, Figures, in_paragraphs
from legendry.chronicle.log_reader import SECTION_LENGTH, Bookmark, Section, sections
from legendry.chronicle.narrator import narrator_of
from legendry.chronicle.retelling import Choices, retold, without_false_starts
from legendry.chronicle.tally import Tally, luck, spotlight
from legendry.rules.adventure.script import Finale
from legendry.rules.chair.chair import chair_of, offers_of
from legendry.rules.overrides import editable_fields
from legendry.rules.refusal import need
from legendry.rules.revisions import Revision, revision_of
from legendry.rules.state import DISPLAY, State, secret_fields
from legendry.rules.table_settings import Story
from legendry.rules.talk import Correction
from legendry.rules.workshop.manuscript import manuscript_of
from legendry.rules.world.handouts import Handout
from legendry.table import Table
from legendry.table.current_log import current_entries, newest_first
from legendry.table.notes import may_read
from legendry.table.story.feed import Teller
from legendry.table.story.recap.summary import Summary
from legendry.table.story.telling import heard
from legendry.words import Shipped, _

WORTH_SUMMING_UP = 10
"""The number of moments below which a chapter is as quickly read as its summary."""
MOST_SECTIONS = 6
"""A longer chapter has run over many evenings, and gets no summary."""


class KeptSummary(NamedTuple):
    """A chapter's summary, with what must stay the same for it to be used again."""

    text: str
    wording: tuple[object, ...]
    """The language, and all that can reword old lines."""
    until: int | None
    """The table's newest entry, or None if play and undo can no longer change the chapter."""


class Edition:
    """A snapshot of a table for one reader, which later play leaves unchanged.

    Call its methods inside `speaking`.
    """

    def __init__(
        self,
        table: Table,
        seat: str,
        choices: Choices,
        language: str,
        zone: tzinfo | None,
        summaries: dict[int, KeptSummary] | None = None,
    ) -> None:
        """`summaries` keeps each chapter's summary from one edition to the next."""
        self._summaries = {} if summaries is None else summaries
        self._tellers: dict[int, Teller] = {}
        reader = table.view(seat)
        need(
            not manuscript_of(table.state), _("That is a draft, so nothing has been played at it.")
        )
        need(
            not (choices.secrets or choices.whispers) or reader.seat.is_gm,
            _("Only whoever runs the game can read its secrets."),
        )
        self.table, self.history, self.language = table, table.history, language
        self.narrator = narrator_of(table.game.id)
        self.choices, self.secrets, self._zone = choices, choices.secrets, zone
        self._public = table.view(DISPLAY.id)
        self.view = reader if choices.secrets else self._public
        self._audience = reader.seat if choices.secrets or choices.whispers else DISPLAY

    @property
    def title(self) -> str:
        return str(self.view.one(Story).title)

    def sections(self, start: Bookmark, until: int | None = None) -> Iterator[Section]:
        entries = current_entries(
            self.table, self.history, start.after, until or self.history.newest
        )
        return sections(entries, start, self.narrator.opens_chapter, self.narrator.closes_chapter)

    def count(self, tally: Tally, section: Section) -> None:
        for event in section.events():
            self.narrator.count(tally, event)

    def whole(self) -> Iterator[Block | Figures]:
        tally = Tally()
        yield from self.opening()
        rest = self.sections(Bookmark())
        while section := next(rest, None):
            rest, later = tee(rest)
            self.count(tally, section)
            yield from self.told(section, later)
        yield from self.closing(tally)

    def opening(self) -> Iterator[Block]:
        yield Block(
            "title", self.title, str(self.table.game.cover.name), shows=self.view.one(Story).id
        )
        if self.secrets or self.choices.whispers:
            yield Block("secret", _("This copy holds secrets. Keep it from the players."))
        yield from in_paragraphs(self.narrator.opening(self.view))

    def told(self, section: Section, later: Iterable[Section] | None = None) -> Iterator[Block]:
        """A section's blocks. A caller that reads on gives the `later` ones, to save rereading."""
        return in_paragraphs(self._sentences(section, later))

    def continued_heading(self, section: Section) -> Iterator[Block]:
        """A "continued" heading, for a section that is read apart from the start of its chapter."""
        heading = heard(section.start.chapter, self.view) if section.start.chapter else None
        revision = revision_of(self._public, section.start.chapter_line)
        if heading and not revision.left_out:
            name = revision.wording or heading.label
            yield Block("chapter", _("{chapter}, continued", chapter=name))

    def _other_endings(self) -> Iterator[Block]:
        endings = offers_of(self.view).endings
        if endings > 1 and self.view.all(Finale) and not self.choices.own_words:
            text = _("This story has {count} endings, and that was one of them.", count=endings)
            yield Block("note", text)

    def closing(self, tally: Tally) -> Iterator[Block | Figures]:
        yield from self._other_endings()
        if notes := self.table.note(self.view.seat.id, "table").text.strip():
            yield Block("chapter", _("Table notes"))
            yield Block("prose", notes)
        if self.secrets and (secrets := list(self._secrets())):
            yield Block("chapter", _("Behind the scenes"))
            yield from secrets
        if self.choices.own_words:
            return
        cast = [character.id for character in self.table.game.characters(self.view)]
        chair = chair_of(self.view)
        if not (chair and chair.alone):
            yield from spotlight(tally, self.view, cast)
        yield from luck(tally, self.narrator.results(), self.language)

    def _after(self, section: Section) -> State:
        """The table as a section left it, but with later corrections and changes to handouts."""
        now = self.history.state.things
        return State(
            {**section.state.things, **{kind: now.get(kind, {}) for kind in (Correction, Handout)}}
        )

    def _in_short(self, first: Section, later: Iterable[Section] | None) -> Iterator[Block]:
        """A summary of the chapter that opens in this section, from what everyone may see."""
        if self.choices.own_words or self.choices.revising:
            return
        if chair_of(self.view):  # Its story is short, and a summary would give away the end.
            return
        now = self.history.state.things
        wording = self.language, *(now.get(kind) for kind in (Correction, Handout, Revision))
        kept = self._summaries.get(first.start.after)
        if not kept or kept.wording != wording or kept.until not in (None, self.history.newest):
            chapter = [first]
            if len(first.entries) >= SECTION_LENGTH:
                later = later or islice(self.sections(first.start), 1, None)
                chapter += takewhile(lambda one: one.start.chapter, islice(later, MOST_SECTIONS))
            is_too_long = len(chapter) > MOST_SECTIONS
            is_settled = chapter[-1].entries[-1].number < self.history.settled
            kept = self._summaries[first.start.after] = KeptSummary(
                "" if is_too_long else self._summary(chapter),
                wording,
                None if is_settled else self.history.newest,
            )
        yield Block("summary", kept.text, _("In short"))

    def _summary(self, chapter: list[Section]) -> str:
        opens, closes = self.narrator.opens_chapter, self.narrator.closes_chapter
        every = (entry for section in chapter for entry in section.entries)
        begun = dropwhile(lambda one: not any(map(opens, one.events)), every)
        entries = [*takewhile(lambda one: not any(map(closes, one.events)), begun)]
        view = self._after(chapter[-1]).seen_by(DISPLAY)
        lines = None
        if self._audience is DISPLAY:  # The book's own wording will do, as it holds no secret.
            numbers = {entry.number for entry in entries}
            parts = ((one, [e for e in one.entries if e.number in numbers]) for one in chapter)
            lines = [
                line for one, own in parts for line in self._teller(one).lines(own, headed=False)
            ]
        summary = Summary(self.table.game, view, self._public, entries, lines)
        if summary.told < WORTH_SUMMING_UP:
            return ""
        summary.begin_after(newest_first(self.table, self.history, entries[0].number - 1))
        return summary.as_chapter()

    def _teller(self, section: Section) -> Teller:
        """A section's teller, kept until the section is told so that each line is worded once."""
        if (key := section.start.after) not in self._tellers:
            then = self._after(section)
            views = then.seen_by(self._audience), then.seen_by(DISPLAY)
            self._tellers[key] = Teller(self.table.game, *views)
        return self._tellers[key]

    def _sentences(self, section: Section, later: Iterable[Section] | None) -> Iterator[Block]:
        begun = section.start.chapter is not None
        for line in without_false_starts(
            self._teller(section).lines(section.entries), self._public
        ):
            opens = self.narrator.opens_chapter(line.event)
            begun = begun or opens
            may_read = self.secrets or not line.secret or line.told.whisper
            if may_read and (begun or (line.told.typed and line.told.form != "scene")):
                yield from retold(line, self._public, self.choices)
            if opens:
                yield Block("date", self._day(line.entry.time))
                yield from self._in_short(section, later)
        self._tellers.pop(section.start.after, None)

    def _day(self, time: str) -> str:
        try:
            day = datetime.fromisoformat(time).astimezone(self._zone)
        except (ValueError, OverflowError):  # An imported save may hold anything here.
            return ""
        from babel.dates import format_date  # Imported late, so that play starts sooner.

        return format_date(day, "long", self.language)

    def _secrets(self) -> Iterator[Block]:
        """The secret notes, and the text of every thing and field that the players cannot see."""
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
