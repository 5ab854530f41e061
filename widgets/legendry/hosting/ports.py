"""Where the server listens, and the address by which phones can reach it."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import psutil
from tornado.netutil import bind_sockets

from legendry.serving import port_not_free

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
FIRST_PORT = 8866


def listen(folder: Path, port: int | None, interface: str) -> list[socket.socket]:
    """On the port asked for. Otherwise on the last one if it is free, so that links still work."""
    last = folder / "port"
    if port is not None:
        wanted = [port]
    else:
        remembered = last.read_text() if last.exists() else ""
        wanted = [int(remembered) if remembered.isdecimal() else FIRST_PORT, 0]
    for candidate in wanted:
        with suppress(OSError, OverflowError):
            sockets = bind_sockets(candidate, interface)
            last.write_text(str(sockets[0].getsockname()[1]))
            return sockets
    raise port_not_free(port)


def lan_addresses() -> list[str]:
    """This machine's, likeliest first: home routers hand out 192.168, and containers take 172."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        one.address
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in up and one.family == socket.AF_INET
    ]
    usable = [
        one for one in found if not (ip_address(one).is_loopback or ip_address(one).is_link_local)
    ]
    return sorted(usable, key=lambda one: (not one.startswith("192.168."), one.startswith("172.")))
