"""The terms of an offer, for a screen to show before it is tried."""

from fractions import Fraction

from legendry.rules.chair.chair import Offer
from legendry.rules.elements.heroes.known_moves import move_name, moves_to_roll
from legendry.rules.elements.odds import chances
from legendry.rules.elements.rolls import Plan, coming_modifiers
from legendry.rules.state import State


def move_for(state: State, hero: str, move: str) -> str | None:
    """The id by which a hero rolls a move, if they have it."""
    return next((id for id, one in moves_to_roll(state, hero).items() if one.id == move), None)


def plan_for(state: State, hero: str, offer: Offer) -> Plan | None:
    """What a hero would roll for an offer. None if it needs no roll, or they lack its move."""
    move = move_for(state, hero, offer.rolled) if offer.is_rolled else None
    target = offer.target if state.has(offer.target) else None
    return Plan(move=move, target=target) if move else None


def chance_of(view: State, hero: str, offer: Offer) -> Fraction | None:
    """The chance of any success, with the bonuses that wait for the hero's next roll."""
    plan = plan_for(view, hero, offer)
    if plan is None:
        return None
    return 1 - chances(sum(one.amount for one in coming_modifiers(view, hero, plan)))["miss"]


def terms_of(view: State, hero: str, offer: Offer) -> str:
    """The name of the move that a hero would roll, or "" if there is no roll."""
    plan = plan_for(view, hero, offer)
    return move_name(view, plan.move) if plan else ""
