"""The one page that is served, and what is said in its place when it cannot be."""

import os
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import HTTPError
from voila.tornado.handler import TornadoVoilaHandler

from legendry.words import _

SIGN_IN_VARIABLE = "LEGENDRY_SIGN_IN"
"""Where a host with no key is sent to fetch it, such as a JupyterHub."""


class Page(TornadoVoilaHandler):  # type: ignore[misc]
    def set_default_headers(self) -> None:
        super().set_default_headers()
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
        if not self.current_user:
            raise HTTPError(403)
        # Reading this sets the cookie without which a closing page cannot stop its kernel.
        self.xsrf_token  # noqa: B018
        await super().get()

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        reason = {
            403: _("This page needs the whole link, with its key. The host has it."),
            503: _("Too many pages are open. Close one, and try again in a minute."),
            404: _("There is nothing at this address."),
        }.get(status_code, _("Legendry could not open this page. Try reloading it."))
        self.finish(self.get_template("turned-away.html").render(reason=reason))
