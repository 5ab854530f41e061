"""What the host's browser asks for, to copy any table off a server that may be thrown away."""

import json

from legendry.table import Table
from legendry.table.access.keys import EVERY_TABLE, KEEPER, Access, Keyring
from legendry.table.saves import ending_line, file_name, header_line, picture_line
from legendry.ui.shared.blocks import Blocks
from legendry.ui.shared.page import Message, Root
from legendry.ui.shared.screen import Context
from legendry.ui.shared.taps import Bytes, action
from legendry.ui.shared.transfers import PIECE

LINES_AT_ONCE = 400


class Copying(Root):
    """It shows nothing, and sits beside the host's page so that it answers on every screen."""

    name = "copying"

    def __init__(self, context: Context, beside: Root) -> None:
        super().__init__(context)
        self._beside = beside
        self._others: dict[str, Table] = {}

    def body(self) -> Blocks:
        return None

    def facts(self) -> Message:
        """The socket at which the browser hears that guests have played, and its key."""
        venue = self.context.visit.venue
        if not venue.lobby:
            return {}
        key = Keyring(venue.lobby).key(Access(EVERY_TABLE, KEEPER))
        return {"path": f"{venue.guest_path}keeper", "key": key}

    def _table(self, id: str) -> Table:
        shown: Table | None = getattr(self._beside, "table", None)
        if shown and shown.id == id:
            return shown
        # One that cannot be refreshed is let go, as it may be brought back under the same id.
        table = self._others.pop(id, None) or Table.read(
            id, data_dir=self.context.visit.venue.folder
        )
        table.refresh()
        self._others[id] = table
        return table

    @action
    def lines_from(self, table: str, first: int) -> Bytes:
        """Some entries from this number on, and all that goes around them in a save."""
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
