"""Who is visiting, and what the place that runs their screens can do. A carrier hands this in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import tzinfo
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from legendry.table import Table
from legendry.table.access.keys import HOSTS_ACCESS, Access, Keyring
from legendry.table.access.lobby import WIFI_ADDRESS, Lobby, ServerNews


@dataclass(frozen=True)
class Venue:
    folder: Path | None = None
    """Where tables are kept."""
    lobby: Lobby | None = None
    """Where there is a server that can let guests in."""
    keyed: bool = False
    """A visitor needs a key. Otherwise the page belongs to whoever started it, as host."""
    guest_path: str = ""
    """Where on that server a guest's link leads, and under which it serves art and pictures."""
    files_path: str = ""
    """Where a page asks for those, if it has a shorter way there."""
    rests_after: int | None = None
    """On a server that may be thrown away: the quiet seconds after which a page is stopped."""
    lab: str = ""
    """The address of the odds lab, where it opens on demand."""
    relaunch: str = ""
    """The address that starts another such server."""
    open_table: Callable[[str], Table] | None = None
    """For a carrier whose pages share their tables."""
    in_the_browser: bool = False
    """There is no server at all. `relaunch` is then the address of one, on Binder."""


@dataclass(frozen=True)
class Visit:
    venue: Venue = field(default_factory=Venue)
    query: Mapping[str, str] = field(default_factory=dict)
    language: str = "en"
    zone: tzinfo | None = None
    origin: str = ""
    """Where the browser found this server, which is where a proxy lets others find it."""
    whole_page: bool = False
    """It has the browser's tab to itself, as a widget in a notebook has not."""

    @property
    def access(self) -> Access | None:
        """Looked up afresh each time, so that revoking a key takes effect at once."""
        if not (self.venue.keyed and self.venue.lobby):
            return HOSTS_ACCESS
        key, table = self.query.get("key", ""), self.query.get("table")
        return Keyring(self.venue.lobby).access_of(key, table)

    def open(self, table: str) -> Table:
        opener = self.venue.open_table
        return opener(table) if opener else Table.open(table, data_dir=self.venue.folder)

    @property
    def guest_address(self) -> str:
        """Where a guest's link leads: the public address, the Wi-Fi's, or wherever the host is."""
        lobby = self.venue.lobby
        server = ServerNews.posted_in(lobby) if lobby else ServerNews()
        wished = lobby and lobby.notice(WIFI_ADDRESS)
        wifi = wished if wished in server.wifi else next(iter(server.wifi), "")
        here = f"{self.origin}{self.venue.guest_path}"
        return server.public_url or (wifi if wifi and is_local(here) else here)

    def link(self, table: str, key: str) -> str:
        return with_key(f"{self.guest_address}?{urlencode({'table': table})}", key)


def with_key(address: str, key: str) -> str:
    """The key goes in the fragment, which a browser sends to no proxy and no server."""
    return f"{address}#{urlencode({'key': key})}"


def is_local(address: str) -> bool:
    return urlsplit(address).hostname in (None, "127.0.0.1", "localhost", "::1")
