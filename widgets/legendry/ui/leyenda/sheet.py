"""A hero's sheet."""

from collections.abc import Iterator

from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import LINES, Character, party
from legendry.ui.leyenda import pieces, tracks
from legendry.ui.shared.blocks import Blocks, Para, group, label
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
        yield group(
            "card stack", tracks.abilities(self, hero), tracks.insights(self, hero), key="tracks"
        )
        yield group(
            "card stack", lines_of(self, hero), group("folds", self._folds(hero)), key="lines"
        )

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
