"""An adventure's people, places, Tags and Plots, from a table to a pack."""

from collections import defaultdict

from legendry.rules.elements.campaign.opening import is_unnamed
from legendry.rules.elements.world.cast import Npc, Place
from legendry.rules.elements.world.plots import Plot
from legendry.rules.elements.world.tags import Tag
from legendry.rules.packs.adventure_transfer import (
    clocks_and_handouts,
    member_keys,
    named,
)
from legendry.rules.packs.formats import PackFields, PackLists, PartsOfPicture
from legendry.rules.state import State
from legendry.rules.world.cast import listed_of
from legendry.words import Text


def export_adventure(state: State, drawing: PartsOfPicture) -> PackLists:
    tags: dict[str, list[Text]] = defaultdict(list)
    for tag in state.all(Tag):
        tags[tag.bearer].append(tag.text)
    own = [one for one in listed_of(state, Place) if not is_unnamed(one)]
    places = named(own, lambda one: {**member_keys(one, drawing), "tags": tags[one.id]})

    def person(npc: Npc) -> PackFields:
        own = {"wants": npc.wants, "tags": tags[npc.id], "place": npc.place}
        return {**member_keys(npc, drawing), **own}

    return {
        "places": places,
        "people": named(listed_of(state, Npc), person),
        "plots": named(state.all(Plot), lambda plot: {"steps": plot.steps, "notes": plot.notes}),
        **clocks_and_handouts(state),
    }
