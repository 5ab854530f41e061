"""For the banner: how far the story has come, and how near its threat is."""

from legendry.rules.adventure.script import Finale
from legendry.rules.chair.chair import offers_of
from legendry.rules.state import View
from legendry.rules.world.clocks import Clock
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Group, Para, Pips, group
from legendry.words import _

MOST_CLOCKS = 3


def scene_count(view: View) -> str:
    """Such as “Scene 2 of 5”, or “Scene 2” while the total depends on the way taken.

    It is empty outside a scene, and if the story has only one.
    """
    offers = offers_of(view)
    if view.all(Finale) or not offers.scene or offers.expected == 1:
        return ""
    if not offers.expected:
        return _("Scene {number}", number=offers.reached)
    return _("Scene {number} of {count}", number=offers.reached, count=offers.expected)


def progress(view: View) -> Blocks:
    offers, words = offers_of(view), scene_count(view)
    marks = group("", Pips(words, offers.reached, offers.expected), data={"aria-hidden": "true"})
    return (
        group("how-far", Para(words, "label"), marks if offers.expected else None)
        if words
        else None
    )


def running_clocks(view: View) -> list[Group]:
    """The clocks in the order that they started. A full one shows only if no other is running."""
    clocks = view.all(Clock)
    running = [one for one in clocks if one.progress < one.steps]
    return [
        group(
            "looming",
            parts.clock(one.progress, one.steps),
            Para(view.name(one.id), "what"),
            Para(_("{filled} of {of}", filled=one.progress, of=one.steps), "done"),
        )
        for one in running[:MOST_CLOCKS] or clocks[:1]
    ]
