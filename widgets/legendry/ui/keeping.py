"""`Download save`, and the copy that the browser keeps where the server may be thrown away."""

import json
from typing import Any

import traitlets

from legendry.rules.refusal import need
from legendry.table import Table
from legendry.table.saves import ending_line, export_lines, file_name, header_line
from legendry.ui.panel import Panel
from legendry.ui.taps import action
from legendry.ui.transfers import PIECE, Download
from legendry.words import _

LINES_AT_ONCE = 400


class DownloadSave(Panel):
    template = "download_save.html"

    @action
    def download_save(self) -> Download:
        return Download(file_name(self.table), export_lines(self.table, self.seat))


class BrowserCopy(Panel):
    """Says where the table is kept. Its browser module fetches each new line as `stamp` changes."""

    template = "browser_copy.html"
    module = "backup.js"

    stamp = traitlets.Dict().tag(sync=True)

    def __init__(self, table: Table, **traits: Any) -> None:
        super().__init__(table, **traits)
        need(self.view.seat.is_host, _("Only the host can download a save."))

    def refresh(self) -> None:
        notes = [self.table.note(self.seat, pad).revision for pad in ("table", "secret")]
        self.stamp = {"id": self.table.id, "entries": self.table.history.newest, "notes": notes}
        super().refresh()

    @action
    def lines_from(self, first: int) -> bytes:
        """Some entries from this number on, and all that goes around them in a save."""
        table, lines, size = self.table, [], 0
        for line in table.stored(first - 1, min(first + LINES_AT_ONCE, table.history.newest)):
            lines.append(line)
            size += len(line)
            if size > PIECE and len(lines) > 1:
                break
        return json.dumps(
            {
                "lines": lines,
                "entries": table.history.newest,
                "header": header_line(table),
                "ending": ending_line(table),
                "title": table.title,
                "name": file_name(table),
            }
        ).encode()
