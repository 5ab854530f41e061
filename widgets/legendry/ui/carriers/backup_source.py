"""What the host's browser asks for, to back up any table from a server that may be thrown away."""

import json

from legendry.table import Table
from legendry.table.access.keys import BACKUP_READER, EVERY_TABLE, Access, Keyring
from legendry.table.saves import ending_line, file_name, header_line, picture_line
from legendry.ui.shared.blocks import Blocks
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.page import Root
from legendry.ui.shared.screen import Context
from legendry.ui.shared.taps import Bytes, action
from legendry.ui.shared.transfers import PIECE

LINES_AT_ONCE = 400


class BackupSource(Root):
    """An invisible root beside the host's page, so that backups go on whatever that page shows."""

    name = "copying"

    def __init__(self, context: Context, beside: Root) -> None:
        super().__init__(context)
        self._beside = beside
        self._others: dict[str, Table] = {}

    def body(self) -> Blocks:
        return None

    def facts(self) -> Facts:
        """The socket at which the browser hears that guests have played, and its key."""
        venue = self.context.visit.venue
        if not venue.lobby:
            return {}
        key = Keyring(venue.lobby).key(Access(EVERY_TABLE, BACKUP_READER))
        return {"path": f"{venue.guest_path}keeper", "key": key}

    def _table(self, id: str) -> Table:
        shown = self._beside.table
        if shown and shown.id == id:
            return shown
        # A table that fails to refresh is forgotten, as it may be restored under the same id.
        table = self._others.pop(id, None) or Table.read(
            id, data_dir=self.context.visit.venue.folder
        )
        table.refresh()
        self._others[id] = table
        return table

    @action
    def lines_from(self, table: str, first: int) -> Bytes:
        """A batch of entries from number `first` on, with the rest of what a save file needs."""
        opened, lines, size = self._table(table), [], 0
        newest, pictures = opened.history.newest, opened.picture_names()
        for line in opened.stored(first - 1, min(first + LINES_AT_ONCE, newest)):
            lines.append(line)
            size += len(line)
            if size > PIECE and len(lines) > 1:
                break
        about = {
            "entries": newest,
            "pictures": pictures,
            "title": opened.title,
            "name": file_name(opened),
            "header": header_line(opened),
            "ending": ending_line(opened, newest, len(pictures)),
        }
        return Bytes(json.dumps({"lines": lines, **about}).encode())

    @action
    def line_of_picture(self, table: str, name: str) -> Bytes:
        return Bytes(picture_line(self._table(table).picture(name) or b"").encode())
