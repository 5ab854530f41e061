"""A table: its seats, its log and its notes. Names no game."""

from legendry.table.folder import data_folder
from legendry.table.table import Table
from legendry.table.undo import Entangled, Undo

__all__ = ["Entangled", "Table", "Undo", "data_folder"]
