"""The pages that are served before any screen: a guest's frame, and being turned away."""

from functools import cache
from pathlib import Path

from jinja2 import Environment
from tornado.web import RequestHandler

from legendry.look.rendering import environment
from legendry.table.access.keys import TurnedAway
from legendry.words import _, best_language, speaking

TEMPLATES = Path(__file__).parent / "share" / "voila" / "templates" / "legendry"


@cache
def _environment() -> Environment:
    return environment([TEMPLATES])


def language_of(handler: RequestHandler) -> str:
    picked = handler.get_query_argument("lang", ""), handler.get_cookie("legendry-language", "")
    return best_language(",".join([*picked, handler.request.headers.get("Accept-Language", "")]))


def _reasons() -> dict[str, str]:
    """Why a visitor may be left without a table, by the names that the browser's code knows."""
    return {
        "keyless": _("This page needs the whole link, with its key. The host has it."),
        "wrong-key": str(TurnedAway()),
        "nowhere": _("There is nothing at this address."),
        "full": _("Too many pages are open. This one will try again by itself."),
        "failed": _("Legendry could not open this page. It will try again by itself."),
    }


def plain_page(name: str, language: str, **context: object) -> str:
    with speaking(language):
        template = _environment().get_template(name)
        return template.render(language=language, reasons=_reasons(), **context)


def turned_away(status: int, handler: RequestHandler) -> str:
    """The error page for an HTTP status, in the visitor's language."""
    refused = "wrong-key" if handler.get_query_argument("key", "") else "keyless"
    reason = {403: refused, 404: "nowhere"}.get(status, "failed")
    return plain_page("turned-away.html", language_of(handler), reason=reason)
