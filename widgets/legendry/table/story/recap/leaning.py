"""Which earlier moments a listener must have heard to follow a later one."""

from collections.abc import Sequence

from legendry.table.story.recap.chatter import Ear
from legendry.table.story.recap.moments import Moment
from legendry.table.story.recap.sentences import is_question

SHORT_REPLY = 8
"""The most words in a speech that is taken for a reply, whatever its language."""
MOST_NEEDED = 4
"""How many moments are told, at most, for the sake of one."""


class Leaning:
    """Works out what each moment leans on when it is first asked, as most are never told."""

    def __init__(self, moments: Sequence[Moment], ear: Ear) -> None:
        self._ear = ear
        self._before: dict[Moment, Moment] = {}
        self._decided: dict[Moment, Moment] = {}
        self._first: dict[str, Moment] = {}
        self._direct: dict[Moment, list[Moment]] = {}
        last = decision = None
        for one in moments:
            if last and last.scene is one.scene:
                self._before[one] = last
            if decision and one.decides:
                self._decided[one] = decision
            if one.is_said and one.kind != "bare roll":
                last = one
            decision = one if one.decides else decision
            for word in one.words:
                self._first.setdefault(word, one)

    def needed_by(self, moment: Moment) -> list[Moment]:
        """What it leans on, and what those lean on in turn, the most needed first."""
        needed = [moment]
        for one in needed:
            if len(needed) > MOST_NEEDED:
                break
            if one not in self._direct:
                self._direct[one] = [*dict.fromkeys(self._leans_on(one))]
            needed += [other for other in self._direct[one] if other not in needed]
        return needed[1 : MOST_NEEDED + 1]

    def _leans_on(self, moment: Moment) -> list[Moment]:
        found = []
        if (before := self._before.get(moment)) and self._follows(moment, before):
            found.append(before)
        if moment.kind == "hero" and moment in self._decided:  # It may speak of that promise.
            found.append(self._decided[moment])
        for word in self._ear.things_recalled(moment.words):
            first = self._first.get(word, moment)
            if first is not moment and self._ear.brings_in(word, first.words):
                found.append(first)
        return found

    def _follows(self, moment: Moment, before: Moment) -> bool:
        """Whether a moment answers the one before it, or points at someone who is in it."""
        if moment.kind == "hero" or moment.decides:
            return True
        if moment.kind == "npc":
            is_asked = is_question(before.lines[-1].told.text)
            if is_asked or before.kind == "hero" or len(moment.words) <= SHORT_REPLY:
                return True
        return moment.is_said and not moment.facing and self._ear.points_back(moment.words)
