"""The story as a row of lines, for the feed, the stage, a person's history and the chronicle."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from legendry.rules.chair.chair import ChairTaken
from legendry.rules.events import Event
from legendry.rules.game import Game
from legendry.rules.refusal import Missing
from legendry.rules.seats import seat_name
from legendry.rules.state import DISPLAY, HOST, Seat, View
from legendry.rules.telling import RollTold, Telling
from legendry.table.entries import Entry
from legendry.table.history import History
from legendry.table.story.causes import roll_behind
from legendry.table.story.telling import correction_of, heard, tellings
from legendry.words import _, listed
from legendry.words.emphasis import without_emphasis

HEADED = ("narration", "answer", "note")
"""The forms of line that can say which roll they are about."""


@dataclass(frozen=True, eq=False, slots=True)
class Line:
    """One event as a seat is told it."""

    entry: Entry
    place: int
    """The event's index in its entry."""
    event: Event
    told: Telling
    secret: bool
    """True if not every seat can hear it."""
    roll: RollTold | None = None
    """The whole roll in words, if this is the line in which its dice landed."""
    parts: tuple["Line", ...] = ()
    """What the rules made of that roll, a step at a time."""

    @property
    def details(self) -> tuple[str, ...]:
        return tuple(one.told.sentence for one in self.parts)

    @property
    def key(self) -> str:
        return f"{self.entry.number}-{self.place}"

    @property
    def is_story(self) -> bool:
        return self.event.weight == "story" and not self.told.minor

    @property
    def sentence(self) -> str:
        return (
            f"{without_emphasis(self.roll.words)} {self.roll.prose}".strip()
            if self.roll
            else self.told.sentence
        )


def _opening_for_one(lines: list[Line]) -> list[Line]:
    """The start of a story that is played alone: who runs it, and then only the story itself.

    Beginning to play may tell the first scene again. Its heading then goes before the first time.
    Notes, such as who is there, wait until the opening has been told.
    """
    story: list[Line] = []
    for line in (one for one in lines if one.is_story):
        told = [one.told for one in story]
        if line.told.form != "scene" or line.told not in told:
            story.append(line)
        elif told[-1].form == "chapter":
            story.insert(told.index(line.told), story.pop())
    story.sort(key=lambda one: one.told.form == "note")
    return [*(one for one in lines if isinstance(one.event, ChairTaken)), *story]


class Teller:
    """Puts entries into words for one seat in one language, and caches them until they may
    change."""

    def __init__(self, game: Game, view: View, public: View) -> None:
        """`public` is the same table as the shared display sees it."""
        self._game, self.view, self._public = game, view, public
        self._newest, self._history = 0, History()
        self._thrown: dict[int, bool] = {}
        self._lines: dict[tuple[int, int], list[Line]] = {}
        self._rolls: dict[tuple[Line, ...], Line] = {}

    def move_to(self, history: History, view: View) -> None:
        """Catch up with the table, and drop the cache if a new entry may change older wording."""
        new = history.entries[max(0, self._newest - history.settled) :]
        renamed = view.own_names != self.view.own_names
        retold = renamed or any(_retells(entry, history) for entry in new)
        if retold or not history.settled <= self._newest <= history.newest:
            self._lines, self._rolls = {}, {}
        self._newest, self._history, self.view = history.newest, history, view
        self._public = history.state.seen_by(DISPLAY)

    def own_lines(self, entry: Entry) -> list[Line]:
        """One entry's lines, before the steps of a roll are gathered into one line."""
        key = entry.number, len(entry.events)  # An undo may leave an entry with fewer.
        if key not in self._lines:
            self._lines[key] = self._worded(entry)
        return self._lines[key]

    def _worded(self, entry: Entry) -> list[Line]:
        lines = [
            Line(entry, place, event, told, secret=not heard(event, self._public))
            for place, event, told in tellings(entry, self.view, _unless_bookkeeping)
        ]
        opened = {line.told.about for line in lines if line.told.form == "scene"} - {""}
        if entry.number == 1 and any(isinstance(one, ChairTaken) for one in entry.events):
            lines = _opening_for_one(lines)
        elif entry.number == 1:  # The first entry sets up the table. Only its opening is told.
            last = {line.told.form: line for line in lines}
            return [last[form] for form in ("chapter", "scene") if form in last]
        return [one for one in lines if one.told.form == "scene" or one.told.about not in opened]

    def lines(self, entries: Sequence[Entry], *, headed: bool = True) -> list[Line]:
        """The entries' lines, oldest first.

        All that the rules make of a roll goes inside its line. If `headed`, what comes of a roll
        says which one, whenever it would otherwise seem to come of another.
        """
        told: list[Line] = []
        announced: set[str | None] = set()
        landed: dict[str, Line] = {}
        roots: dict[int, Line] = {}
        parts: dict[Line, list[Line]] = {}
        for entry in entries:
            for line in self.own_lines(entry):
                id, action = line.event.roll_id, line.event.because or entry.cause or entry.number
                root = landed.get(id) if id else roots.get(action)
                if id and not root and line.event.weight == "story":
                    landed[id] = roots[entry.number] = line
                    parts[line] = []
                    if id in announced:
                        told = [one for one in told if one.event.roll_id != id]
                elif root and (id or not line.is_story):
                    parts[root].append(line)
                    if line.event.starts_over:
                        told = [one for one in told if not _came_of(one, root)]
                    continue
                told.append(line)
                announced.add(id)
        whole = [self._whole(line, parts[line]) if line in parts else line for line in told]
        if headed:
            for place, root in self._late(told, roots):
                whole[place] = self._headed(whole[place], self._whole(root, parts.get(root, [])))
        self._forget_before(entries[0].number if entries else 0)
        return whole

    def _whole(self, line: Line, parts: list[Line]) -> Line:
        """A roll's line, with its later steps inside it."""
        key = (line, *parts)
        if key not in self._rolls:
            roll = None
            with suppress(Missing):
                roll = self._game.roll_told(self.view, [one.event for one in (line, *parts)])
            if roll and (words := correction_of(line.entry, self.view)) is not None:
                roll = roll._replace(words=words)
            self._rolls[key] = replace(line, roll=roll, parts=tuple(parts))
        return self._rolls[key]

    def _late(self, told: list[Line], roots: dict[int, Line]) -> Iterator[tuple[int, Line]]:
        """The place of each line that turns from one roll back to another, with that other."""
        above: int | None = None
        for place, line in enumerate(told):
            if line is roots.get(line.entry.number):
                above = line.entry.number
            elif line.entry.number not in roots and line.told.form in HEADED:
                number = roll_behind(self._history, line.entry.cause)
                if number and above not in (None, number):
                    root = roots.get(number) or self._roll_in(number)
                    yield from [(place, root)] if root else []
                above = number or above

    def _roll_in(self, number: int) -> Line | None:
        lines = self.own_lines(self._history.entry(number))
        return next((one for one in lines if one.event.roll_id and one.is_story), None)

    def _headed(self, line: Line, root: Line) -> Line:
        """A late line, with a heading that says which roll it is about."""
        if not (roll := root.roll):
            return line
        if (line, root) not in self._rolls:
            faces = listed(str(die.face) for die in roll.dice)
            what = _("{what} · rolled {faces}", what=roll.what, faces=faces)
            about = _("Back to {names}: {what}", names=roll.names, what=what)
            question = " · ".join(filter(None, (about, line.told.question)))
            self._rolls[line, root] = replace(line, told=replace(line.told, question=question))
        return self._rolls[line, root]

    def rolls_taken_back(self, history: History, since: int) -> list[tuple[int, str]]:
        """Each undo of a roll made after entry `since`, newest first, with a sentence about it.

        This keeps anyone from rolling again unnoticed. The dice that were taken back are not told.
        """
        undone = (number for number in history.undone if number > max(since, history.settled))
        self._thrown = {
            number: self._thrown[number] if number in self._thrown else _threw_dice(history, number)
            for number in undone
        }
        undos = {history.undone[number] for number, threw in self._thrown.items() if threw}
        seats = {undo: history.entry(undo).seat for undo in sorted(undos, reverse=True)}
        said = {
            id: _(
                "{name} took a roll back",
                name=seat_name(self.view, self.view.find(Seat, id) or HOST),
            )
            for id in set(seats.values())
        }
        return [(undo, said[id]) for undo, id in seats.items()]

    def _forget_before(self, first: int) -> None:
        for entry in [entry for entry in self._lines if entry[0] < first]:
            del self._lines[entry]
        for key in [key for key in self._rolls if key[0].entry.number < first]:
            del self._rolls[key]

    def newest(
        self,
        entries: Iterable[Entry],
        count: int,
        back_to: int | None = None,
        *,
        headed: bool = True,
    ) -> list[Line]:
        """The last `count` lines, or all since entry `back_to`.

        `entries` are given newest first.
        """
        taken, found = [], 0
        for entry in entries:
            if found >= count and entry.number <= (entry.number if back_to is None else back_to):
                break
            taken.append(entry)
            found += sum(line.is_story or not entry.cause for line in self.own_lines(entry))
        return self.lines(taken[::-1], headed=headed)


def _threw_dice(history: History, number: int) -> bool:
    return any(event.throws_dice for event in history.entry(number).events)


def _retells(entry: Entry, history: History) -> bool:
    """Whether an entry may change how others read, by itself or by what it undoes or restores."""
    others = (*entry.takes_back, *entry.puts_back)
    if any(number <= history.settled for number in others):
        return True
    return any(
        event.retells for one in (entry, *map(history.entry, others)) for event in one.events
    )


def _unless_bookkeeping(event: Event, view: View) -> str | Telling:
    return "" if event.weight == "bookkeeping" else event.tell(view)


def _came_of(line: Line, roll: Line) -> bool:
    follows = roll.entry.number in (line.entry.number, line.entry.cause)
    return follows and line is not roll and not line.told.typed
