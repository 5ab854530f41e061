"""A roll that leaves nobody anything to decide is kept without a tap."""

from collections.abc import Sequence

from legendry.rules.elements.outcomes import Keep, chooser_of, has_choice
from legendry.rules.elements.rolls import Roll, pending_helps
from legendry.rules.elements.upgrades import can_upgrade
from legendry.rules.events import Event
from legendry.rules.state import State


def is_foregone(state: State, roll: Roll) -> bool:
    own_choice = has_choice(state, roll) and chooser_of(state, roll) == roll.character
    waits = own_choice or pending_helps(state, roll) or can_upgrade(state, roll)
    return roll.phase == "open" and not waits


def foregone(state: State, events: Sequence[Event]) -> Keep | None:
    """Among the rolls that these events touched, and those that they were Help for."""
    touched = [roll for event in events if (roll := state.find(Roll, event.roll_id))]
    helped = [other for roll in touched if (other := state.find(Roll, roll.plan.helps))]
    return next(
        (Keep(roll=roll.id) for roll in (*touched, *helped) if is_foregone(state, roll)), None
    )
