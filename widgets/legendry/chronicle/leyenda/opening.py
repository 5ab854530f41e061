"""What a reader needs before the first Act."""

from collections.abc import Iterator

from legendry.chronicle.blocks import Block, sentence
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import LINES, party
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.scenario.scenarios import Principle
from legendry.rules.state import View
from legendry.words import _


def opening(view: View) -> Iterator[Block]:
    told = legend(view)
    yield Block("voice", str(told.premise), RULES.name("premise"))
    yield Block("prose", str(told.introduction))
    principles = (sentence(principle.name) for principle in view.all(Principle))
    yield Block("item", " ".join(principles), RULES.name("principles"))
    if party(view):
        yield Block("chapter", _("The heroes"))
    for hero in party(view):
        # Heroes are shown as they began. A rewritten line is told in its Interlude.
        first = {former.line: former.text for former in reversed(hero.formerly)}
        lines = [view.name(hero.background), first.get("origin", hero.origin)]
        for line in ("trait", "drive"):
            if text := first.get(line, getattr(hero, line)):
                lines.append(_("{line}: {words}", line=RULES.name(LINES[line]), words=text))
        if hero.bond_with:
            other = view.name(hero.bond_with)
            lines.append(_("Bond with {other}: {bond}", other=other, bond=hero.bond))
        text = " ".join(sentence(line) for line in lines if line)
        yield Block("item", text, view.name(hero.id), shows=hero.id)
