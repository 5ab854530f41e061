"""How one page's kernel tells the others at its table to look now. A ring carries nothing."""

import asyncio
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

BELLS_VARIABLE = "LEGENDRY_BELLS"
"""A private folder with a short path, which `legendry play` gives where there are Unix sockets."""


class Bell:
    def __init__(self, folder: Path, table: str, heard: Callable[[], None]) -> None:
        self._pattern = f"{table}.*.bell"
        self._own = folder / self._pattern.replace("*", os.urandom(4).hex())
        self._heard = heard
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._socket.setblocking(False)
        self._socket.bind(os.fspath(self._own))
        asyncio.get_running_loop().add_reader(self._socket, self._listen)

    def _listen(self) -> None:
        with suppress(BlockingIOError):
            while True:
                self._socket.recv(1)
        self._heard()

    def ring(self) -> None:
        """A ring that is lost only leaves that page to its next look at the file."""
        with suppress(OSError):
            for other in set(self._own.parent.glob(self._pattern)) - {self._own}:
                try:
                    self._socket.sendto(b".", os.fspath(other))
                except ConnectionRefusedError:  # Its page has closed.
                    other.unlink(missing_ok=True)
                except OSError:
                    continue
