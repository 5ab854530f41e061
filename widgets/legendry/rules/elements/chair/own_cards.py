"""What a result leaves for a player, made fit for a table with no MC to explain it."""

from collections.abc import Iterator

from legendry.rules.adventure.scenes import Beat
from legendry.rules.elements.moves.owed import Asked, Owed, Settled
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.world.tags import possible_bearers
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud
from legendry.rules.state import State
from legendry.words import Text, later, phrased

STILL_STANDING = later("{name} has taken a great deal, and is still standing.")


def _example(owed: Owed) -> Text:
    """An example that suits any scene, where the basic move's own suits only some."""
    match owed.rule, owed.effect.kind:
        case "observe-carefully", "tag":
            return later("Closely studied")
        case "move-with-intention", "tag" if owed.effect.place:
            return later("A clear way through")
        case "meditate", "detail":
            return later("There is still time to put this right.")
        case "speak-honorably", "promise":
            return later("When you need me, I will come.")
    return owed.effect.example


def _is_needless(state: State, owed: Owed, written: list[Beat] | None) -> bool:
    """Whether there is nobody to Tag or to promise, or the written result does it already."""
    effect = owed.effect
    if effect.kind == "tag" and effect.place == "here":
        return any(beat.place_tag for beat in written or ())
    if effect.kind == "tag":
        aimless = not (effect.place or state.has(owed.target))
        return not possible_bearers(state, owed) or (aimless and written is not None)
    if effect.kind == "promise" and written is not None:
        return not state.has(owed.target) or any(beat.oath for beat in written)
    return False


def fit_to_the_table(state: State, owed: Owed, written: list[Beat] | None) -> Iterator[Event]:
    """Close a player's card if it leaves them nothing to decide, or else give it a fitting example.

    `written` is the story's result for its roll, if there is one.
    """
    effect = owed.effect
    if owed.rule == "death":
        yield Settled(owed=owed.id)
        name = dict(state.thing(owed.roller))["name"]
        yield ReadAloud(text=phrased(STILL_STANDING, name=name))
    elif effect.kind == "note" and not effect.answers and not owed.question(state).endswith("?"):
        yield Settled(owed=owed.id)
        yield from [ReadAloud(text=owed.phrased(state))] if written is None else ()
    elif _is_needless(state, owed, written):
        yield Settled(owed=owed.id)
    else:
        can_wait = written is not None and effect.kind in ("detail", "note")
        fitted = effect.but(example=_example(owed), passing=effect.passing or can_wait)
        if fitted != effect:
            yield Settled(owed=owed.id)
            yield Asked(owed=owed.but(effect=fitted))


def holds_up(state: State, owed: Owed, roll: Roll) -> bool:
    """Whether a written result has to wait for this card: a promise, or a Tag to be named."""
    is_theirs = owed.entry == roll.entry and owed.asked(state) == roll.character
    return is_theirs and owed.effect.kind in ("promise", "tag") and not owed.effect.passing
