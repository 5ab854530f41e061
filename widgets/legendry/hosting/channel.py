"""A page's connection to its kernel."""

from tornado.web import Finish, HTTPError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler


class Socket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def pre_get(self) -> None:
        try:
            await super().pre_get()
        except TimeoutError:  # The kernel died as the page was connecting.
            raise HTTPError(404) from None
        if self.connection is None:  # The page left while we waited, which Jupyter takes for a bug.
            raise Finish
