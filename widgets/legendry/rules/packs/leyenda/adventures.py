"""An adventure's people, from a pack to a table and back. This game has no places or Plots."""

from collections.abc import Iterator

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.scenario.laying import lay_adventure
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.scenario.preparing import copy_adventure, copy_scenario
from legendry.rules.leyenda.scenario.scenarios import Scenario
from legendry.rules.packs.adventure_transfer import (
    clocks_and_handouts,
    member_keys,
    named,
)
from legendry.rules.packs.formats import PackFields, PackLists, PartsOfPicture
from legendry.rules.refusal import need
from legendry.rules.shelf import Item
from legendry.rules.state import State
from legendry.rules.world.cast import listed_of
from legendry.words import _


def pick_scenario(turn: Turn, items: tuple[Item, ...]) -> Iterator[Event]:
    """Pick the pack's Scenario if the table has none. It comes first, as it replaces the cast."""
    if items and not legend(turn.state).scenario:
        need(len(items) == 1, _("Pick a Scenario first."))
        assert isinstance(items[0], Scenario)
        yield from copy_scenario(turn, items[0])


def adventure_events(turn: Turn, adventure: Adventure) -> Iterator[Event]:
    """At a table that has no Scenario, an adventure with scenes or a Premise becomes it."""
    if legend(turn.state).scenario:
        yield from lay_adventure(turn, adventure)
    else:
        need(adventure.scenes or adventure.premise, _("Pick a Scenario first."))
        yield from copy_adventure(turn, adventure)


def export_adventure(state: State, drawing: PartsOfPicture) -> PackLists:
    def person(npc: Npc) -> PackFields:
        return {**member_keys(npc, drawing), "wants": npc.wants, "important": npc.important or None}

    return {"people": named(listed_of(state, Npc), person), **clocks_and_handouts(state)}
