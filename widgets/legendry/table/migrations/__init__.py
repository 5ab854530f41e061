"""Everything that is known about earlier saved formats, and how to bring them up to today's.

`steps.py` changes the file, and `<game>/part.py` changes that game's events.
"""

from legendry.table.migrations.upgrading import upgrade

__all__ = ["upgrade"]
