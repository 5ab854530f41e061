"""The one page that is served, and what is said in its place when it cannot be."""

import os
from collections.abc import AsyncIterator
from copy import deepcopy
from typing import Any

from jinja2 import Environment
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from nbformat import NotebookNode
from tornado.web import HTTPError

from legendry.hosting.kernels import Kernel, Kernels
from legendry.table.keys import Keyring, Place
from legendry.words import _, best_language, speaking

SIGN_IN_VARIABLE = "LEGENDRY_SIGN_IN"
"""Where a host with no key is sent to fetch it, such as a JupyterHub."""


class Page(JupyterHandler):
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
    def place(self) -> Place | None:
        key, table = (self.get_query_argument(name, "") for name in ("key", "table"))
        return self._keyring.place_of(key, table)

    @property
    def language(self) -> str:
        picked = self.get_cookie("legendry-language", "")
        return best_language(f"{picked},{self.request.headers.get('Accept-Language', '')}")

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
    async def get(self, path: str = "") -> None:
        if path:
            raise HTTPError(404)
        if not self.request.query and SIGN_IN_VARIABLE in os.environ:
            self.redirect(os.environ[SIGN_IN_VARIABLE])
            return
        if (place := self.place) is None:
            raise HTTPError(403)
        kernels: Kernels = self.settings["kernel_manager"]
        kernel = await kernels.take(place)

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

    async def _run(self, kernel: Kernel) -> AsyncIterator[NotebookNode]:
        """The kernel learns of its visitor only now, and never of another."""
        executor = await kernel.executor
        visit = {
            "QUERY_STRING": self.request.query,
            "HTTP_ACCEPT_LANGUAGE": self.language,
            "VOILA_KERNEL_ID": kernel.id,
        }
        executor.kc.execute(f"import os; os.environ.update({visit!r})", silent=True)
        executor.nb = deepcopy(self._notebook)
        try:
            for place, cell in enumerate(executor.nb.cells):
                yield await executor.execute_cell(cell, None, place, store_history=False)
        finally:
            executor.kc.stop_channels()

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        with speaking(self.language):
            reason = {
                403: _("This page needs the whole link, with its key. The host has it."),
                404: _("There is nothing at this address."),
                503: _("Too many pages are open. Close one, and try again in a minute."),
            }.get(status_code, _("Legendry could not open this page. Try reloading it."))
        template = self.settings["voila_jinja2_env"].get_template("turned-away.html")
        self.finish(template.render(reason=reason, language=self.language))
