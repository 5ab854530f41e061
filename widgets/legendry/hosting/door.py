"""Who is let in. The key in the address opens the page; a cookie only admits its socket."""

from pathlib import Path
from typing import Any

from jupyter_server.auth import IdentityProvider, User
from tornado.web import RequestHandler
from voila.handler import VoilaHandler

from legendry.table.keys import is_host_key

VISITOR = User("visitor")


class Door(IdentityProvider):
    login_available = logout_available = False

    @property
    def folder(self) -> Path:
        folder: Path = self.parent.folder  # type: ignore[union-attr]
        return folder

    def _cookie(self, handler: RequestHandler) -> str:
        """Browsers share cookies between ports, so each server's has a name of its own."""
        return self.get_cookie_name(handler)

    def get_user(self, handler: RequestHandler) -> User | None:
        if not isinstance(handler, VoilaHandler):
            return VISITOR if handler.get_signed_cookie(self._cookie(handler)) else None
        if not is_host_key(self.folder, handler.get_query_argument("key", "")):
            return None
        handler.set_signed_cookie(
            self._cookie(handler), "admitted", httponly=True, samesite="Strict"
        )
        return VISITOR

    def is_token_authenticated(self, handler: RequestHandler) -> bool:
        return False

    def get_handlers(self) -> list[Any]:
        return []
