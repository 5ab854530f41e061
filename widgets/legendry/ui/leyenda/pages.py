"""This game's part of the campaign book."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.leyenda.book import RULES, choice
from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.heroes.creation import JOINING
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import (
    ReturnToScene,
    Scene,
    SetPresent,
    current_scene,
)
from legendry.rules.leyenda.scenario.npcs import Npc, SetNpcFate
from legendry.rules.leyenda.scenario.scenarios import Principle, ScenePrompt
from legendry.rules.state import View
from legendry.ui.leyenda import pieces
from legendry.ui.leyenda.scenario import new_npc
from legendry.ui.leyenda.sheet import lines_of
from legendry.ui.shared.blocks import Blocks, Heading, Para, group, row
from legendry.ui.shared.game_screens import Shelf
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


def shelves(view: View) -> Iterator[Shelf]:
    cast = scene.cast if (scene := current_scene(view)) else ()
    yield Shelf(_("People"), sorted(view.all(Npc), key=lambda npc: npc.id not in cast))
    yield Shelf(_("Scenes"), view.all(Scene)[::-1])
    yield Shelf(_("Heroes"), party(view))


def npc_controls(screen: TableScreen, npc: Npc) -> Blocks:
    scene, id = current_scene(screen.view), npc.id
    here = bool(scene and id in scene.cast)
    chips = (("important", _("important")), ("eliminated", _("out of the story")))
    present = screen.button(
        _("Leave the Scene") if here else _("Bring into the Scene"),
        SetPresent(someone=id, present=not here),
        "converge",
    )
    fate = screen.button(
        _("Bring back") if npc.eliminated else _("Take out of the story"),
        SetNpcFate(npc=id, eliminated=not npc.eliminated),
        "eliminate",
    )
    return row(Para(text, "chip") for field, text in chips if getattr(npc, field)), row(
        present, fate
    )


def _scene(screen: TableScreen, scene: Scene) -> Iterator[Blocks]:
    view = screen.view
    chips = [
        _("Act {number}", number=scene.act),
        *[str(choice("other-times", scene.time))] * (scene.time != "present"),
        *[_("cliffhanger")] * (scene.status == "cliffhanger"),
    ]
    yield row(Para(text, "chip") for text in chips)
    yield (
        Para(str(answer), "typed", str(choice("opening-a-scene", question)))
        for question, answer in scene.answers.items()
    )
    yield Para(view.names(filter(view.has, scene.cast)), label=_("In it:")) if scene.cast else None
    yield row(
        screen.leading_to_the_story(
            screen.button(_("Back to this Scene"), ReturnToScene(scene=scene.id), "cliffhanger")
        )
    )
    yield (
        screen.fold(_("Edit"), "edit", lambda: screen.editor(scene)) if screen.seat.is_gm else None
    )


def page(screen: TableScreen, id: str) -> Blocks:
    thing = screen.view.thing(id)
    if isinstance(thing, Npc):
        return npc_controls(screen, thing)
    if isinstance(thing, Scene):
        return _scene(screen, thing)
    return lines_of(screen, thing) if isinstance(thing, Character) else None


def adding(screen: TableScreen) -> Blocks:
    def backgrounds() -> Blocks:
        return screen.leading_to_the_story(pieces.background_buttons(screen))

    joins = screen.seat.is_gm and legend(screen.view).phase in JOINING
    return new_npc(screen) if screen.sitting.runs_the_game else None, screen.fold(
        _("Add a character"), "join", backgrounds, closes=True
    ) if joins else None


def lore(screen: TableScreen) -> Blocks:
    now = legend(screen.view)
    texts = (("introduction", now.introduction), ("special-rules", now.special_rules))
    folds = (
        screen.fold(RULES.name(id), id, partial(Para, str(text), "typed"))
        for id, text in texts
        if text
    )
    title = Heading(_("Principles of {community}", community=now.community), "label ruled")
    return (
        group(
            "stack",
            title,
            pieces.principles(screen.view),
            Para(str(now.premise), "quote typed"),
            group("folds", folds),
            key="lore",
        )
        if now.scenario
        else None
    )


def promises(view: View) -> Iterator[tuple[str, str]]:
    now = legend(view)
    for hero in party(view):
        yield from (
            (hero.id, _("{line}: {words}", line=hero.name, words=line))
            for line in (hero.origin, hero.trait, hero.drive)
        )
        yield from [(hero.id, pieces.bond_line(view, hero))] if hero.bond_with else []
    texts = (
        now.premise,
        now.introduction,
        now.special_rules,
        now.secrets,
        *(one.name for one in view.all(Principle)),
    )
    yield from (("", str(text)) for text in texts if text)
    yield from (
        ("", _("{line}: {words}", line=one.name, words=one.about)) for one in view.all(ScenePrompt)
    )
