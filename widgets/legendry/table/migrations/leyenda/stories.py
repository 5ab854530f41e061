"""Which of our Scenarios a table of format 1 or 2 picked."""

from pathlib import Path

from legendry.rules.adventure.adventure import Adventure
from legendry.table.migrations.editions import Saved, adding_script, edition

EDITIONS = ("winter-guest", "goat-mayor")


def _begun(events: Saved) -> tuple[Adventure, dict[str, str]] | None:
    """Our names were saved as shipped wording, whose context begins with the id of their part."""
    picked, parts = events["ScenarioPicked"], events["PartsWritten"]
    id = picked["legend"]["scenario"]
    if id not in EDITIONS or isinstance(picked["title"], str):
        return None
    story = edition(Path(__file__).parent / "editions" / f"{id}.json")
    return story, {
        f"{kind}:{part['name']['context'].partition('.')[0]}": part["id"]
        for kind, key in (("person", "npcs"), ("scene", "prompts"))
        for part in parts[key]
    }


with_its_story = adding_script("ScenarioPicked", _begun)
