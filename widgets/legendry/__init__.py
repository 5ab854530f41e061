"""A play companion for two tabletop story games.

Each public name is imported when it is first used, so that `import legendry` loads nothing heavy.
Editors and type checkers read the same names from `__init__.pyi`.
"""

from importlib import import_module

_MODULES = {
    "Refusal": "rules.refusal",
    "Table": "table",
    **dict.fromkeys(
        ("Cast", "Coach", "Dashboard", "Log", "Notes", "Sheet", "Stage"), "ui.carriers.widgets"
    ),
    "Workshop": "ui.carriers.workshop",
}


def _games_by_widget() -> dict[str, str]:
    """For each widget that belongs to one game, the id of that game."""
    registry = import_module("legendry.rules.registry")
    return {name: game for game in registry.GAMES for name in registry.cover_of(game).components}


def __getattr__(name: str) -> object:
    if name == "__all__":
        return __dir__()
    if name in _MODULES:
        return getattr(import_module(f"legendry.{_MODULES[name]}"), name)
    if name[:1].isupper() and (game := _games_by_widget().get(name)):
        return import_module("legendry.rules.registry").part_of(game, "ui.carriers", dict)[name]
    raise AttributeError(f"module 'legendry' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted([*_MODULES, *_games_by_widget()])
