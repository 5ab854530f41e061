"""Where the server listens."""

import socket
from contextlib import suppress
from pathlib import Path

from tornado.netutil import bind_sockets

from legendry.serving import port_not_free

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
FIRST_PORT = 8866


def _bound(port: int, interface: str) -> list[socket.socket]:
    if interface != LOOPBACK and port:
        # macOS would bind every interface beside another program's loopback, and share its port.
        for probe in bind_sockets(port, LOOPBACK):
            probe.close()
    return bind_sockets(port, interface)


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
            sockets = _bound(candidate, interface)
            last.write_text(str(sockets[0].getsockname()[1]))
            return sockets
    raise port_not_free(port)


def allow_many_sockets() -> None:
    """macOS starts a program with room for only 256 open files. Windows has no such limit."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
