"""A hero's Strikes and Insights with their controls, for the sheet and for the running screen."""

from collections.abc import Iterator

from legendry.rules.commands import Command
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.insights import AdjustInsights, has_charm, insights_on
from legendry.rules.leyenda.heroes.strikes import (
    GiveStrike,
    HealStrike,
    Threat,
    strikes_left,
    threat_line,
)
from legendry.rules.leyenda.tests.intents import class_name, intent_classes
from legendry.rules.telling import ShownDie
from legendry.ui.leyenda import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Dice, Do, Para, group, label, small
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


def _step(screen: TableScreen, command: Command, rule: str) -> Do | None:
    return screen.sends(command, rule) if screen.accepts(command) else None


def abilities(screen: TableScreen, hero: Character) -> Iterator[Blocks]:
    yield label(_("Abilities and Strikes"))
    if screen.sitting.runs_the_game and any(hero.strikes.values()):
        yield small(_("Tap a filled circle to heal that Strike."))
    for ability, sides in hero.dice.items():
        name = RULES.name(ability)
        less, more = (
            _step(screen, kind(character=hero.id, ability=ability), "strikes")
            for kind in (HealStrike, GiveStrike)
        )
        strikes = parts.pips(
            _("Strikes on {ability}", ability=name),
            hero.strikes.get(ability, 0),
            RULES.number("strikes", "unable"),
            "bad",
            less,
            more,
        )
        unable = None if strikes_left(hero, ability) else Para(_("Unable"), "chip bad")
        die = Dice((ShownDie(0, sides),), _("d{sides}", sides=sides), "sized")
        yield group(
            "split large", group("row", die, Para("", label=name), unable), strikes, key=ability
        )
    yield (
        Para(f"{threat_line(screen.view, one)}.", "prompt")
        for one in screen.view.all(Threat)
        if one.character == hero.id
    )
    yield pieces.strike_form(screen, [hero])


def insights(screen: TableScreen, hero: Character) -> Iterator[Blocks]:
    yield label(RULES.name("insights"))
    for id in intent_classes(screen.view):
        name = class_name(screen.view, id)
        less, more = (
            _step(screen, AdjustInsights(character=hero.id, intent_class=id, change=by), "insights")
            for by in (-1, 1)
        )
        marks = parts.pips(
            _("Insights on {kind}", kind=name),
            insights_on(screen.view, hero.id, id),
            RULES.number("insights", "most"),
            "diamonds",
            less,
            more,
        )
        ready = (
            Para(_("+{bonus} to spend", bonus=RULES.number("charm", "bonus")), "chip good")
            if has_charm(screen.view, hero.id, id)
            else None
        )
        yield group("split large", group("row", Para(name), ready), marks, key=id)
