"""The terms on which a hero would try an approach, and their chance on those terms."""

from fractions import Fraction

from legendry.rules.chair.chair import Offer
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.tests import planning
from legendry.rules.leyenda.tests.intents import INFLUENCE
from legendry.rules.leyenda.tests.test import Part, Plan, Side
from legendry.rules.state import State
from legendry.words import _


def plan_for(state: State, hero: str, offer: Offer) -> Plan | None:
    """The Test that an approach declares, or None if it needs none or the hero can make none.

    It uses the Ability that suits the approach. If that one could not succeed it uses Practice,
    which suits anything, or failing that the hero's best.
    """
    who = state.find(Character, hero)
    usable = planning.untried_abilities(who, {}) if who and offer.is_rolled else []
    if not (who and usable):
        return None
    difficulty = offer.difficulty or RULES.number("difficulty", "decent")
    fitting = (one for one in (offer.ability, "practice") if one in usable)
    ability = next((one for one in fitting if who.dice[one] >= difficulty), usable[0])
    part = Part(character=hero, ability=ability)
    side = Side(
        parts=(part,),
        intent=offer.attempt,
        intent_class=offer.rolled or INFLUENCE,
        target=offer.target,
    )
    return Plan(sides=(side,), difficulty=difficulty)


def chance_of(view: State, hero: str, offer: Offer) -> Fraction | None:
    plan = plan_for(view, hero, offer)
    return planning.chance_of(view, plan, hero) if plan else None


def terms_of(view: State, hero: str, offer: Offer) -> str:
    """The Ability, its die and the difficulty, or "" if nothing would be rolled."""
    if not (plan := plan_for(view, hero, offer)):
        return ""
    ability = plan.parts[0].ability
    return _(
        "{ability} d{sides}, needs {difficulty}",
        ability=RULES.name(ability),
        sides=view.get(Character, hero).dice[ability],
        difficulty=plan.difficulty,
    )
