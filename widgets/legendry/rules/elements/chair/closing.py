"""Closing what is open when the story moves on, so that nobody's card holds it up."""

from collections.abc import Iterator

from legendry.rules.adventure.staging import Staged
from legendry.rules.commands import Turn
from legendry.rules.elements.moves.cancelling import RollCancelled
from legendry.rules.elements.moves.owed import Owed, Settled
from legendry.rules.elements.outcomes import RollFinished, lock
from legendry.rules.elements.rolls import Roll, pending_helps
from legendry.rules.events import Event


def _next_to_close(turn: Turn) -> Roll | None:
    unfinished = (one for one in turn.state.all(Roll) if one.phase != "finished")
    return next((one for one in unfinished if not pending_helps(turn.state, one)), None)


def close_rolls(turn: Turn, staged: Staged) -> Iterator[Event]:
    """Call off each roll that has no dice, keep the others as they fell, and drop what they ask.

    A miss still earns its Chi. A threatened Tag is left for its player to answer.
    """
    while roll := _next_to_close(turn):
        if roll.phase == "declared":
            yield RollCancelled(roll=roll.id, character=roll.character)
        else:
            yield from lock(turn, roll)
            yield RollFinished(roll=roll.id, chosen=roll.chosen)
    for deed in [*staged.deeds()]:
        yield from staged.mark(f"answered:{deed.id}")
    yield from (Settled(owed=owed.id) for owed in turn.state.all(Owed))
