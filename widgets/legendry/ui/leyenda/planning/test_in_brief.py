"""A Test as a phone first shows it: the Ability, the odds and the risk."""

from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.insights import failure_earns_insight
from legendry.rules.leyenda.tests.test import Side, Test
from legendry.rules.leyenda.tests.wording import plan_line
from legendry.rules.state import View
from legendry.rules.telling import ShownDie
from legendry.ui.leyenda.planning.terms import charm_note
from legendry.ui.shared.blocks import Dice, Group, Para, group, small
from legendry.words import _


def _risk(view: View, side: Side) -> str:
    if side.threat:
        return _("the Strike still lands.")
    if failure_earns_insight(view, side):
        return _("it goes wrong, but you earn an Insight for later.")
    return _("it goes wrong.")


def in_brief(view: View, test: Test, hero: Character, chance: str) -> Group:
    """`chance` is empty until the Director has set the difficulty."""
    plan = test.plan
    side, ability = plan.side_of(hero.id), plan.part_of(hero.id).ability
    dice = [ShownDie(0, hero.dice[ability])]
    about = RULES.say(RULES[ability].text)
    if side.lender == hero.id:
        dice.append(ShownDie(0, RULES.number("legendary-die", "sides"), True))
        about = _("With the Legendary Die")
    needs = _("to win") if plan.opposed else _("to roll {number} or more", number=plan.difficulty)
    using = group(
        "using",
        Dice((*dice,), ""),
        group("words", Para("", label=RULES.name(ability)), small(about)),
        group("chance", Para(chance, "figure"), small(needs)) if chance else None,
    )
    return group(
        "stack summary on-a-phone",
        using,
        Para(_risk(view, side), "stakes", _("If you fail,")),
        small(plan_line(view, plan)) if plan.parts[1:] else None,
        charm_note(view, plan) if chance else None,
    )
