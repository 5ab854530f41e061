"""The host's page."""

import os
from collections.abc import AsyncIterator
from copy import deepcopy
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from markupsafe import Markup
from nbformat import NotebookNode
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import HTTPError

from legendry.hosting.host.kernels import Kernel, Kernels
from legendry.hosting.host.lab import LAB_PATH
from legendry.hosting.plain_pages import language_of, plain_page, turned_away
from legendry.table.access.keys import HOSTS_ACCESS, Keyring
from legendry.ui.carriers.assets import script
from legendry.ui.carriers.kernel import LAB_VARIABLE
from legendry.ui.shared.visit import is_local

SIGN_IN_VARIABLE = "LEGENDRY_SIGN_IN"
"""Where a host with no key is sent to fetch it, such as a JupyterHub."""
MAIN_SCRIPT = "voila.js"
HOSTS_PATH = "host"
"""Where the host's page stays once it is open, so that a reload is not taken for a guest's."""


class TheHostsAddress(Matcher):
    """A guest's link has the same path as the host's, and always names a table."""

    def __init__(self, base_url: str, keyring: Keyring) -> None:
        self._base_url, self._keyring = base_url, keyring

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        if request.path not in (self._base_url, self._base_url.rstrip("/")):
            ours = request.path == self._base_url + HOSTS_PATH
        elif older_keys := request.query_arguments.get("key"):
            key = older_keys[-1].decode(errors="replace")
            ours = self._keyring.access_of(key, None) == HOSTS_ACCESS
        else:
            ours = "table" not in request.query_arguments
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
        return self._keyring.access_of(self.get_body_argument("key", ""), None) == HOSTS_ACCESS

    def check_xsrf_cookie(self) -> None:
        """The key that is posted is proof enough."""

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")  # An older link's query holds its key.

    @property
    def content_security_policy(self) -> str:
        """The browser itself then refuses any request to another host."""
        inline = "'unsafe-inline' 'unsafe-eval' blob: data:"
        return f"default-src 'self' {inline}; frame-ancestors 'self'"

    @allow_unauthenticated  # There is no login page to send anyone to.
    async def get(self) -> None:
        """The key is in the fragment, so this sends only the script that will post it."""
        config = self._page_config
        extensions = (
            f"{config['fullLabextensionsUrl']}/{extension['name']}/{extension['load']}"
            for extension in config["federated_extensions"]
        )
        entrance = plain_page(
            "entrance.html",
            language_of(self),
            hosts_path=self.base_url + HOSTS_PATH,
            sign_in=os.environ.get(SIGN_IN_VARIABLE, ""),
            early_scripts=[f"{config['fullStaticUrl']}/{MAIN_SCRIPT}", *extensions],
            script=Markup(script("entrance.js")),
        )
        self.finish(entrance)

    @allow_unauthenticated
    async def post(self) -> None:
        if not self.has_the_key:
            raise HTTPError(403)
        kernels: Kernels = self.settings["kernel_manager"]
        kernel = await kernels.take()

        # Sent whole: on a slow link, scripts fetched early would hold up the preview.
        async for html in self._templates.get_template("index.html.j2").generate_async(
            nb=self._notebook,
            resources={"base_url": self.base_url},
            page_config=self._page_config,
            main_js=MAIN_SCRIPT,
            kernel_start=lambda notebook: kernel.id,
            cell_generator=lambda notebook, kernel_id: self._run(kernel),
        ):
            self.write(html)
        kernels.refill()

    async def _run(self, kernel: Kernel) -> AsyncIterator[NotebookNode]:
        """The kernel learns of its visitor only now, and never of another."""
        cells, notebook = await kernel.cells, deepcopy(self._notebook)
        key = urlencode({"key": self.get_body_argument("key")})
        visit = {
            "QUERY_STRING": f"{self.request.query}&{key}",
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
