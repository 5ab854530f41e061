"""Giving an old table its own copy of the story that it began.

Until format 3 a table held none, and its guide came from whichever Legendry opened it. Each game's
`editions/` folder has our stories as they stood then, and never changes.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.script import FIRST_SCRIPT, Script, ScriptLaid

Saved = dict[str, dict[str, Any]]
"""An entry's events as they were saved, by kind."""


@cache
def edition(file: Path) -> Adventure:
    return Adventure.model_validate_json(file.read_bytes())


def adding_script(
    beside: str, begun: Callable[[Saved], tuple[Adventure, dict[str, str]] | None]
) -> Callable[[str], str]:
    """A function that adds a script to the entry in which one of our stories was begun.

    That entry has an event of the kind `beside`. `begun` gives its story and that story's ids.
    """

    def rewrite(line: str) -> str:
        if f'"{beside}"' not in line:
            return line
        try:
            entry = from_json(line, allow_inf_nan=False)
            found = begun({event["is"]: event for event in entry["events"]})
        except (ValueError, KeyError, TypeError, AttributeError):
            return line  # The replay refuses it if it is damaged.
        if found is None:
            return line
        laid = ScriptLaid(script=Script(id=FIRST_SCRIPT, edition=found[0].edition, things=found[1]))
        entry["events"].append({"is": "ScriptLaid", **laid.model_dump(mode="json")})
        return to_json(entry).decode()

    return rewrite
