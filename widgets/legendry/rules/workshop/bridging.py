"""Finds the holes in a draft's map, and the ways that would make it playable."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from legendry.rules.adventure.adventure import Adventure, Countdown
from legendry.rules.adventure.map import chained, exits, exits_from_anywhere, flaws, reached_from
from legendry.rules.adventure.scenes import Beat, Ending, Page, Scene, Way
from legendry.rules.model import Model
from legendry.rules.packs.story.making import KINDS


class Stop(NamedTuple):
    """A scene, a clock, a Plot or a page, as far as the map is concerned. Parts go by handle."""

    key: str
    """The adventure's key that it is under."""
    handle: str
    to: tuple[str, ...] = ()
    advances: tuple[str, ...] = ()
    ends_act: bool = False


class Bridging(NamedTuple):
    holes: tuple[tuple[str, str], ...]
    """The sort of each flaw in the map as it was written, and the handle of its part."""
    bridges: dict[str, list[str]]
    """The ways that must be added, by the scene that they start from."""
    in_order: dict[str, list[str]]
    """The ways that a table takes for granted, while no scene leads anywhere."""


@lru_cache(maxsize=1024)
def _part(stop: Stop) -> Model:
    id = stop.handle
    beats = (
        *(Beat(id="", to=to) for to in stop.to),
        *(Beat(id="", clock=one) for one in stop.advances),
    )
    if stop.key == "scenes":
        return Scene(id=id, name=id, read=beats, ends_act=stop.ends_act)
    if stop.key == "endings":
        return Ending(id=id, name=id, read=beats)
    if stop.key in KINDS:
        return Countdown(id=id, name=id, steps=1, when_full=beats)
    return Page(moments=beats)


def _skeleton(stops: tuple[Stop, ...]) -> Adventure:
    """An adventure with nothing but its map."""
    lists = defaultdict(list)
    for stop in stops:
        lists[stop.key].append(_part(stop))
    parts = {key: tuple(one) if key in KINDS else one[0] for key, one in lists.items()}
    return Adventure(id="map", name="map").but(**parts)


def _with(adventure: Adventure, bridges: dict[str, list[str]]) -> Adventure:
    scenes = (
        one.but(leads_to=tuple(Way(to=to) for to in bridges[one.id])) if one.id in bridges else one
        for one in adventure.scenes
    )
    return adventure.but(scenes=tuple(scenes))


def _holes(adventure: Adventure) -> list[tuple[str, str]]:
    return [(flaw.sort, dict(flaw.part)["id"]) for flaw in flaws(adventure)]


def _bridges(adventure: Adventure, holes: list[tuple[str, str]]) -> dict[str, list[str]]:
    """A scene that is stuck leads to the next, and what is unreached follows the one before it."""
    scenes, endings = [one.id for one in adventure.scenes], [one.id for one in adventure.endings]
    following = dict(zip(scenes, [*([one] for one in scenes[1:]), endings], strict=True))
    bridges = {id: [*following[id]] for sort, id in holes if sort == "dead end"}
    ways = {one.id: [*exits(one), *bridges.get(one.id, ())] for one in adventure.scenes}
    reached = reached_from([scenes[0], *exits_from_anywhere(adventure)], ways)
    for before, after in following.items():
        for id in after:
            if id not in reached:
                bridges.setdefault(before, []).append(id)
                reached |= reached_from([id], ways)
    while looped := {id for sort, id in _holes(_with(adventure, bridges)) if sort == "loop"}:
        for id in looped:
            if not looped.intersection(following[id]):
                bridges.setdefault(id, []).extend(following[id])
    return bridges


@lru_cache(maxsize=16)
def bridging(stops: tuple[Stop, ...]) -> Bridging:
    written = _skeleton(stops)
    adventure = chained(written)
    holes = _holes(adventure)
    if adventure is not written:
        return Bridging(tuple(holes), {}, {one.id: exits(one) for one in adventure.scenes})
    return Bridging(
        tuple(holes), _bridges(adventure, holes) if holes and adventure.scenes else {}, {}
    )
