"""Choosing the few moments that tell a stretch of play: how it began, turned and ended."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from legendry.table.story.recap.chatter import Ear
from legendry.table.story.recap.leaning import Leaning
from legendry.table.story.recap.moments import DEEDS, LONGEST, Moment
from legendry.table.story.recap.stakes import TURNING

FULL_LINE = 12
"""The number of words beyond which a line is worth no more for its length."""
ENDING_ROOM = 260
LAST_MOMENTS = 4
"""How far from the close the last thing that the world did is looked for."""
LEAST_WORTH = 3
"""The worth below which a moment only fills a recap that would otherwise be nearly empty."""
FEWEST, MOST = 3, 16
SHORTLIST = 60
REPEATS = 0.7
"""The share of its telling words that a moment has in common with one that it only repeats."""


def _worths(moments: Sequence[Moment], ear: Ear) -> dict[Moment, float]:
    """What each moment is worth.

    A moment gains by naming people, by saying enough, by closing its scene, by being someone's
    first words or near the climax, and above all by bringing up what the story comes back to.
    """
    to_come = Counter(chain.from_iterable(one.stems for one in moments))
    everywhere = {stem for stem, count in to_come.items() if count > max(4, len(moments) / 4)}
    closers = {one.scene: one for one in moments if one.kind in DEEDS}
    speakers = (one for one in reversed(moments) if one.kind in ("npc", "roll"))
    entrances = {one.lines[-1].told.about: one for one in speakers}
    entering = {one for about, one in entrances.items() if about}
    climax = set(moments[len(moments) * 3 // 4 :])
    seen: set[str] = set()
    worths = {}
    for one in moments:
        own = one.stems - everywhere
        to_come.subtract(own)
        echoes = sum(min(to_come[stem], 2) for stem in own - seen) / 2 + len(own & seen) / 3
        seen |= own if one.is_said else set()
        gain = (
            min(len(one.words) / FULL_LINE, 1) * 1.5
            + min(ear.names_in(one.words), 2) * 0.4
            + min(echoes, 3) * 0.6
            + (closers.get(one.scene) is one)
            + (one in entering) / 2
            + (one in climax) * (2 if one.kind == "roll" else 1)
            - len(one.text) / LONGEST / 2
        )
        # A change is worth what its game says, and a remark little, however well it is put.
        worths[one] = one.worth + gain * (1 if one.worth > 2 and one.kind != "change" else 0.4)
        worths[one] += 4 * one.decides  # What was promised outlasts the evening.
    return worths


def ending_of(moments: Sequence[Moment]) -> list[Moment]:
    """Where play stopped: the last thing that the world did, and the last word after it."""
    told = [one for one in moments if one.is_said or one.kind == "setting"]
    told = [one for one in told if one.kind != "bare roll" or one is told[-1]]
    if not told:
        return []
    last = told[-1]
    here = [one for one in told[-LAST_MOMENTS:] if one.scene is last.scene and one is not last]
    ending = [last]
    for one in reversed([one for one in here if one.kind not in ("hero", "chorus")]):
        size = sum(len(kept.text) for kept in ending)
        has_deed = any(kept.kind in ("narration", "roll") for kept in ending)
        if has_deed and (size > ENDING_ROOM // 3 or size + len(one.text) > ENDING_ROOM):
            break
        if all(one.text != kept.text for kept in ending):
            ending.insert(0, one)
    return ending


def _overlap(one: Moment, other: Moment) -> float:
    return 1 if one.text == other.text else len(one.stems & other.stems) / max(len(one.stems), 2)


def _unsaid(moments: Sequence[Moment], told: Sequence[Moment]) -> list[Moment]:
    """The moments whose words are not told yet, each wording once."""
    said = {one.text for one in told}
    return [*{one.text: one for one in reversed(moments) if one.text not in said}.values()]


def chosen_from(
    moments: Sequence[Moment], ending: Sequence[Moment], ear: Ear, room: int
) -> list[Moment]:
    """The moments to tell besides the ending, best first, in about `room` characters.

    A moment is told with those that it leans on, or not at all. Those come last in the list.
    """
    worths = _worths(moments, ear)
    places = {one: place for place, one in enumerate(moments)}
    deeds = [one for one in moments if one.kind in DEEDS]
    opening = [*deeds[:1], *(one for one in deeds[1:2] if one.kind != "roll")]
    for one in {*opening, *deeds[-1:]}:  # These say what the evening was about, and how it went.
        worths[one] += 3
    stop = places[ending[0]] if ending else len(moments)
    left = [one for one in moments if places[one] < stop or one.worth >= TURNING]
    left = sorted((one for one in left if one not in ending), key=worths.__getitem__)[-SHORTLIST:]
    reach = max(len(moments) / 8, 1)
    overlaps = dict.fromkeys(left, 0.0)
    nearness = dict.fromkeys(left, 0.0)
    leaning = Leaning(moments, ear)
    chosen: list[Moment] = []
    told = [*ending]
    for one in ending:
        told += _unsaid(leaning.needed_by(one), told)
    room -= sum(len(one.text) for one in told if one not in ending)
    new = [*told]
    while len(told) < MOST + len(ending):
        least = LEAST_WORTH if len(told) >= FEWEST else 0
        left = [
            one
            for one in left
            if one not in told and len(one.text) <= room and worths[one] >= least
        ]
        for one in left if new else ():
            overlaps[one] = max(overlaps[one], *(_overlap(one, other) for other in new))
            if chosen:
                nearness[one] = max(nearness[one], 1 - abs(places[one] - places[new[0]]) / reach)
        if not (left := [one for one in left if overlaps[one] < REPEATS]):
            break
        best = max(left, key=lambda one: worths[one] - 2 * overlaps[one] - nearness[one])
        left.remove(best)
        new = [best, *_unsaid(leaning.needed_by(best), [best, *told])]
        if (size := sum(len(one.text) for one in new)) > room:
            new = []
            continue
        chosen.append(best)
        told += new
        room -= size
    return [*chosen, *(one for one in told if one not in chosen and one not in ending)]
