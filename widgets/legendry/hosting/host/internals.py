"""Every use of what Jupyter and Voilà do not document. Read this when either is upgraded.

`pyproject.toml` bounds the versions that this relies on. Three files that are not Python rely on
them too: `chunks.txt` beside this one, and the page template's `index.html.j2` and `jupyter.js`.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Mapping
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import nbformat
from jinja2 import DictLoader, Environment, FileSystemLoader
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from nbformat import NotebookNode
from nbformat.v4 import new_notebook
from tornado.web import Finish, HTTPError
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler
from voila.utils import ENV_VARIABLE, get_page_config

MAIN_SCRIPT = "voila.js"
CHUNKS = Path(__file__).with_name("chunks.txt")


class VoilaInParts(Voila):  # type: ignore[misc]
    """Gives Voilà's settings and routes to our own server, in place of running Voilà's."""

    def set_up(self) -> dict[str, Any]:
        """Prepare Voilà, and return the Tornado settings that its handlers need."""
        self.log = logging.getLogger(__name__)
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()
        # Jupyter's own error pages need files that Voilà does not serve.
        errors = Environment(loader=DictLoader({"error.html": "{{ status_code }}"}))
        return {**self.init_settings(), "jinja2_env": errors}

    def kernel_routes(self) -> list[Any]:
        """The routes by which a page talks to its kernel and stops it, without the base URL."""
        routes = (
            (route.removeprefix(self.base_url), *rest) for route, *rest in self.init_handlers()
        )
        return [
            (route, Channel if route.endswith("/channels") else handler, *options)
            for route, handler, *options in routes
            if route.startswith(("api/kernels/", "voila/api/shutdown/"))
        ]


class CellRunner:
    """Runs code in a kernel that has been started already, as Voilà runs a notebook."""

    def __init__(self, kernel: KernelManager) -> None:
        self._executor = VoilaExecutor(new_notebook(), km=kernel, store_widget_state=False)

    async def connect(self) -> None:
        self._executor.kc = await self._executor.async_start_new_kernel_client()

    def run_silently(self, code: str) -> None:
        self._executor.kc.execute(code, silent=True)

    async def run(self, notebook: NotebookNode, index: int) -> NotebookNode:
        self._executor.nb, cell = notebook, notebook.cells[index]
        ran: NotebookNode = await self._executor.execute_cell(cell, None, index, False)
        return ran

    def disconnect(self) -> None:
        self._executor.kc.stop_channels()


class VoilaScripts:
    """Where Voilà's front end and its allowed extensions are, and what a page tells them."""

    def __init__(self, voila: VoilaInParts, settings: dict[str, Any]) -> None:
        self._config: dict[str, Any] = dict(
            get_page_config(voila.base_url, settings, voila.log, voila.voila_configuration)
        )
        self._extensions = self._config["federated_extensions"]
        self.version: str = self._config["appVersion"]
        folders = [("static", Path(folder)) for folder in voila.static_paths]
        folders += [
            (f"extensions/{extension['name']}/static", Path(folder, extension["name"], "static"))
            for folder in voila.labextensions_path
            for extension in self._extensions
        ]
        self.files = {
            f"{prefix}/{path.name}": path
            for prefix, folder in reversed(folders)
            for path in folder.glob("*.*")
        }
        """Each file, by its address below the root from which they are all served."""

    def common_chunks(self) -> list[Path]:
        """The webpack chunks that every page needs. One that is loaded ahead is not fetched."""
        wanted = {line for line in CHUNKS.read_text().splitlines() if not line.startswith("#")}
        return [
            path
            for name, path in sorted(self.files.items())
            if path.suffix == ".js"
            and f"{name.rpartition('/')[0]}/{path.name.split('.')[0]}" in wanted
        ]

    def entry_points(self, root: str) -> list[str]:
        """The addresses of the scripts that a page starts from, if `files` are under `root`."""
        extensions = (f"extensions/{one['name']}/{one['load']}" for one in self._extensions)
        return [f"{root}/{name}" for name in (f"static/{MAIN_SCRIPT}", *extensions)]

    def page_config(self, root: str, bundle: str) -> dict[str, Any]:
        """The front end's settings, given the addresses of `files` and of the common chunks."""
        return {
            **self._config,
            "fullStaticUrl": f"{root}/static",
            "fullLabextensionsUrl": f"{root}/extensions",
            "bundleUrl": bundle,
        }


class VoilaPage:
    """Renders the notebook as Voilà's handler does, but on a kernel that is already running.

    That handler reads the notebook and builds an exporter for each request. Its preheated kernels
    start on the cells before the visitor is known, and none of its hooks changes either. It still
    serves Binder, so the template is given the same variables here as it is there.
    """

    def __init__(self, voila: VoilaInParts, page_config: dict[str, Any]) -> None:
        self._templates = Environment(
            loader=FileSystemLoader(voila.template_paths), enable_async=True
        )
        self._notebook = nbformat.read(voila.notebook_path, 4)
        self._resources = {**voila.voila_configuration.resources, "base_url": voila.base_url}
        self._page_config = page_config

    def render(
        self, kernel_id: str, runner: Awaitable[CellRunner], environment: Mapping[str, str]
    ) -> AsyncIterator[str]:
        """The page's HTML, in pieces. `environment` is set in the kernel before any cell runs."""
        variables = {**environment, ENV_VARIABLE.VOILA_KERNEL_ID.value: kernel_id}

        async def cells() -> AsyncIterator[NotebookNode]:
            ready, notebook = await runner, deepcopy(self._notebook)
            ready.run_silently(f"import os; os.environ.update({variables!r})")
            try:
                for index in range(len(notebook.cells)):
                    yield await ready.run(notebook, index)
            finally:
                ready.disconnect()

        return self._templates.get_template("index.html.j2").generate_async(
            nb=self._notebook,
            resources=self._resources,
            page_config=self._page_config,
            main_js=MAIN_SCRIPT,
            kernel_start=lambda notebook: kernel_id,
            cell_generator=lambda notebook, kernel_id: cells(),
        )


class ThisPython(KernelSpecManager):
    """Kernels run in the Python that has Legendry, whatever else is installed as `python3`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(kernel_dirs=[], **options)


class Channel(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """A kernel's socket. It lets a page leave while connecting, which Jupyter logs as an error."""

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
        """Collect each write's result, or a write to a page that has left would be logged."""
        written: asyncio.Future[None] = super().write_message(message, binary)
        written.add_done_callback(lambda done: done.cancelled() or done.exception())
        return written

    def on_close(self) -> None:
        connection, self.connection = self.connection, None
        if connection is None:
            return
        if not self._opened:  # Jupyter is about to subtract a connection that it never added.
            self.kernel_manager.notify_connect(self.kernel_id)
        with suppress(KeyError):
            connection.disconnect()
