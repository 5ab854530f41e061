"""How an adventure's scenes lead to one another, and where a story could get stuck.

Conditions are not followed: a way that only some tables find still counts as a way.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.scenes import Scene, Way, beats_in
from legendry.rules.model import Model
from legendry.words import _, listed, printable, shortened

Ways = Mapping[str, Iterable[str]]
_ANYWHERE = "::"
"""Stands on the map for what is offered in every scene."""


class Flaw(NamedTuple):
    """Something wrong with one field of a part of an adventure."""

    part: Model
    field: str
    reason: str
    sort: str = ""
    """What is wrong with a map: `unreached`, `dead end`, `loop` or `ring`."""


def _led_to_by(value: object) -> list[str]:
    return [beat.to for beat in beats_in(value) if beat.to]


def exits(scene: Scene) -> list[str]:
    """The ids of the scenes and endings that a scene leads to, by a way or by a passage."""
    return [*dict.fromkeys([*(way.to for way in scene.leads_to), *_led_to_by(scene)])]


def exits_from_anywhere(adventure: Adventure) -> list[str]:
    """Where the story can go from no scene in particular, as it does when a clock fills."""
    return [*dict.fromkeys(_led_to_by(adventure.but(scenes=(), endings=())))]


def chained(adventure: Adventure) -> Adventure:
    """If no scene leads anywhere, each is led to the next, and the last to every ending."""
    scenes = adventure.scenes
    if not scenes or any(map(exits, scenes)):
        return adventure
    following = [*((scene,) for scene in scenes[1:]), adventure.endings]
    return adventure.but(
        scenes=tuple(
            scene.but(leads_to=tuple(Way(to=one.id) for one in after))
            for scene, after in zip(scenes, following, strict=True)
        )
    )


def reached_from(starts: Iterable[str], ways: Ways) -> set[str]:
    reached = set(starts)
    waiting = list(reached)
    while waiting:
        new = set(ways.get(waiting.pop(), ())) - reached
        reached |= new
        waiting += new
    return reached


def _called(part: Model) -> str:
    return printable(shortened(str(dict(part)["name"])))


def _out_of_reach(adventure: Adventure, ways: Ways) -> Iterator[Flaw]:
    starts = [*(scene.id for scene in adventure.scenes[:1]), *exits_from_anywhere(adventure)]
    reached = reached_from(starts, ways)
    led_to = {to for id, tos in ways.items() for to in tos if to != id}
    for one in (*adventure.scenes, *adventure.endings):
        if one.id in reached:
            continue
        if one.id in led_to:
            reason = _("“{name}” cannot be reached from the first scene.", name=_called(one))
        else:
            reason = _(
                "Nothing leads to “{name}”. Name it under a scene's “leads_to”, or after a “to”.",
                name=_called(one),
            )
        yield Flaw(one, "name", reason, "unreached")


def _leading_to(adventure: Adventure) -> Ways:
    """What leads straight to each scene, ending, clock and Plot.

    A scene leads to a clock that it advances, and a clock to wherever it goes when it is full.
    """
    back = defaultdict(list)

    def lead_on(start: str, value: object) -> None:
        for beat in beats_in(value):
            for to in (beat.to, beat.clock and f":{beat.clock}", beat.plot and f":{beat.plot}"):
                back[to].append(start)

    for scene in adventure.scenes:
        lead_on(scene.id, scene)
        for to in (*(way.to for way in scene.leads_to), _ANYWHERE):
            back[to].append(scene.id)
    for one in (*adventure.clocks, *adventure.plots):
        lead_on(f":{one.id}", one)  # The colon tells it from a scene with the same id.
    lead_on(_ANYWHERE, adventure.anywhere)
    return back


def traps(adventure: Adventure, interludes: bool = True) -> Iterator[Flaw]:
    """The dead ends, and the loops that have no way out.

    In a game with `interludes`, the story can go anywhere after a scene that ends an Act.
    """
    scenes = adventure.scenes
    ways = {scene.id: exits(scene) for scene in scenes}
    ends = {one.id for one in adventure.endings or scenes[-1:]}
    ends |= {scene.id for scene in scenes if scene.ends_act and interludes}
    dead_ends = {scene.id for scene in scenes if not ways[scene.id]} - ends
    # A scene that leads to a dead end is not in a loop, and is mended when the dead end is.
    gets_out = reached_from(ends | dead_ends, _leading_to(adventure))
    for scene in scenes:
        if scene.id in dead_ends:
            reason = _(
                "“{name}” is a dead end. Give it a “leads_to”, with a scene or an ending.",
                name=_called(scene),
            )
            yield Flaw(scene, "name", reason, "dead end")
        elif scene.id not in gets_out:
            reason = _(
                "From “{name}” the story goes round in a loop, and can reach no ending.",
                name=_called(scene),
            )
            yield Flaw(scene, "name", reason, "loop")


def _rings(adventure: Adventure) -> Iterator[Flaw]:
    countdowns = {one.id: one for one in (*adventure.clocks, *adventure.plots)}
    ticks = {
        id: [other for beat in one.when_full for other in (beat.clock, beat.plot) if other]
        for id, one in countdowns.items()
    }
    try:
        TopologicalSorter(ticks).prepare()
    except CycleError as error:
        ring = [countdowns[id] for id in error.args[1][1:]]
        reason = _(
            "These advance each other in a ring when they are full: {names}.",
            names=listed(map(_called, ring)),
        )
        yield Flaw(ring[0], "when_full", reason, "ring")


def flaws(adventure: Adventure) -> Iterator[Flaw]:
    """Whatever in an adventure's map could never be played, or could never be left."""
    ways = {scene.id: exits(scene) for scene in adventure.scenes}
    yield from _out_of_reach(adventure, ways)
    yield from traps(adventure)
    yield from _rings(adventure)
