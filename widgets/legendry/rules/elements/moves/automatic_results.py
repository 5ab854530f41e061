"""A roll that leaves nobody anything to decide is kept without a tap."""

from collections.abc import Sequence

from legendry.rules.elements.moves.helping import HelpGiven
from legendry.rules.elements.outcomes import Keep, chooser_of, has_choice
from legendry.rules.elements.rolls import Roll, pending_helps
from legendry.rules.elements.upgrades import upgrades_at_hand
from legendry.rules.events import Event
from legendry.rules.state import State


def is_foregone(state: State, roll: Roll) -> bool:
    """Whether an open roll leaves its player no choice, no upgrade and no Help to wait for."""
    own_choice = has_choice(state, roll) and chooser_of(state, roll) == roll.character
    waits = own_choice or pending_helps(state, roll) or upgrades_at_hand(state, roll)
    return roll.phase == "open" and not waits


def foregone(state: State, events: Sequence[Event]) -> Keep | None:
    """The command that keeps a roll which these events have left with nothing to decide.

    It is saved under the seat that acted, so a roll that was Helped is left for its own player.
    """
    steps = (event for event in events if not isinstance(event, HelpGiven))
    rolls = (roll for event in steps if (roll := state.find(Roll, event.roll_id)))
    return next((Keep(roll=roll.id) for roll in rolls if is_foregone(state, roll)), None)
