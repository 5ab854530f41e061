"""What a reader needs before the first evening."""

from collections.abc import Iterator

from legendry.chronicle.blocks import Block, sentence
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.state import View
from legendry.words import _, listed


def opening(view: View) -> Iterator[Block]:
    if cast := [character for character in view.all(Character) if character.made]:
        yield Block("chapter", _("The heroes"))
    for hero in cast:
        lines = [hero.playbook.name]
        if hero.look:
            lines.append(_("Look: {look}", look=", ".join(map(str, hero.look))))
        if hero.chakras:
            lines.append(_("Chakras: {chakras}", chakras=listed(hero.chakras)))
        text = " ".join(sentence(line) for line in lines if line)
        yield Block("item", text, view.name(hero.id), shows=hero.id)
