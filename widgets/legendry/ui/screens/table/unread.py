"""The whispers and mentions that a seat has yet to see."""

from legendry.table.story.telling import tellings
from legendry.ui.shared.sitting import Sitting


class Unread:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._newest = sitting, sitting.history.newest
        self.lines: list[int] = []
        """The entries for this seat that came while the story was out of sight."""
        self.mentions: list[int] = []
        """The entries that call this seat by name, until it next taps anything in the story."""

    def update(self, story_in_sight: bool) -> None:
        history, view = self._sitting.history, self._sitting.view
        for entry in history.entries[max(0, self._newest - history.settled) :]:
            if entry.seat != view.seat.id and any(one.is_for(view.seat) for one in entry.events):
                for _place, event, _told in tellings(entry, view):
                    self.lines += [entry.number] * event.is_for(view.seat)
                    self.mentions += [entry.number] * event.mentions_seat(view.seat)
        self._newest = history.newest
        self.lines = [] if story_in_sight else self._standing(self.lines)
        self.mentions = self._standing(self.mentions)

    def _standing(self, entries: list[int]) -> list[int]:
        return [number for number in entries if number not in self._sitting.history.undone]
