"""Splitting the party between Scenes, and bringing it together again.

A group that is not being played waits in a Scene that is on a cliffhanger.
"""

from collections.abc import Iterator

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.heroes.characters import hero, party
from legendry.rules.leyenda.legend.scenes import (
    HeroesMoved,
    LeaveOnCliffhanger,
    OpenScene,
    ReturnToScene,
    current_scene,
    scene_of,
    scenes_of_act,
    the_scene,
)
from legendry.rules.model import Blankable
from legendry.rules.refusal import need
from legendry.rules.state import State
from legendry.rules.world.whereabouts import Elsewhere, heroes_elsewhere
from legendry.words import Words, _


def groups_elsewhere(state: State) -> list[Elsewhere]:
    """The heroes who are not in the open Scene, by the Scene that they wait in, if any.

    The Scenes after the open one come first, so that always taking the first visits them all.
    While the open Scene names no hero, those who wait nowhere else count as being in it.
    """
    if not (now := current_scene(state)):
        return []
    by_scene: dict[str | None, list[str]] = {}
    for pc in party(state):
        scene = scene_of(state, pc.id)
        by_scene.setdefault(scene.id if scene else None, []).append(pc.id)
    if not by_scene.pop(now.id, None):
        by_scene.pop(None, None)
    waiting = sorted(scenes_of_act(state, "cliffhanger"), key=lambda one: one.number < now.number)
    return [
        Elsewhere(id, tuple(by_scene[id]), ReturnToScene(scene=id) if id else None)
        for id in (*(scene.id for scene in waiting), None)
        if id in by_scene
    ]


def heroes_here(state: State) -> tuple[str, ...]:
    away = heroes_elsewhere(groups_elsewhere(state))
    return tuple(pc.id for pc in party(state) if pc.id not in away)


class SendHeroes(GmCommand):
    """Move some heroes into a Scene that is open or on a cliffhanger.

    With no `scene`, a new one opens for them, and the others wait on a cliffhanger.
    """

    characters: tuple[str, ...] = ()
    scene: Blankable[str] = None
    name: Words = ""
    """The new Scene's title."""
    leaving: Blankable[str] = None
    """The Scene that was open when this was asked for, so that a late tap opens no second one."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        state, now = turn.state, the_scene(turn.state, self.leaving)
        need(self.characters, _("Choose who goes."))
        going = tuple(hero(state, id).id for id in dict.fromkeys(self.characters))
        if self.scene:
            places = {id: scene_of(state, id) for id in going}
            going = tuple(id for id, at in places.items() if not at or at.id != self.scene)
            need(going, _("They are there already."))
        unlisted = tuple(id for id in heroes_here(state) if id not in (*going, *now.cast))
        if unlisted:
            yield HeroesMoved(characters=unlisted, scene=now.id)
        if not self.scene:
            yield from LeaveOnCliffhanger().decide(turn)
            yield from OpenScene(name=self.name).decide(turn)
        yield HeroesMoved(characters=going, scene=self.scene or the_scene(turn.state).id)


def gathering(state: State) -> SendHeroes:
    """The command that brings every hero into the open Scene."""
    return SendHeroes(characters=tuple(pc.id for pc in party(state)), scene=the_scene(state).id)
