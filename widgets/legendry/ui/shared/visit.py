"""Who is visiting, and what the place that runs their screens can do. A carrier hands this in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import tzinfo
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from legendry.table import Table
from legendry.table.access.keys import HOSTS_ACCESS, Access, Keyring
from legendry.table.access.lobby import WIFI_ADDRESS, Lobby, ServerNews
from legendry.words import SOURCE_LANGUAGE


@dataclass(frozen=True)
class Venue:
    """The place where a page runs: a notebook, a server or a browser, and what it offers."""

    folder: Path | None = None
    """The folder where tables are saved."""
    lobby: Lobby | None = None
    """The file shared with the server, if there is a server that can let guests in."""
    keyed: bool = False
    """Whether a visitor needs a key. If not, whoever started the page is its host."""
    guest_path: str = ""
    """The path on that server that a guest's link leads to. Art and pictures are served below."""
    files_path: str = ""
    """A shorter path by which this page can fetch art and pictures, if it has one."""
    rests_after: int | None = None
    """On a server that may be thrown away: the quiet seconds after which a page is stopped."""
    lab: str = ""
    """The address of the odds lab, where it opens on demand."""
    relaunch: str = ""
    """The address that starts another such server."""
    open_table: Callable[[str], Table] | None = None
    """Opens a table by its id, for a carrier whose pages share one `Table` between them."""
    in_the_browser: bool = False
    """Whether Python runs in the browser, with no server. `relaunch` then leads to Binder."""


@dataclass(frozen=True)
class Visit:
    """One visitor's page: its venue, the query in its address, and their language."""

    venue: Venue = field(default_factory=Venue)
    query: Mapping[str, str] = field(default_factory=dict)
    language: str = SOURCE_LANGUAGE
    zone: tzinfo | None = None
    origin: str = ""
    """The origin at which the browser reached this server. Behind a proxy, guests need it too."""
    whole_page: bool = False
    """Whether the page fills the browser's tab, unlike a widget in a notebook."""

    @property
    def access(self) -> Access | None:
        """What the visitor's key opens. It is looked up each time, so revoking works at once."""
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
    """Add a key as the fragment, which a browser sends to no proxy and no server."""
    return f"{address}#{urlencode({'key': key})}"


def is_local(address: str) -> bool:
    return urlsplit(address).hostname in (None, "127.0.0.1", "localhost", "::1")
