# The names that `__init__.py` imports on first use. A test keeps the two files in step.
from legendry.rules.refusal import Refusal
from legendry.table.table import Table
from legendry.ui.carriers.elements.part import Roller
from legendry.ui.carriers.leyenda.part import ChorusPrompts, TestWizard
from legendry.ui.carriers.widgets import Cast, Coach, Dashboard, Log, Notes, Sheet, Stage
from legendry.ui.carriers.workshop import Workshop

__all__ = [
    "Cast",
    "ChorusPrompts",
    "Coach",
    "Dashboard",
    "Log",
    "Notes",
    "Refusal",
    "Roller",
    "Sheet",
    "Stage",
    "Table",
    "TestWizard",
    "Workshop",
]
