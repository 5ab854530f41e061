"""Who may reach a kernel. The host's key opens the page; a cookie then admits its socket."""

from typing import Any

from jupyter_server.auth import IdentityProvider, User
from tornado.web import RequestHandler

from legendry.hosting.host.page import HostsPage

VISITOR = User("visitor")


class Identity(IdentityProvider):
    login_available = logout_available = False

    def get_user(self, handler: RequestHandler) -> User | None:
        # Browsers share cookies between ports, so each server's has a name of its own.
        cookie = self.get_cookie_name(handler)
        if not isinstance(handler, HostsPage):
            return VISITOR if handler.get_signed_cookie(cookie) else None
        if not handler.has_the_key:
            return None
        handler.set_signed_cookie(
            cookie,
            "admitted",
            httponly=True,
            samesite="Lax",
            secure=handler.request.protocol == "https",
            path=handler.settings["base_url"],
        )
        return VISITOR

    def is_token_authenticated(self, handler: RequestHandler) -> bool:
        return False

    def get_handlers(self) -> list[Any]:
        return []
