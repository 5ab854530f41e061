"""A page's connection to its kernel."""

from tornado.web import Finish
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler


class Socket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def pre_get(self) -> None:
        await super().pre_get()
        if self.connection is None:  # The page left while we waited, which Jupyter takes for a bug.
            raise Finish
