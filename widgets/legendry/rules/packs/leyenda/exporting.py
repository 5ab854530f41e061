"""The Scenario that a table has loaded or typed in, gathered for saving as a pack."""

from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.scenario.scenarios import (
    Background,
    Principle,
    ScenePrompt,
)
from legendry.rules.packs.story.names import unique_names
from legendry.rules.state import State
from legendry.rules.table_settings import Story


def export_items(state: State) -> list[dict[str, object]]:
    """The table's Scenario as it now stands, with nothing of what has happened in it."""
    now = legend(state)
    if not now.scenario:
        return []
    names: dict[str, str] = {}
    for parts in (state.all(Background), state.all(ScenePrompt), state.all(Npc)):
        names.update(zip((p.id for p in parts), unique_names(p.name for p in parts), strict=True))
    scenario: dict[str, object] = {
        "name": state.one(Story).title,
        "introduction": now.introduction,
        "community": now.community,
        "principles": [principle.name for principle in state.all(Principle)],
        "premise": now.premise,
        "special_rules": now.special_rules,
        "secrets": now.secrets,
        "backgrounds": [one.but(name=names[one.id]) for one in state.all(Background)],
        "prompts": [
            one.but(name=names[one.id], npcs=[names[id] for id in one.npcs if id in names])
            for one in state.all(ScenePrompt)
        ],
        "npcs": [
            one.but(name=names[one.id], hidden=True, eliminated=False) for one in state.all(Npc)
        ],
    }
    return [scenario]
