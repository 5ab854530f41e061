"""The screens of Leyenda."""

from legendry.rules import seats
from legendry.rules.leyenda import book, choosing, rolling
from legendry.rules.leyenda.heroes import characters, creation, insights, strikes
from legendry.rules.leyenda.legend import acts, scenes, waiting
from legendry.rules.leyenda.legend.legend import standing
from legendry.rules.leyenda.roles import chorus, prompts
from legendry.rules.leyenda.scenario import scenarios
from legendry.rules.leyenda.tests import (
    amending,
    closing,
    dice,
    intents,
    planning,
    retrying,
    wording,
)
from legendry.rules.leyenda.tests import test as tests
from legendry.rules.state import View
from legendry.ui.leyenda.panels import (
    ChorusAside,
    ChorusInPlay,
    ChorusPrompts,
    DirectorScreen,
    ShapeOfPlay,
    Stage,
)
from legendry.ui.leyenda.wizard import TestWizard
from legendry.ui.screens import Screens, names_in
from legendry.words import _

__all__ = ["ChorusPrompts", "DirectorScreen", "ShapeOfPlay", "Stage", "TestWizard"]


def act_and_scene(view: View) -> str:
    if scene := scenes.current_scene(view):
        return _("Act {act}, Scene {scene}", act=scene.act, scene=scene.number)
    return standing(view)


SCREENS = Screens(
    play=(Stage, ChorusInPlay, TestWizard),
    scene=(ShapeOfPlay, ChorusAside),
    gm=(DirectorScreen,),
    log_under_play=True,
    standing=act_and_scene,
    waiting_for=waiting.waiting_for,
    helpers={
        **names_in(acts, amending, book, characters, choosing, chorus, closing, creation),
        **names_in(insights, intents, planning, prompts, retrying, rolling, scenarios, scenes),
        **names_in(dice, seats, strikes, tests, waiting, wording),
    },
)
