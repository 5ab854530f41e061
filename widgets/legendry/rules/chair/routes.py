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


def scenes_to_come(staged: Staged) -> int:
    """How many more scenes the shortest way to an ending has, whatever its conditions."""
    scenes = {one.id: one for one in staged.adventure.scenes}
    front, seen, count = [staged.scene] if staged.scene else [], set[str](), 0
    while front:
        leads = {way.to for one in front for way in one.leads_to} or {
            beat.to for one in front for beat in beats_in(one.approaches) if beat.to
        }
        if leads - scenes.keys():
            break
        front = [scenes[id] for id in leads - seen if not staged.was_told(f"scene:{id}")]
        seen, count = seen | leads, count + bool(front)
    return count
