"""The browser's scripts and styles, as `npm run build` left them. Users need no Node."""

from functools import cache
from pathlib import Path

from legendry.look import rendering

BUILT = Path(__file__).parents[1] / "browser" / "built"


@cache
def script(name: str) -> str:
    """One of the bundles that `tools/build.js` lists, such as `guest.js`."""
    return (BUILT / name).read_text("utf-8")


def styles() -> str:
    """All the styles of the screens."""
    return rendering.styles(BUILT / "screens.css")
