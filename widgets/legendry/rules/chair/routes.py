"""The ways on that Legendry offers. Whatever the adventure, they come to an end."""

from legendry.rules.adventure.scenes import Destination, Ending, Scene, beats_in
from legendry.rules.adventure.script import bookmark_of
from legendry.rules.adventure.staging import Staged
from legendry.words import later

LAST_WAY = Ending(id="legendry:the-end", name=later("The tale is told"))
"""The ending of an adventure that has none of its own to offer."""


def _is_open(staged: Staged, where: Destination) -> bool:
    if not isinstance(where, Scene):
        return True
    return not staged.was_told(f"scene:{where.id}") and staged.can_enter(where)


def is_midway(staged: Staged) -> bool:
    """Whether the scene has closed all of its ways on, so that an approach comes first.

    A roll of the players' own lets them leave even so.
    """
    scene = staged.scene
    if scene is None or staged.was_told(f"improvised:{scene.id}"):
        return False
    return bool(scene.leads_to) and not staged.applying(scene.leads_to)


def ways_open(staged: Staged) -> list[Destination]:
    """Where a result has led, or else the scene's own ways on. No scene is played twice.

    If none of those is open, the story goes to the next scene that is, and failing that it ends.
    """
    adventure, scene = staged.adventure, staged.scene
    onward = bookmark_of(staged.state, staged.script).onward
    if onward and _is_open(staged, led_to := adventure.destination(onward)):
        return [led_to]
    own = [adventure.destination(id) for id in (staged.ways_from(scene) if scene else ())]
    later_on = adventure.scenes[adventure.scenes.index(scene) :] if scene else adventure.scenes
    choices: tuple[tuple[list[Destination], int | None], ...] = (
        (own, None),
        (staged.ways_on(), None),
        ([*later_on], 1),
        ([*adventure.endings], 1),
    )
    for places, most in choices:
        if found := [one for one in staged.applying(places) if _is_open(staged, one)]:
            return found[:most]
    return [LAST_WAY]


def scenes_in_all(staged: Staged, reached: int) -> int:
    """How many scenes this run will have, or 0 while that depends on which way it goes."""
    scenes = {one.id: one for one in staged.adventure.scenes}
    told = {id for id in scenes if staged.was_told(f"scene:{id}")}
    front, ahead = [staged.scene] if staged.scene else [], scenes.keys() - told
    while front:
        each = [_leads_of(one) - told for one in front]
        leads = set[str]().union(*each)
        if ahead and not all(each):  # With no way of its own, it may go on to any scene left.
            return 0
        if not leads & scenes.keys():
            return reached
        if not leads <= ahead:  # One way is shorter than another.
            return 0
        front, ahead, reached = [scenes[id] for id in leads], ahead - leads, reached + 1
    return 0


def _leads_of(scene: Scene) -> set[str]:
    """The ids of the scenes and endings that a scene can lead to, whatever their conditions."""
    results = {beat.to for beat in beats_in(scene.approaches) if beat.to}
    return results | {way.to for way in scene.leads_to}
