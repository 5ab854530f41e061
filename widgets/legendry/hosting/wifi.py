"""Letting phones on this network in: a second listener, with the guests' addresses alone."""

import asyncio
import socket
from contextlib import suppress
from ipaddress import ip_address

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from legendry.hosting.guests.handlers import KeyedSocket, routes
from legendry.hosting.guests.house import House
from legendry.hosting.ports import IDLE_SECONDS
from legendry.rules.refusal import Refusal
from legendry.table.access.lobby import WIFI_WANTED, ServerNews

CHECK_SECONDS = 0.1
OUTSIDE_ADDRESS = ("198.51.100.1", 9)
"""An address reserved for documentation. Asking the system for a route to it sends nothing."""


def _default_route() -> str:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(OUTSIDE_ADDRESS)
        return str(probe.getsockname()[0])
    return ""


def lan_addresses() -> list[str]:
    """This machine's addresses: the default route's first, then those that home routers give."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    every = (
        one for name, addresses in psutil.net_if_addrs().items() if name in up for one in addresses
    )
    found = [ip_address(one.address) for one in every if one.family == socket.AF_INET]
    usable, first = (
        [str(one) for one in found if not (one.is_loopback or one.is_link_local)],
        _default_route(),
    )
    return sorted(usable, key=lambda one: (one != first, not one.startswith("192.168.")))


def links_at(addresses: list[str], port: int, path: str) -> tuple[str, ...]:
    return tuple(f"http://{address}:{port}{path}" for address in addresses)


class Wifi:
    """The listener for phones. It starts closed, and opens only when the host asks."""

    def __init__(self, house: House, port: int, news: ServerNews) -> None:
        self._house, self._port, self._news = house, port, news
        self._server: HTTPServer | None = None
        self._sockets: set[KeyedSocket] = set()
        house.lobby.post(WIFI_WANTED, False)

    def _open(self) -> list[str]:
        application = Application(
            routes(self._house, self._house.venue.guest_path),
            log_function=lambda handler: None,
            open_sockets=self._sockets,
        )
        self._server, bound = (
            HTTPServer(application, max_body_size=1, idle_connection_timeout=IDLE_SECONDS),
            [],
        )
        for address in lan_addresses():
            with suppress(OSError):
                self._server.add_sockets(bind_sockets(self._port, address))
                bound.append(address)
        return bound

    async def close(self) -> None:
        server, self._server = self._server, None
        if server:
            server.stop()
            for one in [*self._sockets]:
                one.close()
            await server.close_all_connections()

    async def _open_or_close(self) -> None:
        lobby = self._house.lobby
        wanted = await asyncio.to_thread(lobby.notice, WIFI_WANTED)
        if wanted == bool(self._server):
            return
        addresses = self._open() if wanted else []
        if not addresses:
            await self.close()
            lobby.post(WIFI_WANTED, False)
        links = links_at(addresses, self._port, self._house.venue.guest_path)
        self._news.but(wifi=links, wifi_failed=wanted and not links).post_in(lobby)

    async def obey_the_host(self) -> None:
        """Open and close the listener as the host asks, through a notice in the lobby."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            with suppress(Refusal):
                await self._open_or_close()
