"""What Leyenda gives the screens."""

from collections.abc import Iterator

from legendry.rules.leyenda.book import RULES, choice
from legendry.rules.leyenda.chair.terms import chance_of, terms_of
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.legend.acts import left_out
from legendry.rules.leyenda.legend.legend import legend, phase_label
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.leyenda.legend.splitting import gathering, groups_elsewhere
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.scenario.scenarios import Principle
from legendry.rules.leyenda.tests.intents import class_name, intent_classes
from legendry.rules.state import View
from legendry.rules.table_settings import Story
from legendry.ui.leyenda import director_tools, pages, pieces
from legendry.ui.leyenda.between_scenes import BetweenScenes
from legendry.ui.leyenda.card_tools import card_tools
from legendry.ui.leyenda.chorus import ChorusLine
from legendry.ui.leyenda.dock import TestsDock
from legendry.ui.leyenda.results import about_a_test
from legendry.ui.leyenda.scenes import scene_controls
from legendry.ui.leyenda.sheet import LeyendaSheet
from legendry.ui.leyenda.starting import STARTING
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Para, group, label
from legendry.ui.shared.game_screens import ChairPieces, Screens, Setting
from legendry.words import _, shortened


def _setting(view: View) -> Setting:
    premise, story = str(legend(view).premise), view.one(Story)
    if not (scene := current_scene(view)):
        return Setting(
            story.id, shortened(str(story.title)), phase_label(view), premise=premise, changes=False
        )
    npcs = (view.find(Npc, id) for id in scene.cast)
    return Setting(
        scene.id,
        view.name(scene.id),
        _("Act {act}, Scene {scene}", act=scene.act, scene=scene.number),
        [npc for npc in npcs if npc and not npc.eliminated],
        [] if scene.time == "present" else [str(choice("other-times", scene.time))],
        premise,
        elsewhere=groups_elsewhere(view),
        gather=gathering(view),
    )


def _tracks(view: View, id: str) -> Iterator[Blocks]:
    if not (hero := view.find(Character, id)):
        return
    strikes = {
        _("{kind} Strikes", kind=RULES.name(id)): count
        for id, count in hero.strikes.items()
        if count
    }
    insights = {
        _("{kind} Insights", kind=class_name(view, id)): hero.insights[id]
        for id in intent_classes(view)
        if hero.insights.get(id)
    }
    unable, most = RULES.number("strikes", "unable"), RULES.number("insights", "most")
    yield group(
        "tracks close",
        (
            parts.track(name, parts.pips(name, count, unable, "bad"))
            for name, count in (strikes or {RULES.name("strikes"): 0}).items()
        ),
        (
            parts.track(name, parts.pips(name, count, most, "diamonds"))
            for name, count in (insights or {RULES.name("insights"): 0}).items()
        ),
    )
    if view.seat.sees_secrets and legend(view).phase == "act" and hero in left_out(view):
        yield Para(_("No Test or deed yet in this Act"), "status quiet", icon="quiet")


def _principles(view: View) -> Blocks:
    lines = [*pieces.principles(view)]
    return (label(_("Principles")), lines) if lines else None


def _named(lines: dict[str, object]) -> Blocks:
    return [Para(str(text), "typed", f"{name}:") for name, text in lines.items() if text]


def _about_a_hero(view: View, id: str) -> Blocks:
    hero = view.get(Character, id)
    return _named(
        {_("Origin"): hero.origin, _("Legendary Trait"): hero.trait, _("Drive"): hero.drive}
    )


def _at_stake(view: View) -> Blocks:
    principles = " · ".join(str(one.name) for one in view.all(Principle))
    return _named({_("Principles"): principles, _("Premise"): legend(view).premise})


PART = Screens(
    dock=TestsDock,
    sheet=LeyendaSheet,
    interval=BetweenScenes,
    starting=STARTING,
    setting=_setting,
    role=lambda view, id: view.name(view.get(Character, id).background),
    tracks=_tracks,
    card_tools=card_tools,
    scene_controls=scene_controls,
    behind_the_screen=director_tools.behind_the_screen,
    at_a_glance=director_tools.at_a_glance,
    settings=director_tools.settings,
    about_a_roll=about_a_test,
    shelves=pages.shelves,
    page=pages.page,
    adding=pages.adding,
    lore=pages.lore,
    promises=pages.promises,
    chair=ChairPieces(chance_of, terms_of, _principles, _about_a_hero, _at_stake),
    line=ChorusLine,
)
