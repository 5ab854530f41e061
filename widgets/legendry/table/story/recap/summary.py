"""A stretch of play in a few paragraphs. It holds only what the shared display may see."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from legendry.rules.game import Game
from legendry.rules.revisions import Revision
from legendry.rules.state import View
from legendry.rules.world.clocks import ClockTicked, running_clocks
from legendry.table.entries import Entry
from legendry.table.keywords import words_of
from legendry.table.story.feed import Line, Teller
from legendry.table.story.recap.choosing import chosen_from, ending_of
from legendry.table.story.recap.moments import DEEDS, Gatherer, Moment
from legendry.table.story.recap.sentences import ended, sentences_of, within
from legendry.table.story.recap.stakes import Thread, made_in, stakes_of
from legendry.table.story.revised import as_revised
from legendry.words import _, listed

RECAP_ROOM = 1750
"""The number of characters for the moments, the ending among them."""
LEAST_ROOM = 600
"""The number of characters that the other moments have, however long the ending is."""
MOST_THREADS = 3
LONGEST_THREAD = 200
SCENE_REACH = 150
"""How many entries before a stretch are searched for the scene in which it begins."""


def _joined(threads: Iterable[Thread]) -> str:
    return " ".join(ended(within([*sentences_of(one.text)], LONGEST_THREAD)) for one in threads)


def _unheard(text: str, heard: set[str]) -> str:
    """The sentences of a text that are not among those heard, to which they are then added."""
    fresh = []
    for sentence in sentences_of(text):
        if (key := ended(sentence).casefold()) not in heard:
            heard.add(key)
            fresh.append(sentence)
    return " ".join(fresh)


class Summary:
    """The moments of some entries, and the ways of telling them in short."""

    def __init__(
        self,
        game: Game,
        view: View,
        now: View,
        entries: Sequence[Entry],
        lines: Sequence[Line] | None = None,
    ) -> None:
        """The views are the display's: `view` as the entries left the table, `now` as it is.

        `lines` are the entries as the display is told them, if the caller already has those.
        """
        self._game, self._view, self._now, self._entries = game, view, now, entries
        self._since = entries[0].number if entries else 0
        self._teller = Teller(game, view, view)
        lines = self._teller.lines(entries, headed=False) if lines is None else lines
        self._gatherer = Gatherer(game, view, now, lines)
        self._first_place = ""
        self.moments = self._gatherer.moments()
        self.ending = ending_of(self.moments)

    def begin_after(self, earlier: Iterable[Entry]) -> None:
        """Find the scene that was already under way, in the earlier entries, newest first."""
        if self.moments and not self.moments[0].scene:
            lines = (
                line
                for entry in islice(earlier, SCENE_REACH)
                for line in as_revised(self._teller.own_lines(entry)[::-1], self._now)
            )
            scenes = (one.told.label for one in lines if one.told.form == "scene")
            self._first_place = next(scenes, "")

    @property
    def told(self) -> int:
        """The number of moments that someone told."""
        return sum(one.is_said for one in self.moments)

    def best(self, room: int = RECAP_ROOM, without: Iterable[int] = ()) -> list[Moment]:
        """The moments besides the ending, best first, but for the changes in some entries."""
        skipped = set(without)
        moments = [
            one for one in self.moments if one.is_said or one.lines[0].entry.number not in skipped
        ]
        room = max(room - sum(len(one.text) for one in self.ending), LEAST_ROOM)
        ending = [one for one in self.ending if one in moments]
        return chosen_from(moments, ending, self._gatherer.ear, room)

    @cached_property
    def recap(self) -> str:
        """Who was there and why, what happened where, where play stopped, and what is open."""
        if not self.moments:
            return ""
        threads = [*self._threads()]
        before = [one for one in threads if one.is_background]
        still_open = [one for one in threads if not one.is_background][:MOST_THREADS]
        chosen = self.best(RECAP_ROOM, without=(one.entry for one in still_open))
        last = next((one for one in reversed(self.moments) if one in chosen), None)
        heard: set[str] = set()
        story = [*self._by_scene(chosen, heard)]
        stop = self._stop(self._place(last) if last else "", heard)
        paragraphs = (
            f"{self._who()} {_joined(before)}".strip(),
            *story,
            " ".join(filter(None, (stop, self._newcomers([*story, stop]), _joined(still_open)))),
        )
        return "\n\n".join(filter(None, paragraphs))

    def as_chapter(self) -> str:
        """What was sworn before, and all that a recap tells of what happened where.

        With less room, lines lose those that explain them. A new paragraph starts wherever a
        deed is passed over, so that what follows does not seem to come of the line before.
        """
        sworn = _joined(one for one in self._threads() if one.is_background and one.entry)
        story = [*self._by_scene([*self.best(), *self.ending], set(), shows_gaps=True)]
        return "\n".join(filter(None, (sworn, *story, self._newcomers(story))))

    def _newcomers(self, told: Sequence[str]) -> str:
        """Those who joined the story in a last scene where nothing was said to bring them in."""
        if not (self.ending and (scene := self.ending[-1].scene)):
            return ""
        if any(one.is_said for one in self.ending):
            return ""
        entries = {*range(scene.entry.number, self._entries[-1].number + 1)} - self._revised()
        present = stakes_of(self._game.id).present(self._view)
        names = [self._view.name(id) for id in present if made_in(id) in entries]
        heard = {*words_of(" ".join(told))}
        unnamed = listed(name for name in names if not heard >= {*words_of(name)})
        return ended(_("Also there: {names}", names=unnamed)) if unnamed else ""

    def _who(self) -> str:
        active = set().union(*(one.heroes for one in self.moments))
        names = self._view.names(id for id in self._gatherer.heroes if id in active)
        return _("Last time, we followed {names}.", names=names) if names else ""

    def _place(self, moment: Moment) -> str:
        return moment.scene.told.label if moment.scene else self._first_place

    def _worded(self, moment: Moment, paragraph: Sequence[str]) -> str:
        """A moment's text, with whom it was against, unless they are named in it or just before."""
        if not moment.facing:
            return moment.text
        just_before = paragraph[-1].partition(": ")[0] if paragraph else ""
        opening = islice(
            sentences_of(moment.text), 2 if moment.lines[-1].told.form != "speech" else 1
        )
        heard = words_of(" ".join([just_before, *opening]))
        if self._gatherer.ear.names_in({*heard} & {*words_of(moment.facing)}):
            return moment.text
        return _("Facing {target}, {attempt}", target=moment.facing, attempt=moment.text)

    def _paragraph(self, place: str, moments: Sequence[Moment], heard: set[str]) -> str:
        """Some moments after the name of their place, without narration that was heard before."""
        heading = ended(place) if place else ""
        heard.add(heading.casefold())
        paragraph: list[str] = []
        for one in moments:
            text = self._worded(one, paragraph or [heading])
            if text := _unheard(text, heard) if one.kind in ("narration", "setting") else text:
                paragraph.append(text)
        words = " ".join(paragraph)
        names_itself = words.casefold().startswith(f"{place},".casefold())
        return words if names_itself else f"{heading} {words}".strip()

    def _by_scene(
        self, chosen: Sequence[Moment], heard: set[str], *, shows_gaps: bool = False
    ) -> Iterator[str]:
        """A paragraph for each place, which starts with its name, and perhaps one after a gap."""
        runs: list[tuple[str, list[Moment]]] = []
        place, is_gap = "", False
        for one in self.moments:
            if one not in chosen:
                is_gap = is_gap or (shows_gaps and one.kind in DEEDS)
                continue
            here = self._place(one)
            if here != place or is_gap or not runs:
                runs.append((here if here != place else "", []))
            runs[-1][1].append(one)
            place, is_gap = here, False
        return filter(None, [self._paragraph(name, moments, heard) for name, moments in runs])

    def _stop(self, last_place: str, heard: set[str]) -> str:
        """The ending, with its place unless the listeners are there already."""
        if not self.ending:
            return ""
        place = self._place(self.ending[-1])
        words = self._paragraph(place if place != last_place else "", self.ending, heard)
        return _("Where we left off: {words}", words=words) if words else ""

    def _revised(self) -> set[int]:
        """The entries that have a line reworded or left out."""
        changed = (one for one in self._now.all(Revision) if one.left_out or one.wording)
        return {int(one.id.split("-")[1]) for one in changed}

    def _threads(self) -> Iterator[Thread]:
        """What is open. A thread that quotes a line is dropped if that line has been revised."""
        revised = self._revised()
        threads = stakes_of(self._game.id).threads(self._view, self._since)
        yield from (one for one in threads if one.entry not in revised)
        pressing = self._just_ticked()
        ticking = [one for one in running_clocks(self._view) if one.id in pressing]
        nearest = sorted(ticking, key=lambda one: one.steps - one.progress)[:2]
        if names := listed(_("“{words}”", words=one.name) for one in nearest):
            yield Thread(_("Time is running out: {names}", names=names))

    def _just_ticked(self) -> set[str]:
        """The clocks that ticked after the last deed, or with it.

        Any other may have been settled in the story, since tables forget to put clocks away.
        """
        deeds = (one for one in reversed(self.moments) if one.kind in DEEDS)
        since = next((one.lines[-1].entry.number for one in deeds), 0)
        events = (event for one in self._entries if one.number >= since for event in one.events)
        return {event.clock.id for event in events if isinstance(event, ClockTicked)}
