"""A play companion for Legend of the Elements and Leyenda. Names load on first use."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from legendry.rules.refusal import Refusal as Refusal
    from legendry.table import Table as Table
    from legendry.ui.coach import Coach as Coach
    from legendry.ui.dashboard import Dashboard as Dashboard
    from legendry.ui.elements import Roller as Roller
    from legendry.ui.leyenda import ChorusPrompts as ChorusPrompts
    from legendry.ui.leyenda import TestWizard as TestWizard
    from legendry.ui.log import Log as Log
    from legendry.ui.notes import Notes as Notes
    from legendry.ui.sheet import Sheet as Sheet

_HOMES = {
    "ChorusPrompts": "ui.leyenda",
    "Coach": "ui.coach",
    "Dashboard": "ui.dashboard",
    "Log": "ui.log",
    "Notes": "ui.notes",
    "Refusal": "rules.refusal",
    "Roller": "ui.elements",
    "Sheet": "ui.sheet",
    "Table": "table",
    "TestWizard": "ui.leyenda",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'legendry' has no attribute {name!r}")
    return getattr(import_module(f"legendry.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
