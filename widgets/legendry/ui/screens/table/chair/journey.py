"""For the banner: how far the story has come, and how near its threat is."""

from legendry.rules.adventure.script import Finale
from legendry.rules.chair.chair import offers_of
from legendry.rules.state import View
from legendry.rules.world.clocks import Clock
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Para, Pips, group
from legendry.words import _


def scene_count(view: View) -> str:
    """Such as “Scene 2 of 5”. It is empty outside a scene, and if the story has only one."""
    offers = offers_of(view)
    if view.all(Finale) or not (offers.scene and offers.expected > 1):
        return ""
    return _("Scene {number} of {count}", number=offers.reached, count=offers.expected)


def progress(view: View) -> Blocks:
    offers, words = offers_of(view), scene_count(view)
    marks = group("", Pips(words, offers.reached, offers.expected), data={"aria-hidden": "true"})
    return group("how-far", Para(words, "label"), marks) if words else None


def nearest_clock(view: View) -> Blocks:
    """The clock that has the fewest steps to go. A full one shows only if no other is running."""
    clock = min(
        view.all(Clock),
        key=lambda one: (one.progress >= one.steps, one.steps - one.progress),
        default=None,
    )
    if clock is None:
        return None
    done = _("{filled} of {of}", filled=clock.progress, of=clock.steps)
    name = Para(view.name(clock.id), "what")
    return group("looming", parts.clock(clock.progress, clock.steps), name, Para(done, "done"))
