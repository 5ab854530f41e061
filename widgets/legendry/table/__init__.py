"""A table: its seats, its log and its notes. Nothing at this level names a game."""

from legendry.table.folder import data_folder
from legendry.table.table import Table
from legendry.table.undo import Entangled, Undo

__all__ = ["Entangled", "Table", "Undo", "data_folder"]
