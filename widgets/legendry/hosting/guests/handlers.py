"""The guests' HTTP and WebSocket handlers. They check a seat's key, and trust no cookie."""

import asyncio
import gzip
import logging
import re
from contextlib import suppress
from functools import cache, lru_cache
from types import TracebackType
from typing import Any, TypeGuard
from zlib import crc32

from jupyter_server.auth.decorator import allow_unauthenticated
from pydantic import BaseModel, ValidationError
from tornado.web import HTTPError, RequestHandler, addslash
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from legendry.hosting.guests.guest import Guest
from legendry.hosting.guests.house import House
from legendry.hosting.plain_pages import language_of, plain_page, turned_away
from legendry.look.pictures import SVG, drawing, file_of
from legendry.rules.refusal import Refusal
from legendry.rules.state import DISPLAY
from legendry.table.access.keys import BACKUP_READER, DOOR, EVERY_TABLE, HOSTS_ACCESS, Access
from legendry.ui.carriers.assets import script, styles
from legendry.ui.shared.transfers import PIECE
from legendry.ui.shared.visit import Visit

PING_SECONDS = 15
KEY_SECONDS = 20
"""How long a socket may stay open without sending its key."""
TRY_LATER, HOSTS_KEY, TURNED_AWAY = 1013, 4303, 4403
"""The codes for closing a socket: the server is full, the key is the host's, or it is wrong."""
CACHE_FOREVER = "max-age=31536000, immutable"
PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self';"
    " img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
FILE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox"

log = logging.getLogger(__name__)


@cache
def _assets() -> dict[str, tuple[str, bytes]]:
    """The guests' script and styles, each under a name that changes whenever the file does."""
    files = {"js": ("text/javascript", script("guest.js")), "css": ("text/css", styles())}
    return {
        f"{crc32(text.encode()):x}.{kind}": (f"{type}; charset=utf-8", text.encode())
        for kind, (type, text) in files.items()
    }


_gzipped = lru_cache(maxsize=128)(gzip.compress)


def _is_guest(access: Access | None) -> TypeGuard[Access]:
    return access is not None and access != HOSTS_ACCESS and access.seat != BACKUP_READER


class GuestHandler(RequestHandler):
    def initialize(self, house: House) -> None:
        self.house = house

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", FILE_POLICY)
        self.set_header("Referrer-Policy", "no-referrer")  # An older link's query holds its key.
        self.set_header("X-Content-Type-Options", "nosniff")

    @property
    def table_id(self) -> str:
        return self.get_query_argument("table", "")

    async def access(self, key: str) -> Access | None:
        return await asyncio.to_thread(self.house.keyring.access_of, key, self.table_id)

    def send_public(self, type: str, data: bytes) -> None:
        self.set_header("Content-Type", type)
        self.set_header("Cache-Control", f"public, {CACHE_FOREVER}")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            data = _gzipped(data)
        self.finish(data)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.set_header("Content-Security-Policy", PAGE_POLICY)  # A sandbox would stop its retry.
        self.finish(turned_away(status_code, self))

    def log_exception(
        self, typ: type[BaseException] | None, value: BaseException | None, tb: TracebackType | None
    ) -> None:
        """Log an error without the address, which Tornado would quote and which may hold a key."""
        # A message that comes as the server stops is cancelled before it is read.
        if not isinstance(value, HTTPError | asyncio.CancelledError):
            log.error("%s failed", type(self).__name__, exc_info=value)


class GuestPage(GuestHandler):
    """A guest's empty page. Its addresses are relative, so a proxy may serve it under any path."""

    @allow_unauthenticated
    @addslash
    async def get(self) -> None:
        # Only an older link shows its key here. Any other is checked when its socket opens.
        key = self.get_query_argument("key", None)
        if not self.table_id or (key is not None and not _is_guest(await self.access(key))):
            raise HTTPError(403)
        self.set_header("Content-Security-Policy", PAGE_POLICY)
        script, sheet = (f"assets/{name}" for name in _assets())
        self.finish(plain_page("guest.html", language_of(self), script=script, sheet=sheet))


class NotFound(GuestHandler):
    def prepare(self) -> None:
        raise HTTPError(404)


class Asset(GuestHandler):
    @allow_unauthenticated
    def get(self, name: str) -> None:
        if name not in _assets():
            raise HTTPError(404)
        self.send_public(*_assets()[name])


class Drawing(GuestHandler):
    """Serves the art kit's drawings, with no key: they reveal nothing of any table."""

    @allow_unauthenticated
    async def get(self, name: str) -> None:
        try:
            self.send_public(SVG, await asyncio.to_thread(drawing, name))
        except KeyError:
            raise HTTPError(404) from None


class Picture(GuestHandler):
    """Serves a picture that was added to a table, to a seat that may see it."""

    @allow_unauthenticated
    async def get(self, name: str) -> None:
        def read(seat: str) -> tuple[str, bytes]:
            table = self.house.table(self.table_id)
            return file_of(name, table, table.view(DISPLAY.id if seat == DOOR else seat))

        key = self.request.headers.get("Authorization", "").removeprefix("Bearer ")
        access = await self.access(key)
        if access is None or access.seat == BACKUP_READER:
            raise HTTPError(403)
        try:
            type, data = await asyncio.to_thread(read, access.seat)
        except (KeyError, Refusal):
            raise HTTPError(404) from None
        self.set_header("Content-Type", type)
        self.set_header("Cache-Control", f"private, {CACHE_FOREVER}")
        self.set_header("Vary", "Authorization")
        self.finish(data)


class _FirstMessage(BaseModel):
    key: str


class KeyedSocket(GuestHandler, WebSocketHandler):
    """A socket that is sent nothing until it sends a key. In its address, a key could be logged."""

    _awaiting_key: asyncio.TimerHandle | None = None

    async def let_in(self, key: str, access: Access | None) -> None:
        raise NotImplementedError

    async def hear(self, message: str | bytes) -> None:
        raise NotImplementedError

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._awaiting_key = asyncio.get_running_loop().call_later(KEY_SECONDS, self.close)
        self.settings.get("open_sockets", set()).add(self)

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no more from this socket until this returns."""
        timer, self._awaiting_key = self._awaiting_key, None
        with suppress(asyncio.CancelledError):  # The server is stopping, which Tornado would log.
            if timer is None:
                await self.hear(message)
                return
            timer.cancel()
            try:
                key = _FirstMessage.model_validate_json(message).key
            except ValidationError:
                self.close(TURNED_AWAY)
            else:
                await self.let_in(key, await self.access(key))

    def on_close(self) -> None:
        self.settings.get("open_sockets", set()).discard(self)
        if self._awaiting_key:
            self._awaiting_key.cancel()

    @allow_unauthenticated
    async def get(self, *args: Any, **kwargs: Any) -> None:
        await super().get(*args, **kwargs)

    def check_origin(self, origin: str) -> bool:
        """Allow any origin: only the key lets anyone in, and a tunnel may change the host name."""
        return True

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 5}

    @property
    def max_message_size(self) -> int:
        return PIECE + 10_000

    @property
    def ping_interval(self) -> float:
        """Zero, for no pings, where the server is meant to be culled once play stops."""
        return PING_SECONDS if self.house.venue.rests_after is None else 0

    @property
    def ping_timeout(self) -> float:
        return self.ping_interval


class GuestSocket(KeyedSocket):
    guest: Guest | None = None

    async def _write(self, frame: str | bytes) -> None:
        with suppress(WebSocketClosedError):
            await self.write_message(frame, binary=isinstance(frame, bytes))

    async def let_in(self, key: str, access: Access | None) -> None:
        if not _is_guest(access):
            self.close(HOSTS_KEY if access == HOSTS_ACCESS else TURNED_AWAY)
        elif self.house.is_full():
            self.close(TRY_LATER)
        elif self.ws_connection:
            query = {"table": self.table_id, "key": key}
            visit = Visit(self.house.venue, query, language_of(self), whole_page=True)
            self.guest = Guest(access, visit, self._write, self.close)
            await self.house.admit(self.guest)

    async def hear(self, message: str | bytes) -> None:
        if self.guest:
            await self.house.hear(self.guest, message)

    def on_close(self) -> None:
        super().on_close()
        if self.guest:
            self.house.remove(self.guest)


class _ChangeCount(BaseModel):
    table: str
    changes: int


class BackupSocket(KeyedSocket):
    """Tells the host's page when a backup is due. It carries only tables' counts of changes."""

    def _tell(self, table: str, changes: int) -> None:
        count = _ChangeCount(table=table, changes=changes).model_dump_json()
        with suppress(WebSocketClosedError):
            self.write_message(count).add_done_callback(asyncio.Future.exception)

    async def let_in(self, key: str, access: Access | None) -> None:
        if access != Access(EVERY_TABLE, BACKUP_READER):
            self.close(TURNED_AWAY)
        elif self.ws_connection:
            self.house.backups.add(self._tell)

    async def hear(self, message: str | bytes) -> None:
        if self._tell in self.house.backups.listeners:
            with suppress(ValidationError):
                count = _ChangeCount.model_validate_json(message)
                self.house.backups.backed_up(count.table, count.changes)

    def on_close(self) -> None:
        super().on_close()
        with suppress(ValueError):  # It was never let in.
            self.house.backups.listeners.remove(self._tell)


def routes(house: House, path: str) -> list[Any]:
    """All that a guest can reach, under a path that ends in a slash."""
    addresses: dict[str, type[GuestHandler]] = {
        "?": GuestPage,
        "socket": GuestSocket,
        "keeper": BackupSocket,
        r"assets/([\w.]+)": Asset,
        r"art/\w+/([\w.-]{1,200})": Drawing,
        r"picture/([0-9a-f]{64})": Picture,
        ".*": NotFound,
    }
    return [
        (re.escape(path) + address, handler, {"house": house})
        for address, handler in addresses.items()
    ]
