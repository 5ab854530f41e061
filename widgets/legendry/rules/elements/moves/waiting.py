"""Whose turn it is to decide something."""

from collections.abc import Iterator

from legendry.rules.elements.heroes.chakras import Claim
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.outcomes import chooser_of
from legendry.rules.elements.rolls import Roll, pending_helps
from legendry.rules.elements.world.tags import Threat
from legendry.rules.state import GM, State


def is_reminder(state: State, owed: Owed) -> bool:
    """It holds nobody up."""
    passing = owed.effect.passing or owed.effect.kind in ("note", "stand-fast")
    return passing and not owed.effect.answers and owed.asked(state) is not None


def waiting_for(state: State) -> Iterator[str]:
    """Characters, and the MC's role."""
    for roll in state.all(Roll):
        if roll.phase == "locked":
            yield chooser_of(state, roll) or GM
        elif roll.under_way and not pending_helps(state, roll):
            yield roll.character
    for owed in state.all(Owed):
        if not is_reminder(state, owed):
            yield owed.asked(state) or GM
    yield from (threat.character for threat in state.all(Threat))
    if state.all(Claim):
        yield GM
