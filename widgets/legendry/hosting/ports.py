"""Where the server listens."""

import socket
from contextlib import suppress
from pathlib import Path

from tornado.netutil import bind_sockets

from legendry.serving import port_not_free

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
FIRST_PORT = 8866
IDLE_SECONDS = 30
"""When to close an idle connection. A browser holds up to six, and the system limits them."""


def _bound(port: int, interface: str) -> list[socket.socket]:
    if interface != LOOPBACK and port:
        # macOS would bind every interface beside another program's loopback, and share its port.
        for probe in bind_sockets(port, LOOPBACK):
            probe.close()
    return bind_sockets(port, interface)


def listen(folder: Path, port: int | None, interface: str) -> list[socket.socket]:
    """Bind the port asked for, or else the last one if it is free, so that links still work."""
    last = folder / "port"
    if port is not None:
        wanted = [port]
    else:
        remembered = last.read_text() if last.exists() else ""
        wanted = [int(remembered) if remembered.isdecimal() else FIRST_PORT, 0]
    for candidate in wanted:
        with suppress(OSError, OverflowError):
            sockets = _bound(candidate, interface)
            last.write_text(str(sockets[0].getsockname()[1]))
            return sockets
    raise port_not_free(port)
