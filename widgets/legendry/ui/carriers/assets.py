"""The browser's code and styles, joined so that a carrier can send them with no build step."""

import posixpath
import re
from functools import cache
from pathlib import Path

from legendry.look import rendering

UI = Path(__file__).parents[1]
_IMPORT = re.compile(r'^import .* from "(\.\.?/.+)";\n', re.MULTILINE)
_REMARK = re.compile(r"^ *(?://.*|/\*(?s:.*?)\*/)\n|^ +", re.MULTILINE)


def _in_order(module: str, sources: dict[str, str]) -> dict[str, str]:
    if module not in sources:
        source = (UI / "browser" / module).read_text("utf-8")
        for needed in _IMPORT.findall(source):
            _in_order(posixpath.normpath(f"{module}/../{needed}"), sources)
        sources[module] = _IMPORT.sub("", source)
    return sources


@cache
def script(module: str) -> str:
    """A module after all that it imports. They share one scope, so top-level names must differ."""
    return _REMARK.sub("", "\n".join(_in_order(module, {}).values()))


@cache
def styles() -> str:
    return _REMARK.sub(
        "",
        rendering.styles(UI.parent / "chronicle" / "story.css", *sorted(UI.glob("styles/*.css"))),
    )
