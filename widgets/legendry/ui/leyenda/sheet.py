"""A hero's sheet."""

from collections.abc import Iterator

from legendry.rules.commands import Command
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import LINES, Character, party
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
from legendry.ui.shared.blocks import Blocks, Dice, Do, Para, group, label
from legendry.ui.shared.sheet import SheetScreen
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


def lines_of(screen: TableScreen, hero: Character) -> Iterator[Blocks]:
    """The sentences on a sheet, with Bonds both ways."""
    for line, rule in LINES.items():
        yield label(RULES.name(rule)), Para(str(getattr(hero, line)), "quote typed")
    if bonded := [
        one for one in party(screen.view) if one.bond_with and hero.id in (one.id, one.bond_with)
    ]:
        yield (
            label(_("Bonds")),
            (Para(pieces.bond_line(screen.view, one), "typed") for one in bonded),
        )


class LeyendaSheet(SheetScreen):
    def subtitle(self, id: str) -> str:
        return self.view.name(self.view.get(Character, id).background)

    def cards(self, id: str) -> Iterator[Blocks]:
        hero = self.view.get(Character, id)
        yield group("card stack", self._abilities(hero), self._insights(hero), key="tracks")
        yield group(
            "card stack", lines_of(self, hero), group("folds", self._folds(hero)), key="lines"
        )

    def _step(self, command: Command, rule: str) -> Do | None:
        return self.sends(command, rule) if self.accepts(command) else None

    def _abilities(self, hero: Character) -> Iterator[Blocks]:
        yield label(_("Abilities and Strikes"))
        for ability, sides in hero.dice.items():
            name = RULES.name(ability)
            less, more = (
                self._step(kind(character=hero.id, ability=ability), "strikes")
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
            Para(f"{threat_line(self.view, one)}.", "prompt")
            for one in self.view.all(Threat)
            if one.character == hero.id
        )
        yield pieces.strike_form(self, [hero])

    def _insights(self, hero: Character) -> Iterator[Blocks]:
        yield label(RULES.name("insights"))
        for id in intent_classes(self.view):
            name = class_name(self.view, id)
            less, more = (
                self._step(
                    AdjustInsights(character=hero.id, intent_class=id, change=by), "insights"
                )
                for by in (-1, 1)
            )
            marks = parts.pips(
                _("Insights on {kind}", kind=name),
                insights_on(self.view, hero.id, id),
                RULES.number("insights", "most"),
                "diamonds",
                less,
                more,
            )
            ready = (
                Para(_("+{bonus} ready", bonus=RULES.number("charm", "bonus")), "chip good")
                if has_charm(self.view, hero.id, id)
                else None
            )
            yield group("split large", group("row", Para(name), ready), marks, key=id)

    def _folds(self, hero: Character) -> Iterator[Blocks]:
        own = self.seat.plays(hero.id)
        if own and len(party(self.view)) > 1 and (self.seat.is_gm or not hero.bond_with):
            title = _("Change the Bond") if hero.bond_with else _("Make a Bond")
            yield self.fold(title, "bond", lambda: pieces.bond_form(self, hero), closes=True)
        former = [
            Para(
                str(one.text),
                "typed",
                _(
                    "{line}, through Act {number}:",
                    line=RULES.name(LINES[one.line]),
                    number=one.act,
                ),
            )
            for one in hero.formerly[::-1]
        ]
        yield self.fold(_("Formerly"), "formerly", lambda: former) if former else None
        if own:
            yield (
                pieces.goals(self, "player", hero.id),
                self.fold(_("Edit"), "edit", lambda: self.editor(hero)),
            )
