"""Who has opened this page, at which table, and on what kind of server."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl

from legendry.table import Table
from legendry.table.keys import HOSTS_PLACE, SERVED_VARIABLE, Keyring, Place

LAN_VARIABLE = "LEGENDRY_LAN_ADDRESS"
LAB_VARIABLE = "LEGENDRY_HAS_LAB"
REST_VARIABLE = "LEGENDRY_REST_SECONDS"
BINDER_CULLS_AFTER = 600


@dataclass(frozen=True)
class Visit:
    folder: Path
    query: dict[str, str]
    keyring: Keyring | None = None
    """Only under `legendry play`. Any other kernel belongs to whoever started it, as host."""
    rests_after: int | None = None
    """On somebody else's Voilà, such as Binder's: the quiet seconds after which it may cull us."""
    lan_address: str = ""

    @property
    def lab(self) -> str:
        """Where the lab opens on demand, on a server that has Binder's settings."""
        return (
            f"{os.environ.get('VOILA_BASE_URL', '/')}odds-lab/"
            if LAB_VARIABLE in os.environ
            else ""
        )

    @property
    def place(self) -> Place | None:
        """Looked up afresh each time, so that revoking a key takes effect at once."""
        if self.keyring is None:
            return HOSTS_PLACE
        return self.keyring.place_of(self.query.get("key", ""), self.query.get("table"))

    def open(self, table: str) -> Table:
        return self.guarded(Table.open(table, data_dir=self.folder))

    def guarded(self, table: Table) -> Table:
        if self.keyring:
            table.admitted = lambda: self.place is not None
        return table


def this_visit(folder: Path) -> Visit:
    query = dict(parse_qsl(os.environ.get("QUERY_STRING", "")))
    if SERVED_VARIABLE in os.environ:
        return Visit(folder, query, Keyring(folder), lan_address=os.environ.get(LAN_VARIABLE, ""))
    if "VOILA_KERNEL_ID" in os.environ:
        return Visit(
            folder, query, rests_after=int(os.environ.get(REST_VARIABLE, BINDER_CULLS_AFTER))
        )
    return Visit(folder, query)
