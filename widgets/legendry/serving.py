"""What the dashboard's server, the lab's and the website's have in common."""

import webbrowser
from collections.abc import Callable
from contextlib import suppress

from legendry.rules.refusal import Refusal
from legendry.words import _


def port_not_free(port: int | None) -> Refusal:
    return Refusal(_("Port {port} is not free. Leave out --port to have one found.", port=port))


def until_stopped(serve: Callable[[], None], news: str, link: str, *, open_browser: bool) -> None:
    """Print `news`, which says where the server is, and serve until Ctrl+C ends it quietly."""
    with suppress(KeyboardInterrupt):
        print(news, flush=True)
        if open_browser:
            webbrowser.open(link)
        serve()
