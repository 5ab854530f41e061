"""What a game gives the dashboard."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from legendry.rules.state import View

if TYPE_CHECKING:
    from legendry.ui.panel import Panel


@dataclass(frozen=True)
class Screens:
    """`SCREENS` in `ui/<game>/__init__.py`. Its templates are in `templates/` beside that."""

    play: Sequence[type["Panel"]]
    scene: Sequence[type["Panel"]]
    gm: Sequence[type["Panel"]]
    standing: Callable[[View], str]
    """A few words for the header on where play has got to."""
    helpers: Mapping[str, object]
    """The names that the game's templates may use."""
    log_under_play: bool = False
    """For a game whose scene column is too long to leave the log in sight."""
    waiting_for: Callable[[View], Iterable[str]] = lambda view: ()
    """The characters and roles that have something to decide."""


def screens_of(game: str) -> Screens:
    screens: Screens = import_module(f"{__package__}.{game}").SCREENS
    return screens


def names_in(*modules: ModuleType) -> dict[str, object]:
    """The modules' public names, so that templates ask the rules rather than repeat them."""
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if not name.startswith("_")
    }
