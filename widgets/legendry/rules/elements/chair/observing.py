"""Legendry's answers to the questions that a move lets a player ask."""

from collections.abc import Iterator

from legendry.rules.adventure.scenes import Beat, Beats
from legendry.rules.adventure.staging import Deed, Staged
from legendry.rules.commands import Turn
from legendry.rules.elements.campaign.campaign import place_of
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.rolls import OBSERVE_CAREFULLY, Plan, move_of
from legendry.rules.elements.world.cast import npcs_here
from legendry.rules.elements.world.tags import tags_on
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud
from legendry.rules.state import DISPLAY
from legendry.rules.world.clocks import running_clocks
from legendry.words import Text, later, phrased


def untold(staged: Staged, beats: Beats) -> list[Beat]:
    """The passages that could be told now, and have not been."""
    ready = staged.applying(beats)
    return [one for one in ready if staged.is_possible(one) and not staged.was_told(one.id)]


def _hides_something(staged: Staged, hero: str) -> bool:
    people = npcs_here(staged.state, hero)
    return bool(staged.scene and staged.scene.secret) or any(one.notes for one in people)


def _in_plain_sight(staged: Staged, hero: str, question: str) -> Text:
    """A true answer that tells nothing but what the whole table can see, and whether there is
    more."""
    state = staged.state
    public = state.seen_by(DISPLAY)
    tags, clocks = tags_on(public, place_of(state, hero)), running_clocks(public)
    match question:
        case "advantage" if tags:
            return phrased(later("You could make use of this: “{it}”."), it=tags[-1].text)
        case "advantage":
            return later("Nothing here gives you an edge yet. You will have to make one.")
        case "appearance" if _hides_something(staged, hero):
            return later("Something here is being kept from you, but you cannot yet tell what.")
        case "appearance":
            return later("You look hard, and find no sign of a trick.")
        case "next" if clocks:
            return phrased(later("This is drawing nearer: “{it}”."), it=clocks[0].name)
        case "next":
            return later("For now, the next move is yours.")
        case "danger" if clocks:
            return later("Delay is the danger. Every mistake will cost you time.")
        case "danger":
            return later("You find no danger but what is in plain sight.")
        case _control if npcs_here(public, hero):
            return later("Nobody here shows it. Ask for something, and see who answers.")
    return later("Nobody is here to give orders.")


def answer_question(turn: Turn, staged: Staged, owed: Owed) -> Iterator[Event]:
    """Tell the scene's own answer, or else what a close look finds, or else what is in sight.

    Only Observe Carefully's questions are known in advance, so any other may go unanswered.
    """
    observing = move_of(turn.state, Plan(move=OBSERVE_CAREFULLY)).options
    question = next((one.id for one in observing if one.text == owed.effect.text), "")
    scene, deed = staged.scene, Deed(owed.id, owed.entry, owed.roller, "full", owed.rule)
    written = scene.observe.get(question, ()) if scene else ()
    known = [one.read for one in staged.applying(written) if one.read]
    if new := untold(staged, written):
        yield from staged.tell(turn, new, deed)
    elif known:
        yield from (ReadAloud(text=staged.worded(text, owed.roller)) for text in known)
    elif found := untold(staged, scene.close_look if scene else ()):
        yield from staged.tell(turn, found, deed)
    elif question:
        yield ReadAloud(text=_in_plain_sight(staged, owed.roller, question))
