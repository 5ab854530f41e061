"""The host's page: which requests are for it, the check of their key, and its headers."""

import os
from typing import Any
from urllib.parse import urlencode

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from markupsafe import Markup
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import HTTPError

from legendry.hosting.host.internals import VoilaPage
from legendry.hosting.host.kernels import Kernels
from legendry.hosting.host.lab import LAB_PATH
from legendry.hosting.plain_pages import language_of, plain_page, turned_away
from legendry.table.access.keys import HOSTS_ACCESS, Keyring
from legendry.ui.carriers.assets import script
from legendry.ui.carriers.kernel import LAB_VARIABLE
from legendry.ui.shared.visit import is_local

SIGN_IN_VARIABLE = "LEGENDRY_SIGN_IN"
"""Where a host with no key is sent to fetch it, such as a JupyterHub."""
HOSTS_PATH = "host"
"""Where the host's page stays once it is open, so that a reload is not taken for a guest's."""


class HostsAddress(Matcher):
    """Tells the host's link from a guest's, which has the same path but always names a table."""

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
    """Serves the dashboard, on a kernel of its own, to whoever posts the host's key."""

    def initialize(self, keyring: Keyring, page: VoilaPage, early_scripts: list[str]) -> None:
        self._keyring, self._page, self._early_scripts = keyring, page, early_scripts

    @property
    def has_the_key(self) -> bool:
        return self._keyring.access_of(self.get_body_argument("key", ""), None) == HOSTS_ACCESS

    def check_xsrf_cookie(self) -> None:
        """Skip the check: another site could not forge this request without the host's key."""

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")  # An older link's query holds its key.

    @property
    def content_security_policy(self) -> str:
        """Have the browser itself refuse any request to another host."""
        inline = "'unsafe-inline' 'unsafe-eval' blob: data:"
        return f"default-src 'self' {inline}; frame-ancestors 'self'"

    @allow_unauthenticated  # There is no login page to send anyone to.
    async def get(self) -> None:
        """The key is in the fragment, so this sends only the script that will post it."""
        entrance = plain_page(
            "entrance.html",
            language_of(self),
            hosts_path=self.base_url + HOSTS_PATH,
            sign_in=os.environ.get(SIGN_IN_VARIABLE, ""),
            early_scripts=self._early_scripts,
            script=Markup(script("entrance.js")),
        )
        self.finish(entrance)

    @allow_unauthenticated
    async def post(self) -> None:
        if not self.has_the_key:
            raise HTTPError(403)
        kernels: Kernels = self.settings["kernel_manager"]
        kernel = await kernels.take()

        # Nothing is flushed early: on a slow link, fetching the scripts would delay the preview.
        async for html in self._page.render(kernel.id, kernel.runner, self._environment()):
            self.write(html)
        kernels.refill()

    def _environment(self) -> dict[str, str]:
        """The variables that tell a kernel of its visitor. It never has a second one."""
        key = urlencode({"key": self.get_body_argument("key")})
        variables = {
            "QUERY_STRING": f"{self.request.query}&{key}",
            "HTTP_ACCEPT_LANGUAGE": language_of(self),
        }
        if is_local(self.request.full_url()) and SIGN_IN_VARIABLE not in os.environ:
            variables[LAB_VARIABLE] = self.base_url + LAB_PATH  # The lab listens only on loopback.
        return variables

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish(turned_away(status_code, self))
