"""What Legendry notices in a command that leaves no Decision behind it."""

from collections.abc import Iterator, Sequence

from legendry.rules.chair.chair import LEGENDRY, ChairTaken, chair_of
from legendry.rules.commands import Turn
from legendry.rules.elements.campaign.staging import StagedHere
from legendry.rules.elements.chair.improvising import Question
from legendry.rules.elements.chair.running import RunningHere, refusal_of
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.using import MoveUsed
from legendry.rules.elements.moves.owed import SettledInTalk, owed_for
from legendry.rules.events import Event
from legendry.words import later, phrased


def _pass_over_old_rolls(running: RunningHere) -> Iterator[Event]:
    """Leave alone the rolls that a person has answered, so that no price is paid twice."""
    state = running.state
    for age, deed in enumerate([*running.staged.deeds()]):
        waits = any(owed.asked(state) is None for owed in owed_for(state, deed.entry))
        if not (waits or (age == 0 and deed.tier == "full")):
            yield from running.staged.mark(f"answered:{deed.id}")


def _answer_used_move(running: RunningHere, used: MoveUsed) -> Iterator[Event]:
    name = running.state.get(Character, used.character).name
    text = phrased(later("{name} uses {move}. What happens?"), name=name, move=used.name)
    question = Question(text, (later("It works just as I hoped."),))
    yield from running.pose(f"move-{running.turn.entry}", used.character, question)
    yield from running.has_acted(used.character)


def heard(turn: Turn, events: Sequence[Event]) -> Iterator[Event]:
    """Answer a move that is told aloud, and note a promise refused or the chair taken."""
    noticed = [one for one in events if isinstance(one, ChairTaken | MoveUsed | SettledInTalk)]
    if not (noticed and chair_of(turn.state) and StagedHere.at(turn.state)):
        return
    running = RunningHere.at(turn)
    with turn.as_seat(LEGENDRY):
        for event in noticed:
            if isinstance(event, ChairTaken):
                yield from _pass_over_old_rolls(running)
            elif isinstance(event, MoveUsed):
                yield from _answer_used_move(running, event)
            elif event.owed.effect.kind == "promise" and event.owed.rule == "speak-honorably":
                yield from running.staged.mark(refusal_of(event.owed.entry))
