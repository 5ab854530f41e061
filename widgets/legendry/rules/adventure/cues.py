"""What an adventure gives the guide: its passages, results and ways on, as cues."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from legendry.rules.adventure.scenes import Approach, Beat, Destination, Ending, Page, Scene
from legendry.rules.adventure.script import Script
from legendry.rules.adventure.staging import Deed, Staged
from legendry.rules.commands import Command, Turn
from legendry.rules.events import Event
from legendry.rules.guide import Cue, Section, mark_followed, was_followed
from legendry.rules.world.cast import NonPlayer
from legendry.words import _, later, shortened

TIERS = {
    "full": later("If it works"),
    "partial": later("If it half works"),
    "miss": later("If it goes wrong"),
}
WANTS_SHOWN, RESULTS_SHOWN = 3, 2
STEM = 5
"""The number of letters by which words are compared. Shorter words seldom tell much."""
Cues = Iterator[tuple[Section, Cue]]


def words_of(staged: Staged, beats: Iterable[Beat], hero: str = "") -> str:
    return " ".join(str(staged.worded(beat.read, hero)) for beat in beats if beat.read)


def _effects(staged: Staged, beats: Sequence[Beat]) -> Iterator[str]:
    return (words for beat in beats for words in staged.effects(beat))


def cue_of(
    staged: Staged, beats: Iterable[Beat], advice: str = "", occasion: str = ""
) -> Cue | None:
    """The cue that tells some passages, unless none applies or the first has been told.

    With an `occasion` they can be told once on each.
    """
    ready = [beat for beat in staged.applying(beats) if staged.is_possible(beat)]
    if not ready:
        return None
    id = ready[0].id
    if was_followed(staged.state, id, occasion) if occasion else staged.was_told(id):
        return None

    def follow(turn: Turn, anyway: bool) -> Iterator[Event]:
        yield from staged.during(turn).tell(turn, ready)
        yield from mark_followed(turn.state, id, occasion) if occasion else ()

    advice = advice or str(ready[0].advice)
    return Cue(id, advice, words_of(staged, ready), follow, partial(_effects, staged, ready))


def page_cues(staged: Staged, page: Page | None, occasion: str = "") -> Cues:
    sections: dict[Section, Iterable[Beat]] = (
        {"read": page.moments, "ask": page.asks, "stalls": page.stalls} if page else {}
    )
    for section, beats in sections.items():
        cues = (cue_of(staged, [beat], occasion=occasion) for beat in beats)
        yield from ((section, cue) for cue in cues if cue)


def _findings(staged: Staged, scene: Scene) -> Iterator[Cue | None]:
    yield cue_of(staged, scene.close_look, _("If they look closely"))
    for one in staged.applying(scene.questions):
        yield cue_of(staged, one.answer, _("If they ask: {question}", question=one.ask))


def unanswered(staged: Staged) -> Deed | None:
    """The newest settled roll of this scene, unless a result has been told for it."""
    deed = next(iter(staged.deeds()), None)
    return deed if deed and not staged.was_told(f"answered:{deed.id}") else None


def tell_result(
    staged: Staged, approach: Approach, tier: str, deed: Deed | None, turn: Turn
) -> Iterator[Event]:
    staged = staged.during(turn)
    if deed:
        turn.follows(deed.entry)
        yield from staged.mark(f"answered:{deed.id}")
        yield from staged.answer(turn, deed)
    yield from staged.tell(turn, approach.result(tier), deed)
    yield from staged.mark(approach.id)


def _result(staged: Staged, approach: Approach, tier: str, deed: Deed | None, advice: str) -> Cue:
    beats = staged.applying(approach.result(tier))
    return Cue(
        f"{approach.id} {tier}",
        advice,
        words_of(staged, beats, deed.hero if deed else ""),
        lambda turn, anyway: tell_result(staged, approach, tier, deed, turn),
        partial(_effects, staged, beats),
        button=str(TIERS[tier]),
    )


def open_approaches(staged: Staged, scene: Scene) -> list[Approach]:
    return [one for one in staged.applying(scene.approaches) if not staged.was_told(one.id)]


def _stems(text: str) -> set[str]:
    return {word[:STEM] for word in re.findall(rf"\w{{{STEM},}}", text.casefold())}


def likeness(approach: Approach, words: str) -> int:
    """How many telling words an approach has in common with what a player said."""
    return len(_stems(str(approach.attempt)) & _stems(words))


def _fitting(staged: Staged, approaches: list[Approach], deed: Deed) -> list[Approach]:
    """The approaches that a roll may have been for, the likeliest first.

    One that names no move or Class of this game fits any roll.
    """

    def fit(one: Approach) -> int:
        rolled, target = staged.rolled_for(one)[0], staged.id_of("person", one.target)
        is_aimed_alike = not (deed.target and target) or deed.target == target
        return likeness(one, deed.words) + (rolled in ("", deed.rolled) and is_aimed_alike)

    fitting = (one for one in approaches if one.is_rolled and fit(one))
    return sorted(fitting, key=fit, reverse=True)[:RESULTS_SHOWN]


def _approaches(staged: Staged, scene: Scene) -> Cues:
    """A result for each approach that the last roll fits, and then every approach with all of
    its results. No result can be told while dice are down that may still change."""
    deed, rolling = unanswered(staged), staged.is_rolling()
    approaches = open_approaches(staged, scene)
    for one in _fitting(staged, approaches, deed) if deed and not rolling else ():
        advice = _("If they were trying this: {what}", what=one.attempt)
        yield "result", _result(staged, one, deed.tier if deed else "", deed, advice)
    for one in approaches:
        what = str(one.attempt)
        if not one.is_rolled:
            yield "tries", _result(staged, one, "full", None, what)
            continue
        if terms := staged.rolled_for(one)[1]:
            what = _("{question} ({about})", question=what, about=terms)
        tiers = () if rolling else [tier for tier in TIERS if getattr(one, tier)]
        results = (_result(staged, one, tier, deed, "") for tier in tiers)
        yield "tries", Cue(one.id, what, choices=tuple(results))


def scene_cues(staged: Staged, occasion: str = "") -> Cues:
    """All that the adventure offers in the table's present scene, but for the ways on."""
    pressing = (cue_of(staged, [beat]) for beat in staged.pressing() if beat.read)
    yield from (("read", cue) for cue in pressing if cue)
    if scene := staged.scene:
        yield from page_cues(staged, scene, occasion)
        yield from (("read", cue) for cue in _findings(staged, scene) if cue)
        yield from _approaches(staged, scene)
    else:
        yield from page_cues(staged, staged.adventure.elsewhere)
    yield from page_cues(staged, staged.adventure.anywhere)


def _go(staged: Staged, where: Destination, turn: Turn, anyway: bool) -> Iterator[Event]:
    return staged.during(turn).go_to(turn, where, anyway)


def _ways(staged: Staged) -> Iterator[tuple[Staged, Destination]]:
    """The ways on in this adventure, and then the way into each other that has not been begun."""
    yield from ((staged, where) for where in staged.ways_on())
    for script in staged.state.all(Script):
        other, first = type(staged)(staged.state, script), script.adventure.scenes[:1]
        if script is not staged.script and first and not other.has_reached(first[0].id):
            yield from ((other, where) for where in other.ways_on())


def way_cues(playing: Staged, hurdle: Command | None = None) -> Cues:
    for staged, where in _ways(playing):
        ends = isinstance(where, Ending)
        name = _("Ending: {name}", name=where.name) if ends else str(where.name)
        id, follow = where.id if ends else f"to-{where.id}", partial(_go, staged, where)
        id = id if staged is playing else f"{staged.script.id} {id}"
        label = str(where.way_in) or name
        advice = str(where.advice) or shortened(words_of(staged, where.read[:1])) or name
        yield "onward", Cue(id, advice, follow=follow, button=label, hurdle=hurdle)


def secrets_here(staged: Staged | None, present: Iterable[NonPlayer]) -> tuple[str, ...]:
    """The scene's secret, and what the first few people in it want."""
    wanting = islice((one for one in present if one.wants), WANTS_SHOWN)
    wants = (_("{name} · Wants: {what}", name=one.name, what=one.wants) for one in wanting)
    secret = staged.scene.secret if staged and staged.scene else ""
    return (*([str(secret)] if secret else []), *wants)
