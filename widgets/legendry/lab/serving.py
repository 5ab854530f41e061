"""The lab's server, which listens only on this machine."""

import socket
from collections.abc import Mapping, Sequence

from panel.io.server import get_server

from legendry.lab.app import page
from legendry.rules.shelf import Item
from legendry.serving import port_not_free, until_stopped
from legendry.words import _

LOOPBACK = "127.0.0.1"


def _free_port(port: int | None) -> int:
    """Find a free port in advance, because the server must list its own address as an origin."""
    try:
        with socket.create_server((LOOPBACK, port or 0)) as trial:
            return int(trial.getsockname()[1])
    except OSError:
        raise port_not_free(port) from None


def serve_lab(
    port: int | None,
    packed: Mapping[str, Sequence[Item]],
    *,
    open_browser: bool,
    proxied: bool = False,
) -> None:
    """Serve the lab until it is stopped. `packed` holds the items from packs, by game.

    With `proxied` any origin is allowed: the page's address is not known here, and the proxy
    controls access.
    """
    port = _free_port(port)
    origins = ["*"] if proxied else [f"{LOOPBACK}:{port}", f"localhost:{port}"]
    server = get_server(
        {"/": lambda: page(packed)}, port=port, address=LOOPBACK, websocket_origin=origins
    )
    server.start()
    link = f"http://{LOOPBACK}:{port}/"
    news = _("The lab is at {link}\nPress Ctrl+C to stop.", link=link)
    until_stopped(server.io_loop.start, news, link, open_browser=open_browser)
