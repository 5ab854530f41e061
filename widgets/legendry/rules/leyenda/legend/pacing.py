"""When an Act has run its course, for the Director's guide and for Legendry alike."""

from legendry.rules.leyenda.legend.scenes import current_scene, scenes_of_act
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.state import State

SCENES_IN_AN_ACT = 3
"""For a story that does not say where its Acts end."""


def has_written_acts(staged: StagedHere | None) -> bool:
    return staged is not None and any(one.ends_act for one in staged.adventure.scenes)


def act_is_full(state: State, staged: StagedHere | None) -> bool:
    """Between Scenes, a story with written Acts goes by the Scene that was opened last."""
    played = scenes_of_act(state)
    if not (staged and played and has_written_acts(staged)):
        return len(played) >= SCENES_IN_AN_ACT
    latest = current_scene(state) or played[-1]
    last_scenes = (one for one in staged.adventure.scenes if one.ends_act)
    return any(staged.id_of("scene", one.id) == latest.prompt for one in last_scenes)
