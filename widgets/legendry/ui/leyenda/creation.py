"""Making a hero, a step at a time."""

from collections.abc import Iterator

from legendry.rules.leyenda.book import ABILITY_DICE, RULES
from legendry.rules.leyenda.heroes.characters import LINES, STEPS, Character
from legendry.rules.leyenda.heroes.creation import (
    DiscardCharacter,
    ShapeCharacter,
    likely_option,
    one_of_each,
    options_for,
)
from legendry.rules.leyenda.scenario.scenarios import Background
from legendry.ui.leyenda import pieces
from legendry.ui.shared.blocks import Blocks, Button, Group, Para, Select, group, options, small
from legendry.ui.shared.portraits.pronouns import pronouns_field
from legendry.ui.shared.setup_steps import creation_card, name_field
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, listed


def _dice(screen: TableScreen, hero: Character) -> Iterator[Blocks]:
    yield Para(_("Give each Ability a die. Larger is better."))
    sizes = options((sides, _("d{sides}", sides=sides)) for sides in sorted(ABILITY_DICE))
    saves = screen.do(
        ShapeCharacter,
        "character-creation abilities",
        character=hero.id,
        step=hero.stage,
        stay=True,
    )
    for ability, sides in hero.dice.items():
        yield group(
            "beside-it",
            Select(RULES.name(ability), f"dice.{ability}", sizes, str(sides), saves),
            small(screen.say(RULES[ability].text)),
        )
    dice = listed(_("d{sides}", sides=sides) for sides in sorted(hero.dice.values()))
    odd = _(
        "That makes {dice}, which is not one of each. Change another die to swap them, or keep"
        " this if your group agrees.",
        dice=dice,
    )
    yield group(
        "",
        None if one_of_each(hero) else Para(odd, "prompt"),
        key="spread",
        data={"aria-live": "polite"},
    )
    yield small(screen.say(RULES["ability-dice"].text))


def creation(screen: TableScreen, hero: Character) -> Group:
    background, place = screen.view.get(Background, hero.background), STEPS.index(hero.stage)
    rule, fields = "abilities", [*_dice(screen, hero)] if hero.stage == "dice" else []
    for line in (line for line in LINES if line == hero.stage):
        rule = LINES[line]
        fields = [
            None if place else name_field(screen, hero.name),
            Para(screen.say(RULES[rule].text), "instruction"),
            pieces.line_options(
                RULES.name(rule),
                options_for(background, line),
                getattr(hero, line),
                likely_option(screen.view, hero, line),
            ),
            None if place else pronouns_field(hero),
        ]
    back = Button(
        _("Back"),
        screen.do(ShapeCharacter, character=hero.id, step=hero.stage, back=True),
        submits=True,
    )
    aside = Button(_("Another Background"), screen.do(DiscardCharacter, character=hero.id))
    do = screen.do(ShapeCharacter, f"character-creation {rule}", character=hero.id, step=hero.stage)
    form = screen.form(
        _("Finish") if hero.stage == "dice" else _("Next"),
        do,
        fields,
        beside=back if place else aside,
    )
    note = " · ".join(filter(None, map(str, (background.name, background.about))))
    return creation_card(
        screen, hero.id, note, [*map(RULES.name, LINES.values()), _("Dice")], place, form
    )
