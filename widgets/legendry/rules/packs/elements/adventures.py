"""An adventure's people, places, Tags and Plots, from a pack to a table and back."""

from collections import defaultdict
from collections.abc import Iterator

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.commands import Turn
from legendry.rules.elements.campaign.opening import is_unnamed
from legendry.rules.elements.world.adventures import WorldLaid
from legendry.rules.elements.world.cast import Npc, Place
from legendry.rules.elements.world.plots import Plot
from legendry.rules.elements.world.tags import Tag
from legendry.rules.events import Event
from legendry.rules.packs.adventure_transfer import (
    AdventureLoader,
    clocks_and_handouts,
    member_keys,
    named,
)
from legendry.rules.packs.formats import PackFields, PartsOfPicture
from legendry.rules.state import State
from legendry.rules.world.cast import listed_of
from legendry.words import Text


def adventure_events(turn: Turn, adventure: Adventure) -> Iterator[Event]:
    state, loader = turn.state, AdventureLoader(turn, adventure)
    places = loader.cast(Place, adventure.places)
    ids = {one.id: place.id for one, place in zip(adventure.places, places, strict=True)}
    npcs = [
        npc.but(pronouns=one.pronouns, place=ids.get(one.place))
        for npc, one in zip(loader.cast(Npc, adventure.people), adventure.people, strict=True)
    ]
    tags = (
        Tag(id=turn.new_id("tag"), bearer=member.id, text=tag.text)
        for member, one in zip(
            (*places, *npcs), (*adventure.places, *adventure.people), strict=True
        )
        for tag in one.tags
        if not state.has(member.id)
    )
    plots = (
        Plot(id=turn.new_id("plot"), name=one.name, steps=one.steps, notes=one.notes)
        for one in adventure.plots
    )
    yield WorldLaid(
        places=tuple(place for place in places if not state.has(place.id)),
        npcs=tuple(npc for npc in npcs if not state.has(npc.id)),
        tags=tuple(tags),
        plots=loader.not_at_table(plots, Plot),
        **loader.common_fields(),
    )


def export_adventure(state: State, drawing: PartsOfPicture) -> PackFields:
    tags: dict[str, list[Text]] = defaultdict(list)
    for tag in state.all(Tag):
        tags[tag.bearer].append(tag.text)
    own = [one for one in listed_of(state, Place) if not is_unnamed(one)]
    places = named(own, lambda one: {**member_keys(one, drawing), "tags": tags[one.id]})
    names = {place.id: keys["name"] for place, keys in zip(own, places, strict=True)}

    def person(npc: Npc) -> PackFields:
        place = names.get(npc.place or "")
        return {**member_keys(npc, drawing), "tags": tags[npc.id], "place": place}

    return {
        "places": places,
        "people": named(listed_of(state, Npc), person),
        "plots": named(state.all(Plot), lambda plot: {"steps": plot.steps, "notes": plot.notes}),
        **clocks_and_handouts(state),
    }
