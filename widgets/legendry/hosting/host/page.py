"""The host's page."""

import os
from collections.abc import AsyncIterator
from copy import deepcopy
from typing import Any

from jinja2 import Environment
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from nbformat import NotebookNode
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher

from legendry.hosting.host.kernels import Kernel, Kernels
from legendry.hosting.host.lab import LAB_PATH
from legendry.hosting.plain_pages import language_of, turned_away
from legendry.table.keys import HOSTS_ACCESS, Keyring
from legendry.ui.carriers.kernel import LAB_VARIABLE
from legendry.ui.shared.visit import is_local

SIGN_IN_VARIABLE = "LEGENDRY_SIGN_IN"
"""Where a host with no key is sent to fetch it, such as a JupyterHub."""


class WithTheHostsKey(Matcher):
    """Guests have the same address, and are told apart by their keys."""

    def __init__(self, base_url: str, keyring: Keyring) -> None:
        self._paths, self._keyring = (base_url, base_url.rstrip("/")), keyring

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        key = request.query_arguments.get("key", [b""])[-1].decode(errors="replace")
        signs_in = not request.query and SIGN_IN_VARIABLE in os.environ
        ours = request.path in self._paths and (
            signs_in or self._keyring.access_of(key, None) == HOSTS_ACCESS
        )
        return {} if ours else None


class HostsPage(JupyterHandler):
    """Voilà's handler, but on a kernel that is ready, and with its set-up done once for all."""

    def initialize(
        self,
        keyring: Keyring,
        templates: Environment,
        notebook: NotebookNode,
        config: dict[str, Any],
    ) -> None:
        self._keyring, self._templates = keyring, templates
        self._notebook, self._page_config = notebook, config

    @property
    def has_the_key(self) -> bool:
        return self._keyring.access_of(self.get_query_argument("key", ""), None) == HOSTS_ACCESS

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")  # The address holds the key.

    @property
    def content_security_policy(self) -> str:
        """The browser itself then refuses any request to another host."""
        inline = "'unsafe-inline' 'unsafe-eval' blob: data:"
        return f"default-src 'self' {inline}; frame-ancestors 'self'"

    @allow_unauthenticated  # There is no login page to send anyone to.
    async def get(self) -> None:
        if not self.has_the_key:
            self.redirect(os.environ.get(SIGN_IN_VARIABLE, self.base_url))
            return
        kernels: Kernels = self.settings["kernel_manager"]
        kernel = await kernels.take()

        # Sent whole: on a slow link, scripts fetched early would hold up the preview.
        async for html in self._templates.get_template("index.html.j2").generate_async(
            nb=self._notebook,
            resources={"base_url": self.base_url},
            page_config=self._page_config,
            main_js="voila.js",
            kernel_start=lambda notebook: kernel.id,
            cell_generator=lambda notebook, kernel_id: self._run(kernel),
        ):
            self.write(html)
        kernels.refill()

    async def _run(self, kernel: Kernel) -> AsyncIterator[NotebookNode]:
        """The kernel learns of its visitor only now, and never of another."""
        cells, notebook = await kernel.cells, deepcopy(self._notebook)
        visit = {
            "QUERY_STRING": self.request.query,
            "HTTP_ACCEPT_LANGUAGE": language_of(self),
            "VOILA_KERNEL_ID": kernel.id,
        }
        if is_local(self.request.full_url()) and SIGN_IN_VARIABLE not in os.environ:
            visit[LAB_VARIABLE] = self.base_url + LAB_PATH  # The lab listens only on loopback.
        cells.run_unseen(f"import os; os.environ.update({visit!r})")
        try:
            for place in range(len(notebook.cells)):
                yield await cells.run(notebook, place)
        finally:
            cells.disconnect()

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish(turned_away(status_code, self))
