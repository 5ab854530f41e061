"""Keeps a manuscript within what a pack may hold."""

from legendry.rules.packs.adventure import MOST_SCENES
from legendry.rules.packs.formats import ADVENTURES
from legendry.rules.refusal import need
from legendry.rules.workshop.manuscript import Record
from legendry.words import _


def need_within_limits(pack: Record) -> None:
    for adventure in pack.get(ADVENTURES, ()):
        need(
            len(adventure.get("scenes", ())) <= MOST_SCENES,
            _("An adventure stops at {most} scenes. Split it in two.", most=MOST_SCENES),
        )
