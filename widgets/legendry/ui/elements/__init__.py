"""The screens of Legend of the Elements."""

from legendry.rules.elements import book, odds, outcomes, rolls, upgrades
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes import (
    backstory,
    chakras,
    characters,
    counters,
    improvements,
    known_moves,
    playbooks,
)
from legendry.rules.elements.moves import declaring, helping, owed
from legendry.rules.elements.moves.waiting import waiting_for
from legendry.rules.elements.ties import oaths, respect
from legendry.rules.elements.world import cast as world
from legendry.rules.elements.world import plots, tags, truths
from legendry.rules.state import View
from legendry.ui.elements.panels import Gathering, McScreen, Scene
from legendry.ui.elements.roller import Roller
from legendry.ui.elements.web import Web
from legendry.ui.screens import Screens, names_in
from legendry.words import _

__all__ = ["Gathering", "McScreen", "Roller", "Scene", "Web"]


def standing(view: View) -> str:
    now = campaign(view)
    if now.in_session:
        return _("Session {number}", number=now.session)
    return _("Between sessions") if now.session else _("Setting up")


SCREENS = Screens(
    play=(Gathering, Roller),
    scene=(Scene, Web),
    gm=(McScreen,),
    standing=standing,
    waiting_for=waiting_for,
    helpers=names_in(
        *(backstory, book, chakras, characters, counters, declaring, improvements, known_moves),
        *(oaths, odds, outcomes, owed, playbooks, plots, respect, rolls, tags, truths),
        *(upgrades, world, helping),
    ),
)
