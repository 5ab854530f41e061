"""The scenes that were played at a table, as everyone heard them open."""

from dataclasses import dataclass, field

from legendry.rules.adventure.script import Finale
from legendry.rules.state import DISPLAY, Thing
from legendry.table.current_log import current_entries
from legendry.table.story.telling import tellings
from legendry.table.table import Table


@dataclass
class PlayedScene:
    thing: str
    """The id of its place or, in a game that has them, its Scene."""
    name: str
    opening: list[str] = field(default_factory=list)
    people: list[str] = field(default_factory=list)
    """The ids of those who spoke in it."""


def played_scenes(table: Table) -> list[PlayedScene]:
    """In order. A scene opens with all that was narrated before anybody spoke or rolled."""
    history = table.history
    view, scenes, is_opening = history.state.seen_by(DISPLAY), [PlayedScene("", "")], True
    for entry in current_entries(table, history, 0, history.newest):
        for _place, event, told in tellings(entry, view):
            thing = view.find(Thing, told.about)
            if told.form == "scene" and told.label and thing and not isinstance(thing, Finale):
                is_opening = thing.id != scenes[-1].thing or is_opening
                if thing.id != scenes[-1].thing:
                    scenes.append(
                        PlayedScene(thing.id, view.name(thing.id), [told.text] if told.text else [])
                    )
            elif told.form == "narration" and is_opening and not event.roll_id:
                scenes[-1].opening.append(told.text)
            elif told.form == "speech" or event.roll_id:
                is_opening = False
                scenes[-1].people += [told.about] if thing else []
    return [one for one in scenes if one.thing or one.opening]
