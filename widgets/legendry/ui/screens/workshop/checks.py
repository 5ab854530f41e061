"""The workshop's right column."""

from legendry.ui.shared.blocks import Blocks
from legendry.ui.shared.table_screen import TableTool


class ChecksColumn(TableTool):
    def blocks(self) -> Blocks:
        return None
