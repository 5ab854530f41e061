"""Whose turn it is to decide something."""

from collections.abc import Iterator

from legendry.rules.elements.heroes.chakras import Claim
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.outcomes import chooser_of
from legendry.rules.elements.rolls import Roll, pending_helps
from legendry.rules.elements.world.tags import Threat
from legendry.rules.state import GM, State


def waiting_for(state: State) -> Iterator[str]:
    """Characters, and the MC's role. A reminder that holds nobody up does not count."""
    for roll in state.all(Roll):
        if roll.phase == "locked":
            yield chooser_of(state, roll) or GM
        elif roll.under_way and not pending_helps(state, roll):
            yield roll.character
    for owed in state.all(Owed):
        reminder = owed.effect.passing or owed.effect.kind in ("note", "stand-fast", "trouble")
        if owed.effect.answers or not reminder:
            yield owed.asked(state) or GM
    yield from (threat.character for threat in state.all(Threat))
    if state.all(Claim):
        yield GM
