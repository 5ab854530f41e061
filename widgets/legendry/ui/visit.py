"""Who has opened this page, and at which table, as its address says."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl

from legendry.table.keys import SERVED_VARIABLE, is_host_key


@dataclass(frozen=True)
class Visit:
    admitted: bool
    table: str | None


def this_visit(folder: Path) -> Visit:
    """A kernel that `legendry play` did not start belongs to whoever did, who is the host."""
    query = dict(parse_qsl(os.environ.get("QUERY_STRING", "")))
    admitted = SERVED_VARIABLE not in os.environ or is_host_key(folder, query.get("key", ""))
    return Visit(admitted, query.get("table"))
