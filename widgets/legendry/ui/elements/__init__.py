"""The screens of Legend of the Elements."""

from legendry.rules.elements import (
    backstory,
    book,
    chakras,
    characters,
    counters,
    declaring,
    helping,
    improvements,
    known_moves,
    oaths,
    odds,
    outcomes,
    owed,
    playbooks,
    plots,
    respect,
    rolls,
    tags,
    truths,
    upgrades,
    world,
)
from legendry.rules.elements.campaign import campaign
from legendry.rules.elements.waiting import waiting_for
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
