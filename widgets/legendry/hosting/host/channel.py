"""A page's connection to its kernel."""

from contextlib import suppress
from typing import Any

from tornado.web import Finish, HTTPError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler


class Channel(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """A page may leave while its kernel is being waited for, which Jupyter takes for a bug."""

    connection: Any = None
    _opened = False

    async def pre_get(self) -> None:
        try:
            await super().pre_get()
        except TimeoutError:  # The kernel died as the page was connecting.
            raise HTTPError(404) from None
        if self.connection is None:
            raise Finish

    async def open(self, kernel_id: str) -> None:
        self._opened = True
        await super().open(kernel_id)

    def on_close(self) -> None:
        connection, self.connection = self.connection, None
        if connection is None:
            return
        if not self._opened:  # Jupyter counts it out, though it never counted it in.
            self.kernel_manager.notify_connect(self.kernel_id)
        with suppress(KeyError):
            connection.disconnect()
