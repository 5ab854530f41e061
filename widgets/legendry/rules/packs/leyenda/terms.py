"""The keys of an adventure that belong to this game: what they may name, and their checks."""

from collections.abc import Iterator

from legendry.rules.adventure.adventure import Adventure, Hero, Upbringing
from legendry.rules.adventure.map import Flaw
from legendry.rules.leyenda.book import (
    ABILITIES,
    ABILITY_DICE,
    RULES,
    Ability,
    IntentClass,
    choices_of,
)
from legendry.rules.packs.story.names import Term
from legendry.rules.shelf import Item
from legendry.words import _


def class_terms(items: tuple[Item, ...]) -> Iterator[Term]:
    return ((one.id, [one.name]) for one in RULES.all(IntentClass))


def ability_terms(items: tuple[Item, ...]) -> Iterator[Term]:
    return ((one.id, [one.name]) for one in RULES.all(Ability))


def pattern_terms(items: tuple[Item, ...]) -> Iterator[Term]:
    return ((id, [name]) for id, name in choices_of("patterns").items())


TERMS = {"class": class_terms, "ability": ability_terms, "pattern": pattern_terms}


def _dice_flaws(part: Hero | Upbringing) -> Iterator[Flaw]:
    if part.dice and not (
        len(part.dice) == len(ABILITIES) and {*part.dice.values()} <= {*ABILITY_DICE}
    ):
        reason = _(
            "Give each Ability ({abilities}) one of these dice: {dice}.",
            abilities=", ".join(ABILITIES),
            dice=", ".join(f"d{sides}" for sides in sorted(ABILITY_DICE)),
        )
        yield Flaw(part, "dice", reason)


def _hero_flaws(hero: Hero, background: Upbringing) -> Iterator[Flaw]:
    lists = (background.origins, background.traits, background.drives, background.bonds)
    if any(0 < len(options) <= hero.option for options in lists):
        reason = _("The Background has no option number {number}.", number=hero.option + 1)
        yield Flaw(hero, "option", reason)


def adventure_flaws(adventure: Adventure, items: tuple[Item, ...]) -> Iterator[Flaw]:
    backgrounds = {one.id: one for one in adventure.backgrounds}
    for background in adventure.backgrounds:
        yield from _dice_flaws(background)
    for hero in adventure.heroes:
        yield from _dice_flaws(hero)
        if hero.background:
            yield from _hero_flaws(hero, backgrounds[hero.background])
        elif adventure.game == "leyenda":
            yield Flaw(hero, "name", _("This hero needs a “background”."))
