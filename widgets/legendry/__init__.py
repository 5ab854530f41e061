"""A play companion for two tabletop story games. Names load on first use."""

from importlib import import_module

_HOMES = {
    "Refusal": "rules.refusal",
    "Table": "table",
    **dict.fromkeys(
        ("Cast", "Coach", "Dashboard", "Log", "Notes", "Sheet", "Stage"), "ui.carriers.widgets"
    ),
}


def _games_own() -> dict[str, str]:
    registry = import_module("legendry.rules.registry")
    return {name: game for game in registry.GAMES for name in registry.cover_of(game).components}


def __getattr__(name: str) -> object:
    if name == "__all__":
        return __dir__()
    if name in _HOMES:
        return getattr(import_module(f"legendry.{_HOMES[name]}"), name)
    if name[:1].isupper() and (game := _games_own().get(name)):
        return import_module("legendry.rules.registry").part_of(game, "ui.carriers", dict)[name]
    raise AttributeError(f"module 'legendry' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted([*_HOMES, *_games_own()])
