"""The pages that are served before any screen: a guest's frame, and being turned away."""

from functools import cache
from pathlib import Path

from jinja2 import Environment
from tornado.web import RequestHandler

from legendry.look.rendering import environment
from legendry.table.keys import TurnedAway
from legendry.words import _, best_language, speaking

TEMPLATES = Path(__file__).parent / "share" / "voila" / "templates" / "legendry"


@cache
def _environment() -> Environment:
    return environment([TEMPLATES])


def language_of(handler: RequestHandler) -> str:
    picked = handler.get_query_argument("lang", ""), handler.get_cookie("legendry-language", "")
    return best_language(",".join([*picked, handler.request.headers.get("Accept-Language", "")]))


def plain_page(name: str, language: str, **context: object) -> str:
    with speaking(language):
        return _environment().get_template(name).render(language=language, **context)


def turned_away(status: int, handler: RequestHandler) -> str:
    with speaking(language := language_of(handler)):
        keyless = _("This page needs the whole link, with its key. The host has it.")
        reason = {
            403: str(TurnedAway()) if handler.get_query_argument("key", "") else keyless,
            404: _("There is nothing at this address."),
            503: _("Too many pages are open. This one will try again by itself."),
        }.get(status, _("Legendry could not open this page. It will try again by itself."))
    return plain_page("turned-away.html", language, reason=reason, retries=status >= 500)
