"""Every use of what Jupyter and Voilà do not document. Read this when either is upgraded.

`pyproject.toml` bounds the versions that it leans on. The same goes for its two companions that
are not Python: `chunks.txt` beside it, and the page template's `jupyter.js`.
"""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from jinja2 import DictLoader, Environment
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from nbformat import NotebookNode
from nbformat.v4 import new_notebook
from tornado.web import Finish, HTTPError
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import get_page_config


class VoilaInParts(Voila):  # type: ignore[misc]
    """Voilà would serve from an application of its own. This hands over its parts instead."""

    def set_up(self) -> dict[str, Any]:
        """Returns the settings that its handlers need."""
        self.log = logging.getLogger(__name__)
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()
        # Jupyter's own error pages need files that Voilà does not serve.
        errors = Environment(loader=DictLoader({"error.html": "{{ status_code }}"}))
        return {**self.init_settings(), "jinja2_env": errors}

    def page_config(self, settings: dict[str, Any]) -> dict[str, Any]:
        return dict(get_page_config(self.base_url, settings, self.log, self.voila_configuration))

    def kernel_routes(self) -> list[Any]:
        """Those by which a page talks to its kernel and stops it, with no base URL."""
        routes = (
            (route.removeprefix(self.base_url), *rest) for route, *rest in self.init_handlers()
        )
        return [
            (route, Channel if route.endswith("/channels") else handler, *options)
            for route, handler, *options in routes
            if route.startswith(("api/kernels/", "voila/api/shutdown/"))
        ]


class Cells:
    """Runs code in a kernel that has been started already, as Voilà runs a notebook."""

    def __init__(self, kernel: KernelManager) -> None:
        self._executor = VoilaExecutor(new_notebook(), km=kernel, store_widget_state=False)

    async def connect(self) -> None:
        self._executor.kc = await self._executor.async_start_new_kernel_client()

    def run_unseen(self, code: str) -> None:
        self._executor.kc.execute(code, silent=True)

    async def run(self, notebook: NotebookNode, place: int) -> NotebookNode:
        self._executor.nb, cell = notebook, notebook.cells[place]
        ran: NotebookNode = await self._executor.execute_cell(cell, None, place, False)
        return ran

    def disconnect(self) -> None:
        self._executor.kc.stop_channels()


class ThisPython(KernelSpecManager):
    """Kernels run in the Python that has Legendry, whatever else is installed as `python3`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(kernel_dirs=[], **options)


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

    def write_message(self, message: Any, binary: bool = False) -> "asyncio.Future[None]":
        """Jupyter never looks at how a write went, so one to a page that has left is logged."""
        written: asyncio.Future[None] = super().write_message(message, binary)
        written.add_done_callback(lambda done: done.cancelled() or done.exception())
        return written

    def on_close(self) -> None:
        connection, self.connection = self.connection, None
        if connection is None:
            return
        if not self._opened:  # Jupyter counts it out, though it never counted it in.
            self.kernel_manager.notify_connect(self.kernel_id)
        with suppress(KeyError):
            connection.disconnect()
