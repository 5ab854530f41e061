"""Putting an adventure's places, people, Tags and Plots on a table."""

from collections.abc import Iterator, Mapping

from legendry.rules.adventure.adventure import Adventure, Member
from legendry.rules.adventure.laying import Laying
from legendry.rules.adventure.scenes import Scene
from legendry.rules.commands import Turn
from legendry.rules.elements.world.adventures import WorldLaid
from legendry.rules.elements.world.cast import Npc, Place
from legendry.rules.elements.world.plots import Plot
from legendry.rules.elements.world.tags import Tag
from legendry.rules.events import Event


def place_key(scene: Scene) -> str:
    """The key in a script's `things` of the place where a scene is set."""
    return f"place:{scene.place}" if scene.place else f"scene:{scene.id}"


def lay_adventure(
    turn: Turn, adventure: Adventure, ids: Mapping[str, str] | None = None, *, opens: bool = False
) -> Iterator[Event]:
    """Add all that the table lacks of an adventure, hidden.

    If it `opens` the table, the place and the people of its first scene are in plain sight.
    """
    laying = Laying(turn, adventure, ids)
    first = adventure.scenes[0] if opens else None
    places: list[Place] = []
    npcs: list[Npc] = []
    tags: list[Tag] = []
    plots: list[Plot] = []

    def tagged(new: list[Place] | list[Npc], part: Member) -> Iterator[Tag]:
        for tag in part.tags if new else ():
            yield Tag(id=laying.id_for("tag", tag.id), bearer=new[0].id, text=tag.text)

    for part in adventure.places:
        hidden = not (first and first.place == part.id)
        places += (place := [*laying.member("place", Place, part, hidden=hidden)])
        tags += tagged(place, part)
    for scene in adventure.scenes:
        if not scene.place:
            own = Member(id=scene.id, name=scene.name, about=scene.opening, art=scene.art)
            own = own.but(picture=scene.picture)
            places += laying.member("scene", Place, own, hidden=scene is not first)
            laying.pictured("scene", scene)
    for one in adventure.people:
        here = first and one.id in first.here
        where = place_key(first) if first and here else f"place:{one.place}"
        fields = {"pronouns": one.pronouns, "wants": one.wants, "place": laying.ids.get(where)}
        npcs += (npc := [*laying.member("person", Npc, one, hidden=not here, **fields)])
        tags += tagged(npc, one)
    for plot in adventure.plots:
        made = Plot(id=plot.id, name=plot.name, steps=plot.steps, notes=plot.notes)
        plots += laying.new("plot", made)
    yield WorldLaid(
        places=tuple(places),
        npcs=tuple(npcs),
        tags=tuple(tags),
        plots=tuple(plots),
        **laying.common_fields(),
    )
    yield from laying.script()
