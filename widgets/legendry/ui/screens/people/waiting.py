"""The tables at which someone waits for the host's answer, for the first screen."""

from contextlib import closing

from legendry.rules.refusal import Refusal
from legendry.table import Table
from legendry.table.access.character_requests import CharacterRequests
from legendry.table.access.door import Door
from legendry.table.store import Busy
from legendry.ui.shared.visit import Venue
from legendry.words import shortened


class WaitingTables:
    def __init__(self, venue: Venue) -> None:
        self._lobby, self._folder = venue.lobby, venue.folder
        self._read_at: object = None
        self.titles: dict[str, str] = {}
        """The title of each such table, by its id."""

    def refresh(self) -> None:
        """Read the tables that have requests, if the lobby has changed."""
        lobby = self._lobby
        if lobby is None or (version := lobby.version()) == self._read_at:
            return
        self._read_at, self.titles = version, {}
        for id in lobby.tables_with_requests():
            try:
                with closing(Table.read(id, data_dir=self._folder)) as table:
                    if Door(lobby, table).waiting() or CharacterRequests(lobby, table).waiting():
                        self.titles[id] = shortened(table.title)
            except Busy:
                self._read_at = None  # It is read again at the next check.
            except Refusal:
                continue  # It has been deleted or damaged, which the list of tables says.
