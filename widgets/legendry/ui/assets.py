"""The browser's code and styles, joined so that a widget can carry them with no build step."""

import re
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent
_IMPORT = re.compile(r'^import .* from "\./(.+)";\n', re.MULTILINE)


def _in_order(module: str, sources: dict[str, str]) -> dict[str, str]:
    if module not in sources:
        source = (HERE / "browser" / module).read_text("utf-8")
        for needed in _IMPORT.findall(source):
            _in_order(needed, sources)
        sources[module] = _IMPORT.sub("", source)
    return sources


@cache
def script(module: str, *, nested: bool = False) -> str:
    """A module after all that it imports. They share one scope, so top-level names must differ."""
    if nested and module == "component.js":
        module = "nested.js"
    return "\n".join(_in_order(module, {}).values())


@cache
def styles() -> str:
    sheets = [*sorted(HERE.glob("styles/*.css")), *sorted(HERE.glob("*/style.css"))]
    return "\n".join(sheet.read_text("utf-8") for sheet in sheets)
